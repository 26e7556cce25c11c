import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Lookup } from '../applications/reads/reader.js';
import { problemText } from '../assessments/problems.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { DeferredBatchItem, type Batch } from '../entities/batch.js';
import { messageOf } from '../errors/errors.js';
import { DEFAULT_ATTEMPTS, MAX_BACK_OFF_MS } from '../jobs/job.js';

const HELD = 'Another transaction holds its application.';
const HELD_RETRY_MS = 500;

export interface DeferralOptions {
  /** The wait after an item's first failure; it doubles with each one after. */
  backOffMs: number;
  /** How long an item's application may be held before that is a problem. */
  retryAfterMs: number;
}

export function deferItems(tx: Transaction, batchId: number, positions: number[]): void {
  if (positions.length === 0) return;
  tx.send(
    `insert into aq.deferred_batch_items (batch_id, position, cause)
     select $1, unnest($2::int[]), 'It is about to be tried again.'`,
    [batchId, positions],
  );
}

export const HAS_DEFERRED_ITEMS = '(select min(retry_at) from aq.deferred_batch_items) is not null';

/** The items of one batch that have waited longest for another try. */
export async function findDueItems(
  sql: Sql,
  limit: number,
): Promise<{ batchId: number; positions: number[] } | undefined> {
  const due = await sql.query<{ batchId: number; position: number }>(
    `select batch_id, position from aq.deferred_batch_items
     where retry_at <= now() order by retry_at limit $1`,
    [limit],
  );
  const batchId = due[0]?.batchId;
  if (batchId === undefined) return undefined;
  const positions = due.filter((item) => item.batchId === batchId).map((item) => item.position);
  return { batchId, positions };
}

export function postponeHeldItems(
  tx: Transaction,
  batchId: number,
  positions: number[],
  { retryAfterMs }: DeferralOptions,
): void {
  if (positions.length === 0) return;
  tx.send(
    `update aq.deferred_batch_items
     set cause = $3, retry_at = now() + $4 * interval '1 ms',
         is_problem = since < now() - $5 * interval '1 ms'
     where batch_id = $1 and position = any($2)`,
    [batchId, positions, HELD, HELD_RETRY_MS, retryAfterMs],
  );
}

/** It becomes a problem when a job would, and is still tried, so that mending the cause is enough. */
export function postponeFailedItem(
  tx: Transaction,
  batchId: number,
  position: number,
  error: unknown,
  { backOffMs }: DeferralOptions,
): void {
  tx.send(
    `update aq.deferred_batch_items
     set cause = $3, failures = failures + 1, is_problem = failures + 1 >= $4,
         retry_at = now() + least($5 * 2 ^ least(failures, 20), $6) * interval '1 ms'
     where batch_id = $1 and position = $2`,
    [
      batchId,
      position,
      problemText(messageOf(error)),
      DEFAULT_ATTEMPTS,
      backOffMs,
      MAX_BACK_OFF_MS,
    ],
  );
}

export function forgetDeferrals(tx: Transaction, batchId: number, positions: number[]): void {
  tx.send('delete from aq.deferred_batch_items where batch_id = $1 and position = any($2)', [
    batchId,
    positions,
  ]);
}

/** The first item of each batch that needs a person, with its line. */
export const problemOfBatch: Lookup<DeferredBatchItem & { line: number }> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const rows = await sql.query<DeferredBatchItem & { line: number }>(
      `select first.*, (select line from aq.batch_items
                        where batch_id = first.batch_id and position = first.position)
       from unnest($1::bigint[]) as batch (id), lateral (
         select * from aq.deferred_batch_items
         where batch_id = batch.id and is_problem order by position limit 1
       ) as first`,
      [ids],
    );
    return new Map(rows.map((row) => [row.batchId, row]));
  },
};

export function batchesWithProblem(em: EntityManager): FilterQuery<Batch> {
  const stuck = em.qb(DeferredBatchItem).select('batchId').where({ isProblem: true });
  return { id: { $in: stuck.getKnexQuery() as unknown as number[] } };
}
