import { cancelUnfinished } from '../assessments/cancellation.js';
import { notifyStudents } from '../assessments/notify.js';
import { clearProblems } from '../assessments/problems.js';
import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import { moveApplications } from '../assessments/statuses/move-applications.js';
import type { YearsByApplication } from '../assessments/yearly-limits/read-years.js';
import { reassessThoseBehind } from '../assessments/yearly-limits/reassess-behind.js';
import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { NotificationKind } from '../entities/notification.js';
import { closePendingAppeals } from './appeals.js';

const CHUNK = 1_000;

/**
 * Cancels applications that the caller has locked, after their years, and found cancellable. It
 * tells their students, and reassesses whatever was behind their awards.
 */
export async function cancelApplications(
  tx: Transaction,
  applications: LockedApplication[],
  years: YearsByApplication,
  message: string,
  cause: Cause,
): Promise<void> {
  for (let start = 0; start < applications.length; start += CHUNK) {
    const chunk = applications.slice(start, start + CHUNK);
    const ids = chunk.map(({ id }) => id);
    moveApplications(tx, 'cancel', chunk, cause.actor);
    closePendingAppeals(tx, ids);
    notifyStudents(tx, chunk, NotificationKind.APPLICATION_CANCELLED, message, false);
    await cancelUnfinished(tx, ids, cause);
    const current = chunk.map((application) => application.currentAssessmentId);
    clearProblems(tx, current, cause.actor);
  }
  const goneIds = applications.map(({ id }) => id);
  await reassessThoseBehind(tx, years, goneIds, { actor: cause.actor, bulk: goneIds.length > 1 });
}
