import { sameKey } from '../../database/row-lists.js';
import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { nextEventId } from '../../feed/streams.js';
import { INSERT_DUE_JOBS, type InsertedJob } from '../../jobs/insert-jobs.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import { DEFAULT_ATTEMPTS } from '../../jobs/job.js';
import { EXECUTION_SCHEDULER, START_QUEUE } from '../../workflow-contract/names.js';

export const DISPATCH_SIZE = 250;

/** SQL for whether an assessment can be queued now. */
export const IS_READY = 'ready and problem_message is null and not (select paused from aq.cluster)';

const QUEUE_READY = `
  with moved as (
    update aq.student_assessments
    set student_assessment_status = 'Queued', student_assessment_status_updated_on = clock_timestamp(),
        ready = false, retry_requested = null
    where id = any(array(
      select id from aq.student_assessments as waiting
      where ${IS_READY} and bulk = $bulk
        and exists (select from aq.applications where id = waiting.application_id for no key update skip locked)
      order by created_on limit ${DISPATCH_SIZE} for no key update skip locked
    ))
    returning id, application_id, student_assessment_status_updated_on as at
  ), logged as (
    insert into aq.assessment_events (id, application_id, assessment_id, at, from_status, to_status, actor, node)
    select ${nextEventId('assessment_events')}, application_id, id, at, 'Created', 'Queued', '${EXECUTION_SCHEDULER}', $node
    from moved
  ), pointed as (
    update aq.applications set current_processing_assessment_id = moved.id
    from moved where ${sameKey('applications.id', 'application_id')}
  ), due as (
    select id as owner_id, null::bigint as wait_id, ${DEFAULT_ATTEMPTS} as attempts, 0 as delay_ms from moved
  )
  ${INSERT_DUE_JOBS}`;

/** Queues the oldest ready assessments, and skips any whose rows another transaction has locked. */
export function queueReady(tx: Transaction, jobs: JobQueue, bulk: boolean): Promise<InsertedJob[]> {
  const queued = jobs.enqueueWith(
    tx,
    { queue: START_QUEUE, kind: 'assessment', bulk },
    DISPATCH_SIZE,
    (values) => tx.query(QUEUE_READY, { ...values, node: tx.node }),
  );
  tx.after(queued, (rows) => rows.length > 0 && tx.wake(TOPICS.feedSoon));
  return queued;
}
