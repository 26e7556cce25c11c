import { applyDeferredItems, findHeldItems } from '../batches/advance-batches.js';
import { BATCH_ITEM_QUEUE } from '../jobs/batch-item-jobs.js';
import type { Consumer } from '../jobs/job.js';

/** It never gives up, so that mending the cause of a failure is all that an item needs. */
export const batchItemConsumer: Consumer = {
  queue: BATCH_ITEM_QUEUE,
  handle: applyDeferredItems,
  findHeld: findHeldItems,
};
