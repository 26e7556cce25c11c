import { type ReactNode, useMemo } from 'react';
import { FormSchemaDocument, type ResourceInput } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { SchemaFields } from '../forms/schema-fields.js';
import { Loaded } from '../ui/loaded.js';
import { DecisionTable } from './decision-table.js';
import { Diagram } from './diagram.js';
import { readModel } from './read-model.js';
import { isJson } from './stored-file.js';

/** A process as its diagram, a decision as its table, and a form as people will see it. */
export function DrawnFile({ file }: { file: ResourceInput }): ReactNode {
  return isJson(file) ? <DrawnForm resource={file} /> : <DrawnModel xml={file.xml} />;
}

function DrawnForm({ resource }: { resource: ResourceInput }): ReactNode {
  return (
    <Loaded result={useLive(FormSchemaDocument, { resource }, 'once')}>
      {({ formSchema }) => (
        <div className="specimen stack">
          <small>As people will see it. Nothing that you type here is saved.</small>
          <SchemaFields name="specimen" schema={formSchema} />
        </div>
      )}
    </Loaded>
  );
}

function DrawnModel({ xml }: { xml: string }): ReactNode {
  const { processIds, decisions } = useMemo(() => readModel(xml), [xml]);
  if (processIds.length > 0) return <Diagram key={xml} xml={xml} />;
  if (decisions.length === 0) {
    return <p className="notice bad">This file contains no process, decision or form.</p>;
  }
  return decisions.map((decision) => (
    <div key={decision.id} className="stack">
      <h3>{decision.name}</h3>
      <DecisionTable of={decision} />
    </div>
  ));
}
