import { type ReactNode, useState } from 'react';
import { WorkflowModelDocument, type WorkflowPlaceFragment } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Diagram } from '../models/diagram.js';
import { Choice } from '../ui/field.js';
import { Loaded } from '../ui/loaded.js';
import { Card } from '../ui/page.js';

/** Where the running assessment is. It opens on the process that failed, or else the innermost. */
export function Workflow({ steps }: { steps: WorkflowPlaceFragment[] }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const { definitionKey } =
    steps.find((step) => step.definitionKey === chosen) ??
    steps.findLast((step) => step.hasIncident) ??
    steps.at(-1)!;
  const here = steps.filter((step) => step.definitionKey === definitionKey);
  const processes = [...new Map(steps.map((step) => [step.definitionKey, step.processId]))];
  const places = here.map(
    (step) => `${step.hasIncident ? 'Failed at' : 'Now at'} ${step.elementId}`,
  );
  const result = useLive(WorkflowModelDocument, { definitionKey }, 'once');
  return (
    <Card
      title="Workflow"
      actions={
        <Choice label="Process" options={processes} value={definitionKey} onChange={setChosen} />
      }
    >
      <Loaded result={result}>
        {({ workflowModel }) => (
          <Diagram
            key={definitionKey}
            xml={workflowModel ?? ''}
            marks={here.map((step) => ({
              id: step.elementId,
              as: step.hasIncident ? 'failed' : 'present',
            }))}
          />
        )}
      </Loaded>
      <small>{[...new Set(places)].join('; ')}</small>
    </Card>
  );
}
