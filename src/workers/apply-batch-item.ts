import { applyDeferredItems, findLockedItems } from '../batches/advance-batches.js';
import type { BatchMeans } from '../batches/batch-work.js';
import { BATCH_ITEM_QUEUE } from '../jobs/batch-item-jobs.js';
import type { Consumer } from '../jobs/job.js';

/** It never gives up, so that mending the cause of a failure is all that an item needs. */
export function batchItemConsumer(means: BatchMeans): Consumer {
  return {
    queue: BATCH_ITEM_QUEUE,
    handle: (tx, jobs) => applyDeferredItems(tx, means, jobs),
    findLocked: findLockedItems,
  };
}
