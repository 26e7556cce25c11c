import { raiseProblems } from '../assessments/problems.js';
import type { Sql } from '../database/connection.js';
import type { Start, WorkflowEngine } from '../engine/engine.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { Refusal } from '../errors.js';
import type { Consumer, Job } from '../jobs/job.js';
import { PROCESS_ID, START_QUEUE } from '../workflow-names.js';

/** Starts the workflow of each assessment that is still Queued. */
export function startConsumer(sql: Sql, engine: WorkflowEngine): Consumer {
  return {
    queue: START_QUEUE,
    async handle(tx, jobs) {
      // Outside the transaction, which must not span a call to a remote engine. An assessment that
      // is cancelled after this look is caught when its instance tries to associate.
      const [found] = await sql.query<{ paused: boolean; queued: number[] | null }>(
        `select paused, (select json_agg(id) from aq.student_assessments
                         where id = any($1) and student_assessment_status = $2) as queued
         from aq.cluster`,
        [jobs.map((job) => job.ownerId), AssessmentStatus.QUEUED],
      );
      if (found?.paused) throw new Refusal('UNAVAILABLE', 'Assessments are paused.');
      const queued = new Set(found?.queued);
      const starts = jobs
        .filter((job) => queued.has(job.ownerId))
        .map((job): Start & { job: Job } => {
          const { ownerId: businessId, bulk } = job;
          return { job, businessId, bulk, variables: { assessmentId: String(businessId) } };
        });
      const failures = await engine.start(tx, PROCESS_ID, starts);
      const failed = starts.filter((start) => failures.has(start));
      return new Map(failed.map((start) => [start.job, failures.get(start)]));
    },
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
