import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { ASSESSMENT_MOVES } from '../assessments/statuses/moves.js';
import type { RetryMode } from '../assessments/statuses/retry-requests.js';
import type { Database } from '../database/database.js';
import { isolateFailures } from '../database/isolate-failures.js';
import type { Transaction } from '../database/transaction.js';
import { noteBatchSize } from '../entities/portions.js';
import { StudentAssessment } from '../entities/student-assessment.js';
import { badInput } from '../input/checks.js';
import { audit } from '../records/record.js';
import type { Action } from './action.js';
import { cancelAssessment } from './actions/cancel-assessment.js';
import { retryAssessment, type AssessmentPart } from './actions/retry-assessment.js';
import { given, matchingAssessments, type AssessmentCriteria } from './reads/visible.js';
import { causeOf, runAction, type Taker } from './run-action.js';

const CHUNK = 500;

export interface Stores {
  database: Database;
  em: EntityManager;
}

export async function retryMatching(
  stores: Stores,
  taker: Taker,
  criteria: AssessmentCriteria,
  mode: RetryMode,
): Promise<number> {
  await auditFilter(stores, 'retryAssessments', taker, criteria);
  const ids = await findMatches(stores, criteria, { problemSince: { $ne: null } });
  return actOnEach(stores, retryAssessment, taker, ids, mode);
}

export async function cancelMatching(
  stores: Stores,
  taker: Taker,
  criteria: AssessmentCriteria,
): Promise<number> {
  if (Object.keys(given(criteria)).length === 0) {
    throw badInput('filter', 'must not be empty, since that would cancel every assessment');
  }
  await auditFilter(stores, 'cancelAssessments', taker, criteria);
  return cancelUnfinishedMatches(stores, taker, criteria);
}

export async function cancelUnfinishedMatches(
  stores: Stores,
  taker: Taker,
  criteria: AssessmentCriteria,
): Promise<number> {
  const ids = await findMatches(stores, criteria, {
    status: ASSESSMENT_MOVES.requestCancellation.from,
  });
  return actOnEach(stores, cancelAssessment, taker, ids, undefined);
}

function auditFilter(
  { database }: Stores,
  action: string,
  taker: Taker,
  criteria: AssessmentCriteria,
): Promise<void> {
  const target = JSON.stringify(given(criteria));
  return database.transaction((tx) =>
    audit(tx, action, target, causeOf(taker), { applicationId: criteria.applicationId }),
  );
}

/**
 * The ids come newest first, because ending an assessment lets its successor run, and the
 * successor may be a match too.
 */
async function findMatches(
  { em }: Stores,
  criteria: AssessmentCriteria,
  eligible: FilterQuery<StudentAssessment>,
): Promise<number[]> {
  const matches = await em
    .qb(StudentAssessment)
    .select('id')
    .where({ $and: [eligible, ...matchingAssessments(em, criteria)] })
    .execute<{ id: string }[]>('all', false);
  return matches.map(({ id }) => Number(id)).sort((a, b) => b - a);
}

/**
 * Acts in chunks, so that no application stays locked for long, and returns how many assessments it acted on.
 * Assessments that fail at first, as when another transaction has locked them, are tried again last, so that
 * they delay none of the others.
 */
async function actOnEach<Input>(
  { database }: Stores,
  action: Action<Input, AssessmentPart>,
  taker: Taker,
  ids: number[],
  input: Input,
): Promise<number> {
  const actOn = (some: number[]) => async (tx: Transaction) => {
    const orders = some.map((id) => ({ id, input }));
    const outcomes = await runAction(tx, action, { ...taker, partOf: {} }, orders);
    return outcomes.filter(({ isApplied }) => isApplied).length;
  };
  let count = 0;
  const left: number[] = [];
  while (ids.length > 0) {
    const failures = await isolateFailures(ids.splice(0, CHUNK), async (some, lockWaitMs) => {
      count += await database.tryTransaction(lockWaitMs, (tx) => {
        noteBatchSize(tx, some.length);
        return actOn(some)(tx);
      });
    });
    left.push(...failures.keys());
  }
  while (left.length > 0) count += await database.transaction(actOn(left.splice(0, CHUNK)));
  return count;
}
