import type { Sql } from '../database/connection.js';
import type { BatchItem, BatchKind } from '../entities/batch.js';
import { DEFERRED_ITEMS } from '../jobs/batch-item-jobs.js';

/** The items that batches of one kind have yet to apply. */
export function findPendingItems(
  sql: Sql,
  kind: BatchKind,
): Promise<Pick<BatchItem, 'applicationId' | 'detail'>[]> {
  return sql.query(
    `select item.* from aq.batches, lateral (
       select application_id, detail from aq.batch_items
       where batch_id = batches.id and position > reached_count and skip_reason is null
       union all
       select application_id, detail from ${DEFERRED_ITEMS} as deferred, lateral (
         select application_id, detail from aq.batch_items
         where batch_id = deferred.batch_id and position = deferred.position limit 1
       ) as waiting
       where batch_id = batches.id
     ) as item
     where finished_on is null and kind = $1`,
    [kind],
  );
}
