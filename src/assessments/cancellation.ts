import type { Cause } from '../auth/cause.js';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { moveAssessments } from './statuses/move-assessments.js';
import { ASSESSMENT_MOVES } from './statuses/moves.js';

/** The transaction must have locked the applications. */
export async function requestCancellation(
  tx: Transaction,
  assessments: { id: number }[],
  cause: Cause,
): Promise<void> {
  const moved = await moveAssessments(tx, 'requestCancellation', assessments, cause);
  if (moved.length > 0) tx.wake(TOPICS.work);
}

/** With `fromId`, it spares the assessments that were created before that one. */
export async function cancelUnfinished(
  tx: Transaction,
  applicationIds: number[],
  cause: Cause,
  fromId = 0,
): Promise<void> {
  const unfinished = await tx.query<{ id: number }>(
    `select id from aq.student_assessments
     where application_id = any($1) and student_assessment_status = any($2)`,
    [applicationIds, ASSESSMENT_MOVES.requestCancellation.from],
  );
  await requestCancellation(
    tx,
    unfinished.filter(({ id }) => id >= fromId),
    cause,
  );
}
