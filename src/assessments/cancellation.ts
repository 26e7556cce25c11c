import type { Transaction } from '../database/transaction.js';
import { NotificationKind } from '../entities/notification.js';
import { closePendingAppeals } from './appeals.js';
import { notifyStudents } from './notify.js';
import { clearProblems } from './problems.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import { moveApplications } from './statuses/move-applications.js';
import { type Cause, moveAssessments } from './statuses/move-assessments.js';
import { ASSESSMENT_MOVES } from './statuses/moves.js';
import { TOPICS } from './topics.js';

/** The transaction must hold the applications' rows. Returns the ids of those that it reached. */
export async function requestCancellation(
  tx: Transaction,
  assessments: { id: number }[],
  cause: Cause,
): Promise<number[]> {
  const moved = await moveAssessments(tx, 'requestCancellation', assessments, cause);
  if (moved.length > 0) tx.wake(TOPICS.work);
  return moved.map(({ id }) => id);
}

export async function cancelUnfinished(
  tx: Transaction,
  applicationIds: number[],
  cause: Cause,
): Promise<void> {
  const unfinished = await tx.query<{ id: number }>(
    `select id from aq.student_assessments
     where application_id = any($1) and student_assessment_status = any($2)`,
    [applicationIds, ASSESSMENT_MOVES.requestCancellation.from],
  );
  await requestCancellation(tx, unfinished, cause);
}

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
