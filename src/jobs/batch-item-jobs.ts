import type { Transaction } from '../database/transaction.js';
import { DEFAULT_ATTEMPTS, queueTopic } from './job.js';

export const BATCH_ITEM_QUEUE = 'apply-batch-item';

/**
 * SQL for the batch items that could not be applied with their chunk, and so became jobs. A job
 * that is leased and has never failed is taken to be waiting for a locked row.
 */
export const DEFERRED_ITEMS = `(
  select owner_id as batch_id, wait_id as position, since,
         attempts_left <= 0 or overdue_on < now() as is_problem,
         case when last_error is not null then last_error
              when leased_by is not null then 'Another transaction has locked its application.'
              else 'It is about to be tried again.' end as cause
  from aq.jobs where kind = 'batch-item'
)`;

/** An item is a problem once it has no attempts left, or has waited for `problemAfterMs`. */
export function deferItems(
  tx: Transaction,
  batchId: number,
  positions: number[],
  problemAfterMs: number,
): void {
  tx.send(
    `insert into aq.jobs (queue, kind, bulk, owner_id, wait_id, attempts_left, available_at, since, overdue_on)
     select $1, 'batch-item', true, $2, unnest($3::int[]), $4, now(), now(), now() + $5 * interval '1 ms'`,
    [BATCH_ITEM_QUEUE, batchId, positions, DEFAULT_ATTEMPTS, problemAfterMs],
  );
  tx.wake(queueTopic(BATCH_ITEM_QUEUE));
}
