import type { Cause } from '../auth/cause.js';
import type { DataKey } from '../auth/data-key.js';
import type { Sql } from '../database/connection.js';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import type { BatchItem, BatchKind } from '../entities/batch.js';
import { storeInputs } from './batch-inputs.js';

// This is small enough that building one statement does not delay the node's other requests.
const ITEMS_PER_STATEMENT = 2_000;

export const NEWEST_ASSESSMENT = '(select coalesce(max(id), 0) from aq.student_assessments)';

export const UNKNOWN_NUMBER = 'There is no application with this number.';

const STORE_BATCH = `
  insert into aq.batches (kind, created_by, note, item_count, locations, file_name, finished_on, assessments_after)
  values ($1, $2, $3, $4, $5, $6, case when $4 = 0 then now() end, ${NEWEST_ASSESSMENT}) returning id`;

// An id above the newest application's is skipped at once. Otherwise a mistyped number could match
// an application that is submitted before the item is applied.
const STORE_ITEMS = `
  insert into aq.batch_items (batch_id, position, line, sheet, number, application_id, detail, skip_reason, skipped_by_check)
  select $1, $2 + place, line, sheet, number,
         case when application_id <= newest then application_id end, detail,
         case when application_id > newest then '${UNKNOWN_NUMBER}' else skip_reason end, skip_reason is not null
  from unnest($3::int[], $4::text[], $5::text[], $6::bigint[], $7::text[], $8::text[])
         with ordinality as item (line, sheet, number, application_id, detail, skip_reason, place),
       (select coalesce(max(id), 0) as newest from aq.applications offset 0) as known`;

export interface NewBatchItem extends Pick<BatchItem, 'line'> {
  sheet?: string | null | undefined;
  number?: string | null | undefined;
  applicationId?: number | null | undefined;
  detail?: string | null | undefined;
  skipReason?: string | null | undefined;
  /** What the batch needs to apply the item. It is stored as JSON. */
  input?: unknown;
}

/** What a batch that came from a file also has. */
interface Upload {
  /** Set only for a school's upload. */
  locations?: readonly string[];
  fileName?: string | null | undefined;
  /** Encrypts the items' inputs, if they have any. The transaction must have pinned it with `pinKey`. */
  dataKey?: DataKey | undefined;
}

/** Stores a batch for the execution scheduler to apply, and returns its id. */
export async function storeBatch(
  tx: Transaction,
  kind: BatchKind,
  items: NewBatchItem[],
  { actor, reason = null }: Cause,
  { locations = [], fileName = null, dataKey }: Upload = {},
): Promise<number> {
  const [{ id } = { id: 0 }] = await tx.query<{ id: number }>(STORE_BATCH, [
    kind,
    actor,
    reason,
    items.length,
    locations.length > 0 ? locations : null,
    fileName,
  ]);
  for (let stored = 0; stored < items.length; stored += ITEMS_PER_STATEMENT) {
    const part = items.slice(stored, stored + ITEMS_PER_STATEMENT);
    if (dataKey) {
      const inputs = part.map(({ skipReason, input }) => (skipReason ? undefined : input));
      storeInputs(tx, dataKey, id, stored, inputs);
    }
    await tx.query(STORE_ITEMS, [
      id,
      stored,
      part.map((item) => item.line),
      part.map((item) => item.sheet ?? null),
      part.map((item) => item.number ?? null),
      part.map((item) => item.applicationId ?? null),
      part.map((item) => item.detail ?? null),
      part.map((item) => item.skipReason ?? null),
    ]);
  }
  tx.wake(TOPICS.batches);
  return id;
}

/** The items as they were when the batch was stored. */
export function readAsStored(sql: Sql, batchId: number): Promise<NewBatchItem[]> {
  return sql.query(
    `select line, sheet, number, application_id, detail, case when skipped_by_check then skip_reason end as skip_reason
     from aq.batch_items where batch_id = $1 order by position`,
    [batchId],
  );
}
