import type { ReactNode } from 'react';
import type { BatchSummaryFragment } from '../api/operations.generated.js';
import { count } from '../ui/format.js';

export function Progress({ of }: { of: BatchSummaryFragment }): ReactNode {
  const { finishedOn, cancelledOn, doneCount, itemCount, appliedCount, skippedCount } = of;
  const state = finishedOn ? 'Finished' : `${count(doneCount)} of ${count(itemCount)}`;
  return (
    <div className="progress">
      <progress aria-label="Progress" value={finishedOn ? 1 : doneCount / (itemCount || 1)} />
      {cancelledOn ? 'Cancelled' : state}: {count(appliedCount)} applied, {count(skippedCount)}{' '}
      skipped
    </div>
  );
}
