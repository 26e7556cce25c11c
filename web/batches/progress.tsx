import type { ReactNode } from 'react';
import type { BatchSummaryFragment } from '../api/operations.generated.js';
import { count } from '../ui/format.js';

export function Progress({ of }: { of: BatchSummaryFragment }): ReactNode {
  const { finishedOn, doneCount, itemCount, appliedCount, skippedCount } = of;
  return (
    <div className="progress">
      <progress aria-label="Progress" value={finishedOn ? 1 : doneCount / (itemCount || 1)} />
      {finishedOn ? 'Finished' : `${count(doneCount)} of ${count(itemCount)}`}:{' '}
      {count(appliedCount)} applied, {count(skippedCount)} skipped
    </div>
  );
}
