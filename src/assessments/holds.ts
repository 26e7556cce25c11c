import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { clearProblems, raiseProblems } from './problems.js';
import type { LockedApplication } from './statuses/lock-applications.js';

/**
 * The step of the problem that each new assessment of a held application gets. A retry does
 * not clear this problem.
 */
export const HOLD_STEP = 'same-sin';

const HELD =
  "The student's SIN is also another student's. Merge the two, release this one as someone else, or correct the SIN.";

/** Gives each application's new assessment the problem that keeps it from being queued. */
export function raiseHolds(
  tx: Transaction,
  applications: LockedApplication[],
  actor: string,
): Promise<void> {
  const problems = applications.map(({ currentAssessmentId: assessmentId }) => ({
    assessmentId,
    statuses: [AssessmentStatus.CREATED],
    step: HOLD_STEP,
    message: HELD,
  }));
  return raiseProblems(tx, problems, actor);
}

/** Marks the applications as held, so that each assessment created for them afterwards waits. */
export function holdApplications(tx: Transaction, applications: LockedApplication[]): void {
  setHeld(tx, applications, true);
}

export async function releaseApplications(
  tx: Transaction,
  applications: LockedApplication[],
  actor: string,
): Promise<void> {
  setHeld(tx, applications, false);
  const waiting = await tx.query<{ id: number }>(
    'select id from aq.student_assessments where application_id = any($1) and problem_step = $2',
    [applications.map(({ id }) => id), HOLD_STEP],
  );
  clearProblems(
    tx,
    waiting.map(({ id }) => id),
    actor,
  );
  tx.wake(TOPICS.work);
}

function setHeld(tx: Transaction, applications: LockedApplication[], isHeld: boolean): void {
  for (const application of applications) application.isHeld = isHeld;
  tx.send('update aq.applications set is_held = $2 where id = any($1)', [
    applications.map(({ id }) => id),
    isHeld,
  ]);
}
