import { raw, type FilterQuery } from '@mikro-orm/core';
import type { Lookup } from '../applications/reads/reader.js';
import type { Batch } from '../entities/batch.js';
import { DEFERRED_ITEMS } from '../jobs/batch-item-jobs.js';

interface StuckItem {
  batchId: number;
  line: number;
  since: Date;
  cause: string;
}

/** For each batch, the first deferred item that has run out of attempts or has waited too long. */
export const problemOfBatch: Lookup<StuckItem> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const rows = await sql.query<StuckItem>(
      `select first.*, (select line from aq.batch_items
                        where batch_id = first.batch_id and position = first.position)
       from unnest($1::bigint[]) as batch (id), lateral (
         select * from ${DEFERRED_ITEMS} as deferred
         where batch_id = batch.id and is_problem order by position limit 1
       ) as first`,
      [ids],
    );
    return new Map(rows.map((row) => [row.batchId, row]));
  },
};

export function batchesWithProblem(): FilterQuery<Batch> {
  const stuck = `select batch_id from ${DEFERRED_ITEMS} as deferred where is_problem`;
  return { [raw((alias) => `${alias}.id in (${stuck})`)]: [] };
}
