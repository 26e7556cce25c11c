import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { CANCEL_QUEUE, EXECUTION_SCHEDULER, START_QUEUE } from '../workflow-names.js';
import { jobsFor } from './assessment-jobs.js';
import { moveAssessments } from './statuses/move-assessments.js';

const BATCH_SIZE = 250;
const CAUSE = { actor: EXECUTION_SCHEDULER };

const CANCELLING = `aq.student_assessments as waiting
  where student_assessment_status = 'Cancellation requested'`;

function ready(bulk: boolean): string {
  return `aq.student_assessments as waiting
    where ready and bulk = ${bulk} and problem_message is null
      and not (select paused from aq.cluster)`;
}

/** Locks up to a batch of these assessments and their applications, passing over any that is held. */
function take(candidates: string, order = ''): string {
  return `array(
    select id from ${candidates} and exists (
      select from aq.applications where id = waiting.application_id for no key update skip locked
    ) ${order} limit ${BATCH_SIZE} for no key update skip locked
  )`;
}

function hasMoreThan(taken: string, candidates: string): string {
  return `(select true from ${candidates} offset cardinality(${taken}) limit 1) is not null`;
}

// Ordinary and bulk work each get a full batch in every round, so neither can starve the other.
const FIND_WORK = `
  with taken as materialized (
    select ${take(CANCELLING)} as cancelling,
           ${take(ready(false), 'order by created_on')} as ordinary,
           ${take(ready(true), 'order by created_on')} as in_bulk
  )
  select to_json(cancelling) as cancelling, to_json(ordinary || in_bulk) as ready,
         ${hasMoreThan('cancelling', CANCELLING)} or ${hasMoreThan('ordinary', ready(false))}
           or ${hasMoreThan('in_bulk', ready(true))} as has_more,
         exists (select from aq.batches where finished_on is null and (
           reached_count < item_count or (select min(retry_at) from aq.deferred_batch_items) <= now()
         )) as has_batch
  from taken`;

interface Work {
  cancelling: number[];
  ready: number[];
  hasMore: boolean;
  hasBatch: boolean;
}

/** Queues cancellations and the oldest assessment of each free application. */
export async function dispatch(tx: Transaction, jobs: JobQueue): Promise<Work> {
  const [work] = await tx.query<Work>(FIND_WORK);
  if (!work) throw new Error('The search for work returned no row.');
  const targets = (ids: number[]): { id: number }[] => ids.map((id) => ({ id }));
  const [cancelling, queued] = await Promise.all([
    moveAssessments(tx, 'queueCancellation', targets(work.cancelling), CAUSE),
    moveAssessments(tx, 'queue', targets(work.ready), CAUSE),
  ]);
  if (queued.length > 0) {
    tx.send(
      `update aq.applications set current_processing_assessment_id = assessment
       from unnest($1::bigint[], $2::bigint[]) as queued (application, assessment)
       where ${sameKey('id', 'application')}`,
      [queued.map(({ applicationId }) => applicationId), queued.map(({ id }) => id)],
    );
  }
  jobs.enqueue(tx, [...jobsFor(CANCEL_QUEUE, cancelling), ...jobsFor(START_QUEUE, queued)]);
  return work;
}
