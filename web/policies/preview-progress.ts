import type { PreviewProgressFragment } from '../api/operations.generated.js';
import { count, counted } from '../ui/format.js';

export function doneIn({
  changedCount,
  unchangedCount,
  undecidedCount,
}: PreviewProgressFragment): number {
  return changedCount + unchangedCount + undecidedCount;
}

export function progressOf(preview: PreviewProgressFragment): string {
  const { finishedOn, cancelledOn, failure, awardCount, changedCount } = preview;
  const done = doneIn(preview);
  if (cancelledOn) return `Cancelled after ${counted(done, 'award')}`;
  if (failure) return `Failed after ${counted(done, 'award')}`;
  if (!finishedOn) return `Worked out ${count(done)} of about ${count(awardCount)}`;
  return `${count(changedCount)} of ${counted(awardCount, 'award')} would change`;
}
