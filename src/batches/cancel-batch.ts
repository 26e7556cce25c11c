import { cancelUnfinishedMatches, type Stores } from '../applications/act-on-matches.js';
import { causeOf, type Taker } from '../applications/run-action.js';
import { notFound, onlyAStudent, ownApplications } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Transaction } from '../database/transaction.js';
import type { Batch } from '../entities/batch.js';
import { NewsKind } from '../entities/news.js';
import { Refusal } from '../errors/errors.js';
import { announcing } from '../feed/announce.js';
import { DEFERRED_ITEMS } from '../jobs/batch-item-jobs.js';
import { removeJobsOf } from '../jobs/remove-jobs.js';
import { audit, checkNote } from '../records/record.js';
import { dropInputs } from './batch-inputs.js';
import type { BatchMeans, BatchWork } from './batch-work.js';

const CALLED_OFF = 'The ministry cancelled the batch.';

/**
 * Skips the pending items and, if the kind of batch `cancelsAssessments`, cancels its unfinished
 * assessments. Cancelling again is safe, and finishes the work if the first call was cut short.
 */
export async function cancelBatch(
  stores: Stores,
  works: BatchMeans['works'],
  taker: Taker,
  id: number,
): Promise<void> {
  const cause = causeOf(taker);
  checkNote(cause);
  const { kind } = await stores.database.transaction(async (tx) => {
    const [batch] = await tx.query<Batch>(
      'select * from aq.batches where id = $1 for no key update',
      [id],
    );
    if (!batch) throw notFound('batch');
    const obstacle = cancellationObstacle(works[batch.kind], batch);
    if (obstacle) throw new Refusal('INVALID_STATE', obstacle);
    if (batch.cancelledOn !== null) return batch;
    await refuseOwnItems(tx, batch, taker.caller);
    audit(tx, 'cancelBatch', `batch ${id}`, cause);
    skipPending(tx, batch);
    return batch;
  });
  if (works[kind].cancelsAssessments) await cancelUnfinishedMatches(stores, taker, { batchId: id });
}

export function cancellationObstacle(work: BatchWork, batch: Batch): string | undefined {
  const isOver = batch.finishedOn && !batch.cancelledOn && !work.cancelsAssessments;
  return (
    work.whyNotCancellable ??
    (isOver ? 'The file is already applied. Undo its lines one by one instead.' : undefined)
  );
}

/** Nobody may call off what a colleague has ordered for their own application. */
async function refuseOwnItems(tx: Transaction, batch: Batch, { subject }: Actor): Promise<void> {
  if (batch.finishedOn || batch.createdBy === subject) return;
  const own = await tx.query(
    `select from aq.batch_items
     where batch_id = $1 and skip_reason is null
       and application_id = any(array(${ownApplications('$2')})) limit 1`,
    [batch.id, subject],
  );
  if (own.length > 0) throw onlyAStudent();
}

function skipPending(tx: Transaction, { id, reachedCount }: Batch): void {
  tx.send(
    `update aq.batch_items set skip_reason = $3
     where batch_id = $1 and skip_reason is null
       and (position > $2 or position in (select position from ${DEFERRED_ITEMS} as deferred where batch_id = $1))`,
    [id, reachedCount, CALLED_OFF],
  );
  dropInputs(tx, id);
  removeJobsOf(tx, 'batch-item', [id]);
  tx.send(
    `with cancelled as (update aq.batches
     set reached_count = item_count, done_count = item_count, cancelled_on = now(),
         finished_on = coalesce(finished_on, now()),
         skipped_count = (select count(skip_reason) from aq.batch_items where batch_id = $1)
     where id = $1 returning id as about_id, locations)
     ${announcing(NewsKind.BATCH_FINISHED, 'cancelled')}`,
    [id],
  );
}
