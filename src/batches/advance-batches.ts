import type { Database } from '../database/database.js';
import { BATCH_LOCK_WAIT_MS } from '../database/isolate-failures.js';
import { isLockTimeout, isOutage } from '../database/outage.js';
import type { Transaction } from '../database/transaction.js';
import type { Batch } from '../entities/batch.js';
import { NewsKind } from '../entities/news.js';
import { announcing } from '../feed/announce.js';
import { deferItems } from '../jobs/batch-item-jobs.js';
import type { Job } from '../jobs/job.js';
import { applyItems, type Item } from './apply-items.js';
import type { BatchMeans } from './batch-work.js';
import { NEWEST_ASSESSMENT } from './store-batch.js';

const CHUNK = 250;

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

// $1 has batch ids and $2 has positions. Each pair names one item.
const NAMED = 'unnest($1::bigint[], $2::int[]) with ordinality as named (batch, place, number)';

const NAMED_CHUNKS = `
  select *, ${itemsWhere(`position = any(array(select place from ${NAMED} where named.batch = batch.id))`)}
  from (select * from aq.batches where id = any($1) order by id for no key update) as batch`;

const LOCKED_ITEMS = `
  select number from ${NAMED}
  where not exists (select from aq.batches where id = batch for no key update skip locked)
     or not exists (
       select from aq.applications
       where id = (select application_id from aq.batch_items where batch_id = batch and position = place)
       for no key update skip locked
     )`;

export const HAS_UNREACHED_ITEMS =
  'exists (select from aq.batches where finished_on is null and reached_count < item_count)';

interface Progress {
  /** How many items were applied, skipped or deferred. */
  handled: number;
  hasMore: boolean;
}

/**
 * Applies the next chunk of a batch. If that fails, the chunk's items are deferred: each becomes a
 * job, so that the rest of the batch can go on.
 */
export async function applyNextChunk(
  database: Database,
  means: BatchMeans,
  problemAfterMs: number,
): Promise<Progress> {
  try {
    return await database.tryTransaction(BATCH_LOCK_WAIT_MS, (tx) =>
      takeNextChunk(tx, async (batch, items) => {
        await applyItems(tx, means, batch, items);
        return items;
      }),
    );
  } catch (error) {
    if (isOutage(error) && !isLockTimeout(error)) throw error;
    // The job queue finds out which of the items is locked or fails.
    return database.transaction((tx) =>
      takeNextChunk(tx, (batch, items) => {
        const open = items.filter((item) => item.skipReason === null);
        deferItems(
          tx,
          batch.id,
          open.map((item) => item.position),
          problemAfterMs,
        );
        return items.filter((item) => item.skipReason !== null);
      }),
    );
  }
}

/** `settle` returns the items that it has applied or skipped, and leaves out those that it has deferred. */
async function takeNextChunk(
  tx: Transaction,
  settle: (batch: Batch, items: Item[]) => Promise<Item[]> | Item[],
): Promise<Progress> {
  const [chunk] = await tx.query<Chunk>(NEXT_CHUNK);
  if (chunk?.items)
    recordProgress(tx, chunk.id, chunk.items.length, await settle(chunk, chunk.items));
  const progress = { handled: chunk?.items?.length ?? 0, hasMore: false };
  tx.after(
    tx.query(`select where ${HAS_UNREACHED_ITEMS}`),
    (rows) => (progress.hasMore = rows.length > 0),
  );
  return progress;
}

export async function applyDeferredItems(
  tx: Transaction,
  means: BatchMeans,
  jobs: Job[],
): Promise<void> {
  for (const chunk of await tx.query<Chunk>(NAMED_CHUNKS, namesOf(jobs))) {
    const items = chunk.items ?? [];
    await applyItems(tx, means, chunk, items);
    recordProgress(tx, chunk.id, 0, items);
  }
}

/** The jobs whose batch or application is locked by another transaction. */
export async function findLockedItems(tx: Transaction, jobs: Job[]): Promise<Job[]> {
  const locked = await tx.probe<{ number: number }>(LOCKED_ITEMS, namesOf(jobs));
  return locked.flatMap(({ number }) => jobs[number - 1] ?? []);
}

function namesOf(jobs: Job[]): (number | null)[][] {
  return [jobs.map((job) => job.ownerId), jobs.map((job) => job.waitId)];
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
