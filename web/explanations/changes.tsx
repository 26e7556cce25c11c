import { type ReactNode, use } from 'react';
import { mainAmountPath, type ResultSchema } from '../../src/policies/amounts.js';
import { labelOf, type Wording } from '../../src/policies/wording.js';
import type { AllChangesFragment, ChangedFragment } from '../api/operations.generated.js';
import { versionOf } from '../models/version.js';
import { FactValue } from '../ui/facts.js';
import { SchemasContext, useWording } from '../ui/policy-wording.js';

interface ChangesProps {
  of: AllChangesFragment;
}

interface Row {
  path: string;
  title: string;
  before: ReactNode;
  after: ReactNode;
}

export function ChangesSince({ of }: ChangesProps): ReactNode {
  return (
    <section
      className="inset"
      tabIndex={0}
      aria-label={`What changed since assessment ${of.sinceSequence}`}
    >
      <small>What changed since assessment {of.sinceSequence}</small>
      <Changes of={of} />
    </section>
  );
}

/** What differs between two assessments: the amounts first, and then their causes. */
export function Changes({ of: { amounts, inputs, rules } }: ChangesProps): ReactNode {
  const wording = useWording();
  const result = wording.at('result');
  const main = mainAmountPath(
    amounts.map(({ path }) => path).filter((path) => result.along(path.split('.')).unit),
    use(SchemasContext).resultSchema as ResultSchema,
  );
  const figures = rowsOf(amounts, result).toSorted(
    (a, b) => Number(b.path === main) - Number(a.path === main),
  );
  return (
    <div className="changes">
      <Differences title="Result" of={figures} />
      <Differences title="Inputs" of={rowsOf(inputs, wording)} />
      <Differences title="Rules" of={rules?.map(rowOfRule)} />
    </div>
  );
}

function rowsOf(differences: ChangedFragment[], wording: Wording): Row[] {
  return differences
    .map((difference) => ({ ...difference, steps: difference.path.split('.') }))
    .sort((a, b) => wording.compare(a.steps, b.steps))
    .map(({ path, steps, before, after }) => ({
      path,
      title: wording.titleAlong(steps),
      before: <FactValue value={before} wording={wording.along(steps)} />,
      after: <FactValue value={after} wording={wording.along(steps)} />,
    }));
}

/** Its path is a model's id, and then `version` or `matchedRules`. */
function rowOfRule({ path, before, after }: ChangedFragment): Row {
  const [, id = '', what = ''] = /^(.*)\.(\w+)$/.exec(path) ?? [];
  const textOf = (value: unknown): string => {
    if (typeof value === 'number') return versionOf({ version: value });
    return typeof value === 'string' ? value || 'no rule' : 'not used';
  };
  const title = what === 'version' ? id : `${id}: ${labelOf(what).toLowerCase()}`;
  return { path, title, before: textOf(before), after: textOf(after) };
}

function Differences({ title, of }: { title: string; of: Row[] | undefined }): ReactNode {
  return (
    <>
      <h3>{title}</h3>
      {of?.length ? (
        <dl className="facts">
          {of.map((row) => (
            <div key={row.path}>
              <dt>{row.title}</dt>
              <dd>
                {row.before} → <ins>{row.after}</ins>
              </dd>
            </div>
          ))}
        </dl>
      ) : (
        <p className="muted">{of ? 'The same.' : 'Not known.'}</p>
      )}
    </>
  );
}
