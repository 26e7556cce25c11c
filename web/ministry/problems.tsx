import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  OtherProblemsDocument,
  ProblemCausesDocument,
  type ProblemCausesQuery,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { batchName } from '../batches/batch-name.js';
import { OfferingChoice } from '../applications/offering-choice.js';
import { useFilter } from '../ui/address.js';
import { Field } from '../ui/field.js';
import { Fold } from '../ui/fold.js';
import { count, moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { ProblemList } from './problem-list.js';
import { RetryAll } from './remedies.js';

type Cause = ProblemCausesQuery['problemCauses'][number];

/** More causes than this would push the problems themselves out of view. */
const FEW_CAUSES = 5;

export function Problems({ total }: { total: number }): ReactNode {
  const [text, setText] = useFilter<string>('problem', '');
  const [step, setStep] = useFilter<string>('step', '');
  const [offeringId, setOfferingId] = useFilter<string>('offering', '');
  const filter = {
    problemContains: text.trim() || undefined,
    problemStep: step || undefined,
    offeringId: offeringId || undefined,
  };
  const isFiltered = Object.values(filter).some(Boolean);

  function search(message: string, at = ''): void {
    setText(message);
    setStep(at);
  }

  return (
    <Card
      title={total > 0 ? `Problems (${count(total)})` : 'Problems'}
      actions={total > 1 && <RetryAll filter={filter} />}
    >
      <OtherProblems />
      {total > 1 && <Causes onChosen={(cause) => search(cause.message, cause.step)} />}
      {(total > 1 || isFiltered) && (
        <div className="filter-fields">
          <Field
            label="Error contains"
            type="search"
            value={text}
            onChange={({ target }) => search(target.value)}
          />
          <OfferingChoice value={offeringId} onChange={setOfferingId} />
        </div>
      )}
      <ProblemList
        filter={filter}
        empty={
          total === 0
            ? 'Nothing is stuck.'
            : isFiltered
              ? 'No problem matches.'
              : 'No assessment is stuck.'
        }
      />
    </Card>
  );
}

function Causes({ onChosen }: { onChosen: (cause: Cause) => void }): ReactNode {
  const causes = useLive(ProblemCausesDocument, {}, {}).data?.problemCauses;
  if (!causes?.length) return null;
  return (
    <Fold title="By cause" startsOpen={causes.length <= FEW_CAUSES}>
      <Table
        rows={causes}
        keyOf={({ step, message }) => `${step} ${message}`}
        columns={{
          Cause: ({ message, step }) => (
            <>
              {message}{' '}
              <small>
                At <code>{step}</code>
              </small>
            </>
          ),
          Since: ({ since }) => moment(since),
          Problems: (cause) => (
            <button className="whole" onClick={() => onChosen(cause)}>
              Show {count(cause.count)}
            </button>
          ),
        }}
      />
    </Fold>
  );
}

/** The problems that belong to no assessment. */
function OtherProblems(): ReactNode {
  const { data } = useLive(OtherProblemsDocument, {}, { pollMs: POLL_MS });
  return (
    <>
      {data?.batches.nodes.map(({ id, kind, problem }) => (
        <p key={id} className="notice bad">
          <a href={`#/ministry/batches/${id}`}>{batchName({ kind, id })}</a> is stuck.{' '}
          {problem?.message}
        </p>
      ))}
      {data?.failingTimers.map(({ processId, elementId, message }) => (
        <p key={`${processId} ${elementId}`} className="notice bad">
          The timer <code>{elementId}</code> cannot start <code>{processId}</code>. {message}
        </p>
      ))}
    </>
  );
}
