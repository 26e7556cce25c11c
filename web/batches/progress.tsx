import type { ReactNode } from 'react';
import type { BatchSummaryFragment } from '../api/operations.generated.js';
import { count, counted } from '../ui/format.js';

/** A line is done once it is settled and its assessment, if it has one, has completed or been cancelled. */
export function Progress({ of }: { of: BatchSummaryFragment }): ReactNode {
  const { doneCount, itemCount, appliedCount, skippedCount } = of;
  const { completed, unfinished, failed, cancelled } = of.assessmentCounts;
  const assessments = Object.entries({ completed, 'to finish': unfinished, failed, cancelled })
    .filter(([, number]) => number > 0)
    .map(([state, number]) => `${count(number)} ${state}`);
  return (
    <div className="progress">
      <progress
        aria-label="Progress"
        value={itemCount ? (doneCount - unfinished - failed) / itemCount : 1}
      />
      <span className={failed > 0 ? 'fault' : undefined}>{stateOf(of)}</span>: {count(appliedCount)}{' '}
      applied, {count(skippedCount)} skipped
      {assessments.length > 0 && <small>Assessments: {assessments.join(', ')}</small>}
    </div>
  );
}

function stateOf(batch: BatchSummaryFragment): string {
  const { unfinished, failed } = batch.assessmentCounts;
  if (batch.cancelledOn) return 'Cancelled';
  if (!batch.finishedOn) return `${count(batch.doneCount)} of ${count(batch.itemCount)}`;
  if (unfinished > 0) return 'Still to be assessed';
  return failed > 0 ? counted(failed, 'failure') : 'Finished';
}
