import type { AssessmentTrigger } from '../api/operations.generated.js';
import { words } from '../ui/format.js';

/** An edit has the same trigger as the first assessment. */
export function triggerOf({
  trigger,
  sequence,
}: {
  trigger: AssessmentTrigger;
  sequence: number;
}): string {
  return trigger === 'ORIGINAL_ASSESSMENT' && sequence > 1 ? 'Changed answers' : words(trigger);
}
