import { dispatch } from '../assessments/dispatch.js';
import { applyNextChunk, passTurn } from '../batches/apply-batches.js';
import { sampleBacklog } from '../cluster/activity.js';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Database } from '../database/database.js';
import { codeOf } from '../errors.js';
import { sequenceFeed } from '../feed/feed.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { TOPICS } from '../topics.js';
import { EXECUTION_SCHEDULER } from '../workflow-names.js';
import type { Duty, Round } from './scheduler.js';

const LOCKED_RETRY_MS = 25;
const CHUNK_PATIENCE_MS = 250;
const LOCK_NOT_AVAILABLE = '55P03';
/** Queues cancellations and each free application's oldest assessment, and applies batches. */
export function executionDuty(database: Database, jobs: JobQueue, schedule: string): Duty {
  let hasBatch = false;
  return {
    name: EXECUTION_SCHEDULER,
    schedule,
    topic: TOPICS.work,
    async run(underLock): Promise<Round> {
      // Side by side, because one after the other they would set the pace of the whole service.
      const [work, applied] = await Promise.all([
        underLock((tx) => dispatch(tx, jobs)),
        hasBatch ? applyChunk(database) : 0,
      ]);
      hasBatch = work.hasBatch;
      const handled = work.cancelling.length + work.ready.length + applied;
      if (applied > 0 || work.hasBatch || (work.hasMore && handled > 0))
        return { handled, againInMs: 0 };
      // Whoever holds a row that we passed over may end without waking us.
      return work.hasMore ? { handled, againInMs: LOCKED_RETRY_MS } : { handled };
    },
    async onTick() {
      // With no subscriber to do it, the first one would find every entry unnumbered.
      await sequenceFeed(database);
      await sampleBacklog(database);
    },
  };
}

/** It soon gives way to a lock: while a chunk waits for one application, so does the next round. */
async function applyChunk(database: Database): Promise<number> {
  try {
    return await database.tryTransaction(CHUNK_PATIENCE_MS, (tx) => {
      takeAdvisoryLock(tx, `${EXECUTION_SCHEDULER}:batches`);
      return applyNextChunk(tx);
    });
  } catch (error) {
    await passTurn(database);
    if (codeOf(error) === LOCK_NOT_AVAILABLE) return 0;
    throw error;
  }
}
