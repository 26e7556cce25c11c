import { notFound } from '../applications/access.js';
import { cancelUnfinishedMatches, type Stores } from '../applications/interventions.js';
import type { Cause } from '../auth/cause.js';
import { audit, checkNote } from '../cluster/audit.js';
import type { Transaction } from '../database/transaction.js';
import { BatchKind, type Batch } from '../entities/batch.js';
import { NewsKind } from '../entities/news.js';
import { Refusal } from '../errors/errors.js';
import { announcing } from '../feed/announce.js';
import { DEFERRED_ITEMS } from '../jobs/batch-item-jobs.js';
import { removeJobsOf } from '../jobs/remove-jobs.js';

const CALLED_OFF = 'The ministry cancelled the batch.';

/**
 * Skips the items that are still pending. Of a reassessment it also cancels the assessments that
 * have not ended; a withdrawal that is already recorded must still be assessed. Cancelling again
 * changes nothing, and finishes the work if the first call was cut short.
 */
export async function cancelBatch(stores: Stores, id: number, cause: Cause): Promise<void> {
  checkNote(cause);
  const kind = await stores.database.transaction(async (tx) => {
    const [batch] = await tx.query<Batch>(
      'select * from aq.batches where id = $1 for no key update',
      [id],
    );
    if (!batch) throw notFound('batch');
    const obstacle = cancellationObstacle(batch);
    if (obstacle) throw new Refusal('INVALID_STATE', obstacle);
    if (batch.cancelledOn === null) {
      audit(tx, 'cancelBatch', `batch ${id}`, cause);
      skipPending(tx, batch);
    }
    return batch.kind;
  });
  if (kind === BatchKind.REASSESSMENT)
    await cancelUnfinishedMatches(stores, { batchId: id }, cause);
}

export function cancellationObstacle({ kind, finishedOn, cancelledOn }: Batch): string | undefined {
  if (kind === BatchKind.OFFERING_CHANGE) {
    return "An offering change's batch cannot be cancelled, since awards would stay on the old terms.";
  }
  const isApplied = kind === BatchKind.WITHDRAWAL && finishedOn !== null && cancelledOn === null;
  return isApplied ? 'The file is already applied. Reverse its standings instead.' : undefined;
}

function skipPending(tx: Transaction, { id, reachedCount }: Batch): void {
  tx.send(
    `update aq.batch_items set skip_reason = $3
     where batch_id = $1 and skip_reason is null
       and (position > $2 or position in (select position from ${DEFERRED_ITEMS} as deferred where batch_id = $1))`,
    [id, reachedCount, CALLED_OFF],
  );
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
