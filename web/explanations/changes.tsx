import { type ReactNode, use } from 'react';
import type { AllChangesFragment, ChangedFragment } from '../api/operations.generated.js';
import { ResultSchemaContext } from '../applications/result-schema.js';
import { labelOf, mainNameAmong } from '../ui/amounts.js';
import { FactValue } from '../ui/facts.js';
import { questionFor, type Schema, titleOf } from '../ui/schema-titles.js';

interface ChangesProps {
  of: AllChangesFragment;
  answersSchema?: Schema | null;
}

export function ChangesSince(props: ChangesProps): ReactNode {
  return (
    <section
      className="inset"
      tabIndex={0}
      aria-label={`What changed since assessment ${props.of.sinceSequence}`}
    >
      <small>What changed since assessment {props.of.sinceSequence}</small>
      <Changes {...props} />
    </section>
  );
}

/** What differs between two assessments: the amounts first, and then their causes. */
export function Changes({
  of: { amounts, inputs, rules },
  answersSchema,
}: ChangesProps): ReactNode {
  const schema = { properties: { data: { ...answersSchema, title: 'Answers' } } };
  const resultSchema = use(ResultSchemaContext) ?? undefined;
  const main = mainNameAmong(
    amounts.map(({ path }) => path),
    resultSchema,
  );
  return (
    <div className="changes">
      <Differences
        title="Result"
        of={amounts.toSorted((a, b) => Number(b.path === main) - Number(a.path === main))}
        none="The same."
        schema={resultSchema}
      />
      <Differences title="Inputs" of={inputs} none="The same." schema={schema} />
      <Differences
        title="Rules"
        of={rules ?? []}
        none={rules ? 'The same.' : 'Not known.'}
        areIds
      />
    </div>
  );
}

interface DifferencesProps {
  title: string;
  of: ChangedFragment[];
  none: string;
  schema?: Schema;
  /** Whether each path is a model's id and then one word. */
  areIds?: boolean;
}

function Differences({ title, of, none, schema, areIds }: DifferencesProps): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      {of.length === 0 ? (
        <p className="muted">{none}</p>
      ) : (
        <dl className="facts">
          {of.map(({ path, before, after }) => {
            const steps = path.split('.');
            const name = steps.at(-1) ?? '';
            const { labels, question } = follow(schema, steps);
            return (
              <div key={path}>
                <dt>
                  {areIds
                    ? `${steps.slice(0, -1).join('.')}: ${labelOf(name).toLowerCase()}`
                    : labels.join(' › ')}
                </dt>
                <dd>
                  <FactValue name={name} value={before} schema={question} /> →{' '}
                  <ins>
                    <FactValue name={name} value={after} schema={question} />
                  </ins>
                </dd>
              </div>
            );
          })}
        </dl>
      )}
    </>
  );
}

function follow(
  schema: Schema | undefined,
  steps: string[],
): { labels: string[]; question?: Schema } {
  let question = schema;
  const labels = steps.map((step) => {
    question = questionFor(question, step);
    return /^\d+$/.test(step) ? String(Number(step) + 1) : (titleOf(question) ?? labelOf(step));
  });
  return { labels, question };
}
