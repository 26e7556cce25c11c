import { findLockedAssessmentJobs } from '../assessments/assessment-jobs.js';
import { raiseProblems } from '../assessments/problems.js';
import { settleCancelled } from '../assessments/settle-cancelled.js';
import { lockApplicationsOf } from '../assessments/statuses/lock-applications.js';
import { markNextReady, moveAssessments } from '../assessments/statuses/move-assessments.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { WorkflowEngine } from '../engine/engine.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import type { Consumer, Job } from '../jobs/job.js';
import { removeParkedJobs } from '../jobs/remove-jobs.js';
import { CANCEL_QUEUE } from '../workflow-contract/names.js';

const { CANCELLATION_QUEUED } = AssessmentStatus;

/** Cancels each assessment's instance, if it has one, and then the assessment. */
export function cancelConsumer(sql: Sql, engine: WorkflowEngine): Consumer {
  return {
    queue: CANCEL_QUEUE,
    async handle(tx, jobs) {
      // Only a Queued assessment can get an instance, so these keys cannot change and need no lock.
      const started = await sql.query<{ id: number; key: string }>(
        `select id, workflow_instance_key as key from aq.student_assessments
         where id = any($1) and student_assessment_status = $2 and workflow_instance_key is not null`,
        [jobs.map((job) => job.ownerId), CANCELLATION_QUEUED],
      );
      const keys = new Map(started.map(({ id, key }) => [id, key]));
      const stillRunning = await engine.cancel([...keys.values()]);
      const failures = new Map<Job, unknown>();
      for (const job of jobs) {
        const key = keys.get(job.ownerId) ?? '';
        if (stillRunning.has(key)) failures.set(job, stillRunning.get(key));
      }
      const ended = jobs.filter((job) => !failures.has(job)).map((job) => job.ownerId);
      await markCancelled(tx, ended);
      return failures;
    },
    findLocked: findLockedAssessmentJobs,
    async giveUp(tx, { ownerId: assessmentId }, message) {
      const problem = {
        assessmentId,
        statuses: [CANCELLATION_QUEUED],
        step: CANCEL_QUEUE,
        message,
      };
      await raiseProblems(tx, [problem], CANCEL_QUEUE);
      return 'remove';
    },
  };
}

async function markCancelled(tx: Transaction, ids: number[]): Promise<void> {
  const targets = ids.map((id) => ({ id }));
  const [applications, cancelled] = await Promise.all([
    lockApplicationsOf(tx, ids),
    moveAssessments(tx, 'cancel', targets, { actor: CANCEL_QUEUE }),
  ]);
  const finished = cancelled.map(({ applicationId }) => ({ applicationId, sequence: 0 }));
  markNextReady(tx, finished);
  const cancelledIds = new Set(cancelled.map(({ id }) => id));
  const withoutCurrent = applications.filter(
    (application) =>
      application.currentWasCancelled || cancelledIds.has(application.currentAssessmentId),
  );
  await settleCancelled(tx, withoutCurrent, CANCEL_QUEUE);
  removeParkedJobs(tx, [...cancelledIds]);
}
