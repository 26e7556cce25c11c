import { sameKey } from '../database/row-lists.js';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { insertingJobs, type InsertedJob } from '../jobs/insert-jobs.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { DEFAULT_ATTEMPTS } from '../jobs/job.js';
import { CANCEL_QUEUE, EXECUTION_SCHEDULER, START_QUEUE } from '../workflow-contract/names.js';
import { jobsFor } from './assessment-jobs.js';
import { moveAssessments, moveValues, movingAssessments } from './statuses/move-assessments.js';

export const DISPATCH_SIZE = 250;
const CAUSE = { actor: EXECUTION_SCHEDULER };

const CANCELLING = `aq.student_assessments as waiting
  where student_assessment_status = 'Cancellation requested'`;

function ready(bulk: string): string {
  return `aq.student_assessments as waiting
    where ready and bulk = ${bulk} and problem_message is null
      and not (select paused from aq.cluster)`;
}

/** Locks up to a batch of these assessments and their applications, passing over any that is held. */
function take(candidates: string, order = ''): string {
  return `
    select id from ${candidates} and exists (
      select from aq.applications where id = waiting.application_id for no key update skip locked
    ) ${order} limit ${DISPATCH_SIZE} for no key update skip locked`;
}

const QUEUE_READY = `
  with ${movingAssessments(`where id = any(array(${take(ready('$8'), 'order by created_on')}))`)},
  pointed as (
    update aq.applications set current_processing_assessment_id = moved.id
    from moved where ${sameKey('applications.id', 'application_id')}
  ), due as (
    select id as owner_id, null::bigint as wait_id, ${DEFAULT_ATTEMPTS} as attempts, 0 as delay_ms from moved
  )
  ${insertingJobs('due', 9)}`;

/** Queues the oldest assessment of each free application, in one statement. */
export function queueReady(tx: Transaction, jobs: JobQueue, bulk: boolean): Promise<InsertedJob[]> {
  const values = [...moveValues(tx, AssessmentStatus.CREATED, 'queue', CAUSE), bulk];
  const queued = jobs.enqueueWith(
    tx,
    { queue: START_QUEUE, kind: 'assessment', bulk },
    DISPATCH_SIZE,
    (jobValues) => tx.query(QUEUE_READY, [...values, ...jobValues]),
  );
  tx.after(queued, (rows) => rows.length > 0 && tx.wake(TOPICS.feedSoon));
  return queued;
}

/** Returns how many it queued. */
export async function queueCancellations(tx: Transaction, jobs: JobQueue): Promise<number> {
  const requested = await tx.query<{ id: number }>(take(CANCELLING));
  const queued = await moveAssessments(tx, 'queueCancellation', requested, CAUSE);
  jobs.enqueue(tx, jobsFor(CANCEL_QUEUE, queued));
  return queued.length;
}

/** SQL for whether any assessment waits to be queued, held or not. */
export const IS_WAITING = {
  ordinary: `(select true from ${ready('false')} order by created_on limit 1) is not null`,
  bulk: `(select true from ${ready('true')} order by created_on limit 1) is not null`,
  cancellations: `exists (select from ${CANCELLING})`,
};
