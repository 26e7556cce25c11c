import { IS_WAITING, queueCancellations } from '../assessments/dispatch.js';
import { DISPATCH_SIZE, queueReady } from '../assessments/statuses/queue-ready.js';
import type { StepTracer } from '../assessments/step-tracer.js';
import { applyNextChunk, HAS_UNREACHED_ITEMS } from '../batches/advance-batches.js';
import type { BatchMeans } from '../batches/batch-work.js';
import { sampleBacklog } from '../cluster/activity.js';
import { underAdvisoryLock } from '../database/advisory-lock.js';
import type { Database } from '../database/database.js';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { sequenceFeed } from '../feed/sequence-feed.js';
import type { InsertedJob } from '../jobs/insert-jobs.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { EXECUTION_SCHEDULER } from '../workflow-contract/names.js';
import type { Duty, Round } from './scheduler.js';

const LOCKED_RETRY_MS = 25;

const WAITING_IN_BULK = `select where ${IS_WAITING.bulk}`;
const WAITING = `
  select ${IS_WAITING.ordinary} as again, ${IS_WAITING.cancellations} as cancellations,
         ${IS_WAITING.bulk} as bulk, ${HAS_UNREACHED_ITEMS} as batches`;

/** Whether ordinary work is left (`again`), and whether each of the follow-ups has work. */
type Waiting = { again: boolean } & Record<string, boolean>;

interface ExecutionOptions {
  database: Database;
  /** How long a batch's item may wait before that is a problem. */
  retryAfterMs: number;
  jobs: JobQueue;
  batches: BatchMeans;
  steps?: StepTracer | undefined;
}

function roundOf(handled: number, hasMore: boolean): Round {
  // Work that is left when none was handled is locked, and no wake-up is sure to follow its unlocking.
  const againInMs = handled > 0 ? 0 : LOCKED_RETRY_MS;
  return { handled, againInMs: hasMore ? againInMs : undefined };
}

/**
 * Queues cancellations and each application's next assessment, and applies batches. Each kind of
 * work has its own transactions, so that a student's submission waits for no other kind.
 */
export function executionDuty(options: ExecutionOptions, schedule: string): Duty {
  const { database, jobs, batches, retryAfterMs, steps } = options;

  function queue(tx: Transaction, bulk: boolean): Promise<InsertedJob[]> {
    const run = (): Promise<InsertedJob[]> => queueReady(tx, jobs, bulk);
    const ids = (queued: InsertedJob[]): number[] => queued.map(({ ownerId }) => ownerId);
    const queued = steps?.trace(tx, { name: 'dispatch', ids, run }) ?? run();
    tx.after(queued);
    return queued;
  }

  /** Nothing in these transactions is awaited, so each takes one round trip with its commit. */
  async function dispatchOrdinary(): Promise<Round> {
    const sent = await underAdvisoryLock(
      database,
      EXECUTION_SCHEDULER,
      (tx) => [queue(tx, false), tx.query<Waiting>(WAITING)] as const,
    );
    const [queued, [waiting]] = await Promise.all(sent);
    const { again, ...others } = waiting as Waiting;
    return {
      ...roundOf(queued.length, again),
      needs: Object.keys(others).filter((name) => others[name]),
    };
  }

  let wasFull = false;
  async function dispatchBulk(): Promise<Round> {
    // After a full round more work is likely, and one empty round is cheaper than checking every time.
    const sent = await underAdvisoryLock(
      database,
      `${EXECUTION_SCHEDULER}:bulk`,
      (tx) =>
        [
          queue(tx, true),
          wasFull ? Promise.resolve(undefined) : tx.query(WAITING_IN_BULK),
        ] as const,
    );
    const [queued, left] = await Promise.all(sent);
    wasFull = queued.length === DISPATCH_SIZE;
    return roundOf(queued.length, left?.length !== 0);
  }

  async function dispatchCancellations(): Promise<Round> {
    return underAdvisoryLock(database, `${EXECUTION_SCHEDULER}:cancellations`, async (tx) => {
      const handled = await queueCancellations(tx, jobs);
      const left = await tx.query(`select where ${IS_WAITING.cancellations}`);
      return roundOf(handled, left.length > 0);
    });
  }

  async function applyBatches(): Promise<Round> {
    const { handled, hasMore } = await applyNextChunk(database, batches, retryAfterMs);
    return roundOf(handled, hasMore);
  }

  return {
    name: EXECUTION_SCHEDULER,
    schedule,
    topic: TOPICS.work,
    run: dispatchOrdinary,
    followUps: {
      cancellations: { run: dispatchCancellations },
      bulk: { topic: TOPICS.bulkWork, run: dispatchBulk },
      batches: { topic: TOPICS.batches, run: applyBatches },
    },
    async onTick() {
      // Readers number the feed's entries. If there were none for long, the next would find a backlog.
      await sequenceFeed(database);
      await sampleBacklog(database);
    },
  };
}
