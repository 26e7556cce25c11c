import type { Transaction } from '../database/transaction.js';
import type { LoadedInputs } from '../entities/student-assessment.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { groupBy } from '../values/group-by.js';
import type { JsonObject } from '../values/json.js';
import { ASSOCIATE_JOB, START_QUEUE, WRAP_UP_JOB } from '../workflow-contract/names.js';
import { jobsFor } from './assessment-jobs.js';
import { Associations } from './associations.js';
import { keepPolicyFacts } from './facts/keep-policy-facts.js';
import { findSameAsOffered, offerResults, type Offer } from './offer-results.js';
import { recordNewResults } from './record-award-changes.js';
import { settleCancelled } from './settle-cancelled.js';
import { lockApplicationsOf, type LockedApplication } from './statuses/lock-applications.js';
import { moveApplications } from './statuses/move-applications.js';
import {
  advanceLines,
  moveAssessments,
  type MovedAssessment,
  type MoveTarget,
} from './statuses/move-assessments.js';
import { checkAgainstYears } from './yearly-limits/check-results.js';
import type { YearsByApplication } from './yearly-limits/read-years.js';
import { reassessOutdated } from './yearly-limits/reassess-behind.js';

const CAUSE = { actor: WRAP_UP_JOB };
const ASSOCIATION = { move: 'associate', actor: ASSOCIATE_JOB } as const;
const STALE = {
  ...CAUSE,
  reason: 'An earlier award of the student changed while it was worked out.',
};

/** What a run of a policy ended with. */
export interface PolicyOutcome extends MoveTarget {
  instanceKey: string;
  result: JsonObject;
  loaded: LoadedInputs;
  factsAfter: JsonObject;
}

interface Done extends MovedAssessment {
  application: LockedApplication;
  outcome: PolicyOutcome;
}

/**
 * Saves each result, only for the instance that owns its assessment, and not after a cancellation. One that was worked
 * out on stale earlier awards is dropped, and its assessment is started again. The caller has
 * taken `years` from `lockYearsOf`, and locked the students of the runs that changed facts.
 */
export async function completeAssessments(
  tx: Transaction,
  jobs: JobQueue,
  years: YearsByApplication,
  outcomes: PolicyOutcome[],
): Promise<MovedAssessment[]> {
  const associations = tx.own(Associations);
  // A result may prove stale, and its assessment must then be In progress to be started again.
  if (years.size > 0) await associations.save();
  const { stale, outdated } = await checkAgainstYears(tx, years, outcomes);
  const good = outcomes.filter((outcome) => !stale.has(outcome));
  const unassociated = new Set(good.filter(({ id }) => associations.take(id)));
  const [applications, begunAndCompleted, onlyCompleted, restarted] = await Promise.all([
    // Those that are only associated are locked here too, to keep to the order of ids.
    lockApplicationsOf(tx, [...outcomes.map(({ id }) => id), ...associations.assessmentIds]),
    moveAssessments(tx, 'complete', [...unassociated], CAUSE, ASSOCIATION),
    moveAssessments(
      tx,
      'complete',
      good.filter((outcome) => !unassociated.has(outcome)),
      CAUSE,
    ),
    moveAssessments(
      tx,
      'restart',
      [...stale].map(({ id, instanceKey }) => ({ id, instanceKey })),
      STALE,
    ),
  ]);
  const completed = [...begunAndCompleted, ...onlyCompleted];
  jobs.enqueue(tx, jobsFor(START_QUEUE, restarted));

  const applicationOf = new Map(applications.map((application) => [application.id, application]));
  // Only the owning instance can have completed one, and a batch may hold another's outcome too.
  const outcomesOf = groupBy(good, ({ id }) => id);
  const done = completed.flatMap((assessment): Done | [] => {
    const { id, applicationId, instanceKey } = assessment;
    const application = applicationOf.get(applicationId);
    const outcome = outcomesOf.get(id)?.find((one) => one.instanceKey === instanceKey);
    return application && outcome ? Object.assign(assessment, { application, outcome }) : [];
  });
  const current = done.filter(({ id, application }) => id === application.currentAssessmentId);
  const superseded = done.filter(({ id, application }) => id !== application.currentAssessmentId);

  moveApplications(
    tx,
    'begin',
    done.map(({ application }) => application),
    ASSOCIATE_JOB,
  );
  offerResults(tx, await offersOf(tx, current), WRAP_UP_JOB);
  advanceLines(tx, superseded);
  const withoutCurrent = superseded
    .map(({ application }) => application)
    .filter((row) => row.currentWasCancelled);
  await settleCancelled(tx, withoutCurrent, WRAP_UP_JOB);
  recordNewResults(tx, done);
  await keepPolicyFacts(
    tx,
    done.map(({ applicationId, outcome }) => ({
      applicationId,
      given: outcome.loaded.facts,
      after: outcome.factsAfter,
    })),
  );
  await reassessOutdated(tx, outdated, {
    ...CAUSE,
    bulk: completed.some(({ bulk }) => bulk),
  });
  return completed;
}

async function offersOf(tx: Transaction, current: Done[]): Promise<Offer[]> {
  // Mostly the student last heard of the previous result, with which this one has been compared.
  const heardOfAnother = ({ application: { offeredAssessmentId }, previousId }: Done): boolean =>
    offeredAssessmentId !== previousId;
  const unchangedIds = await findSameAsOffered(
    tx,
    current.filter(heardOfAnother).map(({ id }) => id),
  );
  return current.map((done) => ({
    application: done.application,
    assessmentId: done.id,
    result: done.outcome.result,
    isSameAsOffered: heardOfAnother(done)
      ? unchangedIds.has(done.id)
      : done.isSameAsPrevious === true,
  }));
}
