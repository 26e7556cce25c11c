import type { Database } from '../database/database.js';
import { BATCH_LOCK_WAIT_MS, isolateFailures } from '../database/isolate-failures.js';
import { isLockHeld, isOutage } from '../database/outage.js';
import type { Transaction } from '../database/transaction.js';
import type { Batch } from '../entities/batch.js';
import { NewsKind } from '../entities/news.js';
import { announcing } from '../feed/announce.js';
import type { Log } from '../logging/log.js';
import { applyItems, type Item } from './apply-items.js';
import {
  deferItems,
  findDueItems,
  forgetDeferrals,
  postponeFailedItem,
  postponeHeldItems,
  type DeferralOptions,
} from './deferred-items.js';
import { NEWEST_ASSESSMENT } from './store-batch.js';

const CHUNK = 250;

export interface BatchOptions extends DeferralOptions {
  database: Database;
  log: Log;
}

type Chunk = Batch & { items: Item[] | null };

function itemsWhere(condition: string): string {
  return `(select json_agg(item) from (
    select position, application_id as "applicationId", detail, skip_reason as "skipReason"
    from aq.batch_items where batch_id = batch.id and ${condition}
  ) as item) as items`;
}

// The batch that has waited longest goes first, so that a large one starves no other.
const NEXT_CHUNK = `
  select *, ${itemsWhere(`position > reached_count and position <= reached_count + ${CHUNK}`)}
  from (
    select * from aq.batches where finished_on is null and reached_count < item_count
    order by worked_on limit 1 for no key update skip locked
  ) as batch`;

const STILL_DEFERRED = `
  select *, ${itemsWhere(`position = any(array(
    select position from aq.deferred_batch_items where batch_id = $1 and position = any($2)))`)}
  from aq.batches as batch where id = $1`;

export const HAS_UNREACHED_ITEMS =
  'exists (select from aq.batches where finished_on is null and reached_count < item_count)';

interface Progress {
  /** How many items moved on. */
  handled: number;
  hasMore: boolean;
  hasDeferred: boolean;
}

/** Applies one chunk of items whose turn has come. One that cannot be applied is deferred, and holds up no other. */
export async function applyNextChunk(database: Database): Promise<Progress> {
  try {
    return await database.tryTransaction(BATCH_LOCK_WAIT_MS, (tx) =>
      // Most holders are done in a moment, so an item's first try waits for them.
      takeNextChunk(tx, (batch, items) => applyItems(tx, batch, items, 'wait')),
    );
  } catch (error) {
    if (isOutage(error) && !isLockHeld(error)) throw error;
    // Trying the deferred items again finds out which of them is held or at fault.
    return database.transaction((tx) =>
      takeNextChunk(tx, (_batch, items) => items.filter((item) => item.skipReason === null)),
    );
  }
}

/** `apply` returns the items to defer. */
async function takeNextChunk(
  tx: Transaction,
  apply: (batch: Batch, items: Item[]) => Promise<Item[]> | Item[],
): Promise<Progress> {
  const [chunk] = await tx.query<Chunk>(NEXT_CHUNK);
  if (!chunk?.items) return { handled: 0, hasMore: false, hasDeferred: false };
  const deferred = new Set(await apply(chunk, chunk.items));
  deferItems(tx, chunk.id, positionsOf([...deferred]));
  const settled = chunk.items.filter((item) => !deferred.has(item));
  recordProgress(tx, chunk.id, chunk.items.length, settled);
  const progress = { handled: chunk.items.length, hasMore: false, hasDeferred: deferred.size > 0 };
  tx.after(
    tx.query(`select where ${HAS_UNREACHED_ITEMS}`),
    (rows) => (progress.hasMore = rows.length > 0),
  );
  return progress;
}

/** Tries one chunk of deferred items again, and returns how many of them it settled. */
export async function retryDeferred(options: BatchOptions): Promise<number> {
  const { database, log } = options;
  const due = await findDueItems(database, CHUNK);
  if (!due) return 0;
  const { batchId, positions } = due;
  let settledCount = 0;
  const failures = await isolateFailures(positions, async (some, lockWaitMs) => {
    settledCount += await database.tryTransaction(lockWaitMs, async (tx) => {
      // Another node may settle these before we have the lock, so they are read after it.
      tx.send('select from aq.batches where id = $1 for no key update', [batchId]);
      const [chunk] = await tx.query<Chunk>(STILL_DEFERRED, [batchId, some]);
      if (!chunk?.items) return 0;
      const held = await applyItems(tx, chunk, chunk.items, 'leave');
      postponeHeldItems(tx, batchId, positionsOf(held), options);
      const settled = chunk.items.filter((item) => !held.includes(item));
      forgetDeferrals(tx, batchId, positionsOf(settled));
      if (settled.length > 0) recordProgress(tx, batchId, 0, settled);
      return settled.length;
    });
  });
  if (failures.size === 0) return settledCount;
  const err = [...failures.values()].find((error) => !isLockHeld(error));
  if (err && isOutage(err)) throw err as Error;
  if (err) log.warn({ err, batch: batchId, items: failures.size }, 'batch items failed');
  await database.transaction((tx) => {
    for (const [position, error] of failures) {
      if (isLockHeld(error)) postponeHeldItems(tx, batchId, [position], options);
      else postponeFailedItem(tx, batchId, position, error, options);
    }
  });
  return settledCount;
}

function positionsOf(items: Item[]): number[] {
  return items.map((item) => item.position);
}

function recordProgress(tx: Transaction, id: number, reached: number, settled: Item[]): void {
  tx.send(
    `with advanced as (update aq.batches
     set reached_count = reached_count + $2, done_count = done_count + $3,
         skipped_count = skipped_count + $4, worked_on = now(),
         assessments_up_to = ${NEWEST_ASSESSMENT},
         finished_on = case when done_count + $3 = item_count then now() end
     where id = $1 returning id as about_id, locations, finished_on
     ), finished as (select * from advanced where finished_on is not null)
     ${announcing(NewsKind.BATCH_FINISHED, 'finished')}`,
    [id, reached, settled.length, settled.filter((item) => item.skipReason !== null).length],
  );
}
