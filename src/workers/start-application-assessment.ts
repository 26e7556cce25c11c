import { findHeldAssessmentJobs } from '../assessments/assessment-jobs.js';
import { raiseProblems } from '../assessments/problems.js';
import { readStatuses } from '../assessments/read-runnable.js';
import { isPaused } from '../cluster/cluster.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Start, WorkflowEngine } from '../engine/engine.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { Refusal } from '../errors/errors.js';
import type { Consumer, Job } from '../jobs/job.js';
import { PROCESS_ID, START_QUEUE } from '../workflow-contract/names.js';

/** Starts the workflow of each assessment that is still Queued. */
export function startConsumer(engine: WorkflowEngine): Consumer {
  async function start(
    tx: Transaction,
    jobs: Job[],
    isInline: boolean,
  ): Promise<Map<Job, unknown>> {
    const starts = jobs.map((job): Start & { job: Job } => {
      const { ownerId: businessId, bulk } = job;
      return { job, businessId, bulk, variables: { assessmentId: String(businessId) } };
    });
    // An assessment that is cancelled after this look is caught when its instance is associated.
    async function chooseWanted(sql: Sql): Promise<Start[]> {
      const ids = jobs.map((job) => job.ownerId);
      const [paused, runs] = await Promise.all([isPaused(sql), readStatuses(sql, ids)]);
      if (paused) throw new Refusal('UNAVAILABLE', 'Assessments are paused.');
      return starts.filter(
        ({ businessId }) => runs.get(businessId)?.status === AssessmentStatus.QUEUED,
      );
    }
    const failures = await engine.start(tx, {
      processId: PROCESS_ID,
      starts,
      chooseWanted,
      isInline,
    });
    const failed = starts.filter((each) => failures.has(each));
    return new Map(failed.map((each) => [each.job, failures.get(each)]));
  }

  return {
    queue: START_QUEUE,
    handle: (tx, jobs) => start(tx, jobs, false),
    handleAhead: (tx, jobs) => start(tx, jobs, true),
    findHeld: findHeldAssessmentJobs,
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
