import type { ReactNode } from 'react';
import { type Schema, Wording } from '../../src/policies/wording.js';

interface FactsProps {
  of: object;
  schema?: Schema | null;
  /** In place of a schema, for values that are a part of one. */
  wording?: Wording;
  /** A sentence to show under a value, by its name. */
  notes?: Map<string, string>;
}

/** Any JSON, for reading, in the words and the order of its schema. */
export function Facts({ of, schema, wording = Wording.of(schema), notes }: FactsProps): ReactNode {
  const values = new Map(Object.entries(of as Record<string, unknown>));
  if (values.size === 0) return <span className="muted">None</span>;
  return (
    <dl className="facts">
      {wording.inOrder([...values.keys()]).map((name) => (
        <div key={name}>
          <dt>{wording.at(name).title}</dt>
          <dd>
            <FactValue value={values.get(name)} wording={wording.at(name)} />
          </dd>
          {notes?.has(name) && <dd className="notice">{notes.get(name)}</dd>}
        </div>
      ))}
    </dl>
  );
}

export function FactValue({ value, wording }: { value: unknown; wording: Wording }): ReactNode {
  return wording.text(value) ?? <Facts of={value as object} wording={wording} />;
}
