import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { requestCancellation } from './cancellation.js';
import { createAssessments, type CreationCause, type Occasion } from './create-assessments.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import { ASSESSMENT_MOVES } from './statuses/moves.js';

/**
 * Cancels each application's unfinished assessments, and creates a new one. Otherwise an assessment that is
 * waiting for the very fact that has just arrived would block the new assessment.
 */
export async function replaceAssessments(
  tx: Transaction,
  applications: LockedApplication[],
  occasion: Occasion,
  cause: CreationCause & Cause,
): Promise<void> {
  if (applications.length === 0) return;
  const unfinished = await tx.query<{
    id: number;
    applicationId: number;
    replacesFrom: number | null;
  }>(
    `select id, application_id, replaces_from from aq.student_assessments
     where application_id = any($1) and student_assessment_status = any($2) order by id desc`,
    [applications.map(({ id }) => id), ASSESSMENT_MOVES.requestCancellation.from],
  );
  await requestCancellation(tx, unfinished, {
    actor: cause.actor,
    reason: 'New facts replaced it.',
  });
  // If an application has several, the oldest comes last, and so is the one that the map keeps.
  const replaces = new Map(
    unfinished.map(({ id, applicationId, replacesFrom }) => [applicationId, replacesFrom ?? id]),
  );
  await createAssessments(tx, applications, occasion, { ...cause, replaces });
}
