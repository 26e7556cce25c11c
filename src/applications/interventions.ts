import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { requestCancellation } from '../assessments/cancellation.js';
import { HOLD_STEP } from '../assessments/holds.js';
import { lockApplicationsOf } from '../assessments/statuses/lock-applications.js';
import { ASSESSMENT_MOVES, UNFINISHED } from '../assessments/statuses/moves.js';
import { requestRetries, type RetryMode } from '../assessments/statuses/retry-requests.js';
import type { Cause } from '../auth/cause.js';
import { audit, checkNote } from '../cluster/audit.js';
import type { Database } from '../database/database.js';
import { isolateFailures } from '../database/isolate-failures.js';
import type { Transaction } from '../database/transaction.js';
import { AssessmentStatus, StudentAssessment } from '../entities/student-assessment.js';
import { Refusal } from '../errors/errors.js';
import { badInput } from '../input/checks.js';
import { notFound } from './access.js';
import { given, matchingAssessments, type AssessmentCriteria } from './reads/visible.js';

const CHUNK = 500;

export interface Stores {
  database: Database;
  em: EntityManager;
}

type Stuck = Pick<StudentAssessment, 'status' | 'problemStep' | 'applicationId'>;

async function lockAssessment(tx: Transaction, id: number): Promise<Stuck> {
  const [, [assessment]] = await Promise.all([
    lockApplicationsOf(tx, [id]),
    tx.query<Stuck>(
      'select student_assessment_status as status, problem_step, application_id from aq.student_assessments where id = $1',
      [id],
    ),
  ]);
  if (!assessment) throw notFound('assessment');
  return assessment;
}

export async function retryAssessment(
  tx: Transaction,
  id: number,
  mode: RetryMode,
  cause: Cause,
): Promise<void> {
  checkNote(cause);
  const { status, problemStep, applicationId } = await lockAssessment(tx, id);
  audit(tx, 'retryAssessment', `assessment ${id}`, cause, applicationId);
  if (problemStep === HOLD_STEP) {
    throw new Refusal(
      'INVALID_STATE',
      'The application is held. Use releaseApplication, or cancel it.',
    );
  }
  if ((await requestRetries(tx, [id], mode, cause)) > 0) return;
  const why = UNFINISHED.includes(status) ? 'has no problem' : `is ${status}`;
  throw new Refusal('INVALID_STATE', `The assessment ${why}, so there is nothing to retry.`);
}

/** Cancelling again changes nothing. */
export async function cancelAssessment(tx: Transaction, id: number, cause: Cause): Promise<void> {
  checkNote(cause);
  const { status, applicationId } = await lockAssessment(tx, id);
  audit(tx, 'cancelAssessment', `assessment ${id}`, cause, applicationId);
  if (status === AssessmentStatus.COMPLETED) {
    throw new Refusal('INVALID_STATE', 'The assessment is Completed, so it cannot be cancelled.');
  }
  await requestCancellation(tx, [{ id }], cause);
}

export async function retryMatching(
  stores: Stores,
  criteria: AssessmentCriteria,
  mode: RetryMode,
  cause: Cause,
): Promise<number> {
  await auditFilter(stores, 'retryAssessments', criteria, cause);
  return forMatching(stores, criteria, { problemSince: { $ne: null } }, (tx, ids) =>
    requestRetries(tx, ids, mode, cause),
  );
}

export async function cancelMatching(
  stores: Stores,
  criteria: AssessmentCriteria,
  cause: Cause,
): Promise<number> {
  if (Object.keys(given(criteria)).length === 0) {
    throw badInput('filter', 'must not be empty, since that would cancel every assessment');
  }
  await auditFilter(stores, 'cancelAssessments', criteria, cause);
  return cancelUnfinishedMatches(stores, criteria, cause);
}

export function cancelUnfinishedMatches(
  stores: Stores,
  criteria: AssessmentCriteria,
  cause: Cause,
): Promise<number> {
  const cancellable = { status: ASSESSMENT_MOVES.requestCancellation.from };
  return forMatching(stores, criteria, cancellable, async (tx, ids) => {
    const targets = ids.map((id) => ({ id }));
    return (await requestCancellation(tx, targets, cause)).length;
  });
}

function auditFilter(
  { database }: Stores,
  action: string,
  criteria: AssessmentCriteria,
  cause: Cause,
): Promise<void> {
  return database.transaction((tx) =>
    audit(tx, action, JSON.stringify(given(criteria)), cause, criteria.applicationId),
  );
}

/**
 * Acts on what matches now, in chunks, so that no application stays locked for long. Those that
 * another transaction holds come last, so that they keep none of the others waiting.
 */
async function forMatching(
  { database, em }: Stores,
  criteria: AssessmentCriteria,
  eligible: FilterQuery<StudentAssessment>,
  act: (tx: Transaction, ids: number[]) => Promise<number>,
): Promise<number> {
  const matches = await em
    .qb(StudentAssessment)
    .select('id')
    .where({ $and: [eligible, ...matchingAssessments(em, criteria)] })
    .execute<{ id: string }[]>('all', false);
  // Newest first: ending an assessment lets its successor run, which may be a match too.
  const ids = matches.map(({ id }) => Number(id)).sort((a, b) => b - a);
  let count = 0;
  const lockAndAct = (some: number[]) => async (tx: Transaction) => {
    await lockApplicationsOf(tx, some);
    return act(tx, some);
  };
  const left: number[] = [];
  while (ids.length > 0) {
    const failures = await isolateFailures(ids.splice(0, CHUNK), async (some, lockWaitMs) => {
      count += await database.tryTransaction(lockWaitMs, lockAndAct(some));
    });
    left.push(...failures.keys());
  }
  while (left.length > 0) count += await database.transaction(lockAndAct(left.splice(0, CHUNK)));
  return count;
}
