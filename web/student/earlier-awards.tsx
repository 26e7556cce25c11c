import type { ReactNode } from 'react';
import type { OwnApplicationFragment } from '../api/operations.generated.js';
import { Award } from '../applications/award.js';
import { mainAmount } from '../ui/amounts.js';
import { Fold } from '../ui/fold.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';

export function EarlierAwards({ of }: { of: OwnApplicationFragment }): ReactNode {
  const completed = of.assessments.filter(({ status }) => status === 'COMPLETED');
  const earlier = of.award ? completed.slice(0, -1) : completed;
  if (earlier.length === 0) return null;
  return (
    <Card title="Earlier awards">
      {earlier.toReversed().map(({ id, result, resultCents, statusUpdatedOn }) => (
        <Fold
          key={id}
          title={`${mainAmount(resultCents) ?? 'Assessed'} on ${moment(statusUpdatedOn)}`}
        >
          <Award result={result} cents={resultCents} />
        </Fold>
      ))}
    </Card>
  );
}
