import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { Application } from '../entities/application.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { clearProblems, type NewProblem } from './problems.js';
import type { LockedApplication } from './statuses/lock-applications.js';

/** The step of the problem that every assessment of a held application has. A retry does not clear it. */
export const HOLD_STEP = 'same-sin';

type Held = LockedApplication & { sameSinAs: number };

export function isHeld(application: LockedApplication): application is Held {
  return application.sameSinAs !== null;
}

/** The problem of a held application's new assessment, which keeps it from being queued. */
export function holdOn({ sameSinAs, currentAssessmentId }: Held): NewProblem {
  const message =
    `Application ${numberOf(sameSinAs)} has the same SIN in this year, under another sign-in. ` +
    'Release this application, or cancel it.';
  const statuses = [AssessmentStatus.CREATED];
  return { assessmentId: currentAssessmentId, statuses, step: HOLD_STEP, message };
}

export async function releaseHold(
  tx: Transaction,
  { id }: LockedApplication,
  actor: string,
): Promise<void> {
  tx.update(Application, { id }, { sameSinAs: null });
  const held = await tx.query<{ id: number }>(
    'select id from aq.student_assessments where application_id = $1 and problem_step = $2',
    [id, HOLD_STEP],
  );
  clearProblems(
    tx,
    held.map((assessment) => assessment.id),
    actor,
  );
  tx.wake(TOPICS.work);
}
