import type { Transaction } from '../database/transaction.js';
import type { LoadedInputs } from '../entities/student-assessment.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { isSameJson, type JsonObject } from '../values/json.js';
import { START_QUEUE, WRAP_UP_JOB } from '../workflow-contract/names.js';
import { jobsFor } from './assessment-jobs.js';
import { ASSOCIATION, Associations, beginApplicationsOf } from './associations.js';
import { keepPolicyFacts } from './facts/keep-policy-facts.js';
import { applicationIdsOf, type Runnable } from './read-runnable.js';
import { recordNewResults } from './record-award-changes.js';
import { settleCancelled } from './settle-cancelled.js';
import { lockApplications, lockAsRead } from './statuses/lock-applications.js';
import { lockStudentsOf } from './statuses/lock-students.js';
import {
  markNextReady,
  moveKnownAssessments,
  type MovedAssessment,
  type MoveTarget,
  type Step,
} from './statuses/move-assessments.js';
import { offerResults } from './statuses/offer-results.js';
import { checkAgainstYears } from './yearly-limits/check-results.js';
import { savePlaces } from './yearly-limits/lock-years.js';
import { readYearsOf, type YearsByApplication } from './yearly-limits/read-years.js';
import { reassessOutdated } from './yearly-limits/reassess-behind.js';

const COMPLETION: Step = { move: 'complete', actor: WRAP_UP_JOB };
const RESTART: Step = {
  move: 'restart',
  actor: WRAP_UP_JOB,
  reason: 'An earlier award of the student changed while it was worked out.',
};

/** What a run of a policy ended with, in the instance that owns its assessment. */
export interface PolicyOutcome extends Required<MoveTarget> {
  run: Runnable;
  result: JsonObject;
  loaded: LoadedInputs;
  factsAfter: JsonObject;
}

/**
 * Saves each result. A result that was worked out on stale earlier awards is dropped, and its assessment is
 * started again. Usually none of the writes is awaited, so they all share the commit's round trip.
 */
export async function completeAssessments(
  tx: Transaction,
  jobs: JobQueue,
  outcomes: PolicyOutcome[],
  onCompleted: (completed: MovedAssessment[]) => void,
): Promise<void> {
  const years = await lockStudentsAndReadYears(tx, outcomes);
  const { good, stale, outdated } = checkAgainstYears(years, outcomes);
  savePlaces(tx, new Set(years.values()));
  const runs = runsOf(good);

  const associations = tx.own(Associations);
  lockAsRead(
    tx,
    [...applicationIdsOf(runsOf(outcomes)), ...associations.applicationIds, ...outdated.keys()],
    applicationIdsOf(runs.filter((run) => !run.currentWasCancelled)),
  );
  const unassociated = new Set(good.filter(({ run }) => associations.take(run)));
  const associated = good.filter((outcome) => !unassociated.has(outcome));
  associations.save();
  tx.after(moveKnownAssessments(tx, [ASSOCIATION, COMPLETION], [...unassociated]), onCompleted);
  tx.after(moveKnownAssessments(tx, [COMPLETION], associated), onCompleted);
  beginApplicationsOf(tx, runsOf([...unassociated]));
  const restarting = stale.map(({ id, instanceKey }) => ({ id, instanceKey }));
  void moveKnownAssessments(tx, [RESTART], restarting);
  jobs.enqueue(tx, jobsFor(START_QUEUE, runsOf(stale)));

  offerResults(
    tx,
    good.map(({ id, run, result }) => ({
      applicationId: run.applicationId,
      assessmentId: id,
      result,
    })),
    WRAP_UP_JOB,
  );
  markNextReady(tx, runs);
  await settleWithoutCurrent(tx, runs);
  recordNewResults(
    tx,
    runs.map(({ id }) => id),
  );
  await keepPolicyFacts(
    tx,
    good.map(({ run, loaded, factsAfter }) => ({
      applicationId: run.applicationId,
      given: loaded.facts,
      after: factsAfter,
    })),
  );
  await reassessOutdated(tx, outdated, { actor: WRAP_UP_JOB, bulk: runs.some(({ bulk }) => bulk) });
}

function runsOf(outcomes: PolicyOutcome[]): Runnable[] {
  return outcomes.map(({ run }) => run);
}

/**
 * Only a yearly limit or a changed fact affects a student's other applications, so only those outcomes
 * need the student's lock.
 */
async function lockStudentsAndReadYears(
  tx: Transaction,
  outcomes: PolicyOutcome[],
): Promise<YearsByApplication> {
  const shared = outcomes.filter(
    ({ run, loaded, factsAfter }) =>
      run.readsEarlierAwards || !isSameJson(loaded.facts, factsAfter),
  );
  if (shared.length === 0) return new Map();
  const ids = applicationIdsOf(runsOf(shared));
  const [, years] = await Promise.all([lockStudentsOf(tx, ids), readYearsOf(tx, ids)]);
  return years;
}

/** An application whose current assessment was cancelled has been waiting for its earlier ones to end. */
async function settleWithoutCurrent(tx: Transaction, completed: Runnable[]): Promise<void> {
  const ids = applicationIdsOf(completed.filter((run) => run.currentWasCancelled));
  if (ids.length === 0) return;
  const applications = await lockApplications(tx, ids);
  await settleCancelled(
    tx,
    applications.filter((application) => application.currentWasCancelled),
    WRAP_UP_JOB,
  );
}
