import type { HappeningFragment, HistoryKind } from '../api/operations.generated.js';

const ENDINGS: HistoryKind[] = ['CANCELLED', 'VOIDED', 'ENROLMENT_DECLINED'];

/** What cancelled an application, if anything has. */
export function endingIn(history: HappeningFragment[]): HappeningFragment | undefined {
  return history.findLast(({ kind }) => ENDINGS.includes(kind));
}
