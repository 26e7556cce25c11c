import type { Transaction } from '../database/transaction.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { CANCEL_QUEUE, EXECUTION_SCHEDULER } from '../workflow-contract/names.js';
import { jobsFor } from './assessment-jobs.js';
import { moveAssessments } from './statuses/move-assessments.js';
import { DISPATCH_SIZE, IS_READY } from './statuses/queue-ready.js';

const IS_CANCELLING = `student_assessment_status = 'Cancellation requested'`;

const TAKE_CANCELLING = `
  select id from aq.student_assessments as waiting
  where ${IS_CANCELLING}
    and exists (select from aq.applications where id = waiting.application_id for no key update skip locked)
  limit ${DISPATCH_SIZE} for no key update skip locked`;

/** Queues the requested cancellations, and returns how many. It skips any whose rows are locked. */
export async function queueCancellations(tx: Transaction, jobs: JobQueue): Promise<number> {
  const requested = await tx.query<{ id: number }>(TAKE_CANCELLING);
  const cause = { actor: EXECUTION_SCHEDULER };
  const queued = await moveAssessments(tx, 'queueCancellation', requested, cause);
  jobs.enqueue(tx, jobsFor(CANCEL_QUEUE, queued));
  return queued.length;
}

function isAnyReady(bulk: boolean): string {
  return `(select true from aq.student_assessments where ${IS_READY} and bulk = ${bulk}
           order by created_on limit 1) is not null`;
}

/** SQL for whether any assessment waits to be queued, whether or not its rows are locked. */
export const IS_WAITING = {
  ordinary: isAnyReady(false),
  bulk: isAnyReady(true),
  cancellations: `exists (select from aq.student_assessments where ${IS_CANCELLING})`,
};
