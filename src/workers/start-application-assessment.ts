import { findLockedAssessmentJobs, jobsFor } from '../assessments/assessment-jobs.js';
import { raiseProblems } from '../assessments/problems.js';
import { readOutlines, type Outline } from '../assessments/read-runnable.js';
import { findUnderWay, foreseeYears, planTurns } from '../assessments/yearly-limits/turns.js';
import { isPaused } from '../cluster/cluster.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Start, WorkflowEngine } from '../engine/engine.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { Refusal } from '../errors/errors.js';
import type { JobQueue } from '../jobs/job-queue.js';
import type { Consumer, Job, NewJob } from '../jobs/job.js';
import { PROCESS_ID, START_QUEUE } from '../workflow-contract/names.js';

const FIRST_LOOK_MS = 20;
const LAST_LOOK_MS = 1_000;

/**
 * Starts the workflow of each assessment that is still Queued. One whose yearly limits depend on an
 * award that is still being worked out gets a later job instead.
 */
export function startConsumer(engine: WorkflowEngine, queue: JobQueue): Consumer {
  async function start(
    tx: Transaction,
    jobs: Job[],
    isInline: boolean,
  ): Promise<Map<Job, unknown>> {
    const jobOf = new Map(jobs.map((job) => [job.ownerId, job]));
    const ids = [...jobOf.keys()];
    let waiting: Outline[] = [];
    // An assessment that is cancelled after this read is caught when its instance is associated.
    async function chooseWaves(sql: Sql, canChain: boolean): Promise<Start[][]> {
      const [paused, runs, years, underWay] = await Promise.all([
        isPaused(sql),
        readOutlines(sql, ids),
        foreseeYears(sql, ids),
        findUnderWay(sql, ids),
      ]);
      if (paused) throw new Refusal('UNAVAILABLE', 'Assessments are paused.');
      const queued = runs.filter(({ status }) => status === AssessmentStatus.QUEUED);
      const turns = planTurns(queued, years, underWay, canChain);
      waiting = turns.waiting;
      return turns.waves.map((wave) => wave.map(startOf));
    }
    const order = { processId: PROCESS_ID, mostCount: ids.length, chooseWaves, isInline };
    const failures = await engine.start(tx, order);
    queue.enqueue(tx, waiting.flatMap(laterJobFor));
    return new Map(
      [...failures].map(([{ businessId }, error]) => [jobOf.get(businessId) as Job, error]),
    );
  }

  return {
    queue: START_QUEUE,
    handle: (tx, jobs) => start(tx, jobs, false),
    handleAhead: (tx, jobs) => start(tx, jobs, true),
    findLocked: findLockedAssessmentJobs,
    async giveUp(tx, { ownerId: assessmentId }, message) {
      const statuses = [AssessmentStatus.QUEUED];
      await raiseProblems(
        tx,
        [{ assessmentId, statuses, step: START_QUEUE, message }],
        START_QUEUE,
      );
      return 'remove';
    },
  };
}

function startOf({ id: businessId, bulk }: Outline): Start {
  return { businessId, bulk, variables: { assessmentId: String(businessId) } };
}

/** The longer an assessment has waited for its turn, the longer the delay before the next check. */
function laterJobFor(run: Outline): NewJob[] {
  const delayMs = Math.min(Math.max(run.statusAgeMs / 4, FIRST_LOOK_MS), LAST_LOOK_MS);
  return jobsFor(START_QUEUE, [run]).map((job) => ({ ...job, delayMs }));
}
