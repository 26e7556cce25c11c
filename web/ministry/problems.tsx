import type { ReactNode } from 'react';
import { ProblemsDocument } from '../api/operations.generated.js';
import { count, moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Reassess, Retry, RetryAll } from './remedies.js';

export function Problems({ total }: { total: number }): ReactNode {
  return (
    <Card
      title={total > 0 ? `Problems (${count(total)})` : 'Problems'}
      actions={total > 1 && <RetryAll />}
    >
      <Paged
        query={ProblemsDocument}
        variables={{}}
        watch={{}}
        list={(data) => data.problems}
        empty="Nothing is stuck."
      >
        {(problems) => (
          <ul className="items">
            {problems.map(({ message, step, since, assessment: { id, status, application } }) => (
              <li key={id} className="heading problem">
                <div>
                  <a href={`#/ministry/applications/${application.id}`}>{application.number}</a>
                  <p>{message}</p>
                  <small>
                    At <code>{step}</code> since {moment(since)}
                  </small>
                </div>
                {status === 'CANCELLED' ? (
                  <Reassess applicationId={application.id} />
                ) : (
                  <Retry id={id} />
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
