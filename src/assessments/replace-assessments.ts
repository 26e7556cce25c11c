import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { requestCancellation } from './cancellation.js';
import { createAssessments, type CreationCause, type Occasion } from './create-assessments.js';
import type { LockedApplication } from './statuses/lock-applications.js';
import { ASSESSMENT_MOVES } from './statuses/moves.js';

/**
 * Cancels what is unfinished and assesses each application anew. An assessment that waits, or is stuck,
 * for the very fact that has now come would otherwise keep the new one waiting behind it.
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
  // Of one application's several, the oldest comes last, and so stays in the map.
  const replaces = new Map(
    unfinished.map(({ id, applicationId, replacesFrom }) => [applicationId, replacesFrom ?? id]),
  );
  await createAssessments(tx, applications, occasion, { ...cause, replaces });
}
