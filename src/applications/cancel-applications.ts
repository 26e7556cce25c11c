import type { Transaction } from '@mikro-orm/core';
import { cancelUnfinished } from '../assessments/cancellation.js';
import { notifyStudents } from '../assessments/notify.js';
import { clearProblems } from '../assessments/problems.js';
import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import { moveApplications } from '../assessments/statuses/move-applications.js';
import type { Cause } from '../cause.js';
import { NotificationKind } from '../entities/notification.js';
import { closePendingAppeals } from './appeals.js';

/** Cancels applications that the caller has locked and found cancellable, and tells their students. */
export async function cancelApplications(
  tx: Transaction,
  applications: LockedApplication[],
  message: string,
  cause: Cause,
): Promise<void> {
  const ids = applications.map(({ id }) => id);
  moveApplications(tx, 'cancel', applications, cause.actor);
  closePendingAppeals(tx, ids);
  notifyStudents(tx, applications, NotificationKind.APPLICATION_CANCELLED, message, false);
  await cancelUnfinished(tx, ids, cause);
  const current = applications.map((application) => application.currentAssessmentId);
  clearProblems(tx, current, cause.actor);
}
