import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { ProblemsDocument, StuckBatchesDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { count, moment, words } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { ReleaseOrCancel, SameSin } from './hold.js';
import { Reassess, Retry, RetryAll } from './remedies.js';

export function Problems({ total }: { total: number }): ReactNode {
  return (
    <Card
      title={total > 0 ? `Problems (${count(total)})` : 'Problems'}
      actions={total > 1 && <RetryAll filter={{}} />}
    >
      <StuckBatches />
      <Paged
        query={ProblemsDocument}
        variables={{}}
        watch={{}}
        list={(data) => data.problems}
        empty={total > 0 ? 'No assessment is stuck.' : 'Nothing is stuck.'}
      >
        {(problems) => (
          <ul className="items">
            {problems.map(({ message, step, since, assessment: { id, actions, application } }) => (
              <li key={id} className="heading problem">
                <div>
                  <a href={`#/ministry/applications/${application.id}`}>{application.number}</a>
                  <p>{message}</p>
                  <SameSin of={application} />
                  <small>
                    At <code>{step}</code> since {moment(since)}
                  </small>
                </div>
                {application.actions.includes('RELEASE') ? (
                  <ReleaseOrCancel of={application} />
                ) : actions.includes('RETRY') ? (
                  <Retry id={id} />
                ) : (
                  application.actions.includes('REASSESS') && (
                    <Reassess applicationId={application.id} />
                  )
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

function StuckBatches(): ReactNode {
  const { data } = useLive(StuckBatchesDocument, {}, { pollMs: POLL_MS });
  return data?.batches.nodes.map(({ id, kind, problem }) => (
    <p key={id} className="notice bad">
      <a href={`#/ministry/batches/${id}`}>{`${words(kind)} ${id}`}</a> is held up.{' '}
      {problem?.message}
    </p>
  ));
}
