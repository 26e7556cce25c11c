import { applyDeferredItems, findLockedItems } from '../batches/advance-batches.js';
import type { BatchMeans } from '../batches/batch-work.js';
import { BATCH_ITEM_QUEUE } from '../jobs/batch-item-jobs.js';
import type { Consumer } from '../jobs/job.js';

/**
 * Applies batch items that became jobs. It retries for ever, so an item goes through once its fault is fixed.
 */
export function batchItemConsumer(means: BatchMeans): Consumer {
  return {
    queue: BATCH_ITEM_QUEUE,
    handle: (tx, jobs) => applyDeferredItems(tx, means, jobs),
    findLocked: findLockedItems,
  };
}
