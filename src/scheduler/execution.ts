import { dispatch } from '../assessments/dispatch.js';
import { advanceBatches, type BatchOptions } from '../batches/advance-batches.js';
import { hasDeferredItems } from '../batches/deferred-items.js';
import { sampleBacklog } from '../cluster/activity.js';
import { underAdvisoryLock } from '../database/advisory-lock.js';
import { sequenceFeed } from '../feed/sequence-feed.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { TOPICS } from '../topics.js';
import { EXECUTION_SCHEDULER } from '../workflow-names.js';
import type { Duty } from './scheduler.js';

const HELD_RETRY_MS = 25;
const DEFERRED_POLL_MS = 100;

/** Queues cancellations and each free application's oldest assessment, and applies batches. */
export function executionDuty(options: BatchOptions & { jobs: JobQueue }, schedule: string): Duty {
  const { database, jobs } = options;
  return {
    name: EXECUTION_SCHEDULER,
    schedule,
    topic: TOPICS.work,
    async run() {
      const work = await underAdvisoryLock(database, EXECUTION_SCHEDULER, (tx) =>
        dispatch(tx, jobs),
      );
      const handled = work.cancelling.length + work.ready.length;
      // Whoever holds a row that was passed over may end without waking us.
      const againInMs = handled > 0 ? 0 : HELD_RETRY_MS;
      return {
        handled,
        againInMs: work.hasMore ? againInMs : undefined,
        needsFollowUp: work.hasBatch,
      };
    },
    async followUp() {
      const handled = await advanceBatches(options);
      if (handled > 0) return { handled, againInMs: 0 };
      return {
        handled,
        againInMs: (await hasDeferredItems(database)) ? DEFERRED_POLL_MS : undefined,
      };
    },
    async onTick() {
      // With no subscriber to do it, the first one would find every entry unnumbered.
      await sequenceFeed(database);
      await sampleBacklog(database);
    },
  };
}
