import type { ReactNode } from 'react';
import type { StandingFragment } from '../api/operations.generated.js';
import { day, moment, words } from '../ui/format.js';
import { Card } from '../ui/page.js';

export function Standings({
  of,
  actions,
}: {
  of: StandingFragment[];
  actions?: ReactNode;
}): ReactNode {
  if (of.length === 0) return null;
  return (
    <Card title="Standing" actions={actions}>
      <ul className="items">
        {of.map(({ id, kind, endDate, reportedOn, reversedOn }) => (
          <li key={id}>
            <strong>
              {words(kind)} {endDate && `on ${day(endDate)}`}
            </strong>
            <small>
              Reported {moment(reportedOn)}
              {reversedOn && `; reversed ${moment(reversedOn)}`}
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
