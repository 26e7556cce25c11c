import type { Cause } from '../auth/cause.js';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import type { BatchItem, BatchKind } from '../entities/batch.js';

// Small enough that building one statement never holds up the node's other requests.
const ITEMS_PER_STATEMENT = 5_000;

export const NEWEST_ASSESSMENT = '(select coalesce(max(id), 0) from aq.student_assessments)';

export const UNKNOWN_NUMBER = 'There is no application with this number.';

const STORE_BATCH = `
  insert into aq.batches (kind, created_by, note, item_count, locations, file_name, finished_on, assessments_after)
  values ($1, $2, $3, $4, $5, $6, case when $4 = 0 then now() end, ${NEWEST_ASSESSMENT}) returning id`;

// A mistyped number must not hit an application that is submitted before its turn comes.
const STORE_ITEMS = `
  insert into aq.batch_items (batch_id, position, line, number, application_id, detail, skip_reason)
  select currval('aq.batches_id_seq'), $1 + place, line, number,
         case when application_id <= newest then application_id end, detail,
         case when application_id > newest then '${UNKNOWN_NUMBER}' else skip_reason end
  from unnest($2::int[], $3::text[], $4::bigint[], $5::text[], $6::text[])
         with ordinality as item (line, number, application_id, detail, skip_reason, place),
       (select coalesce(max(id), 0) as newest from aq.applications offset 0) as known`;

export type NewBatchItem = Pick<BatchItem, 'line'> &
  Partial<Pick<BatchItem, 'number' | 'applicationId' | 'detail' | 'skipReason'>>;

/** What a batch that came from a school's file also has. */
interface Upload {
  locations?: readonly string[];
  fileName?: string | null;
}

/** Stores a batch for the execution scheduler to apply, and returns its id. */
export async function storeBatch(
  tx: Transaction,
  kind: BatchKind,
  items: NewBatchItem[],
  { actor, reason = null }: Cause,
  { locations = [], fileName = null }: Upload = {},
): Promise<number> {
  const storing = tx.query<{ id: number }>(STORE_BATCH, [
    kind,
    actor,
    reason,
    items.length,
    locations.length > 0 ? locations : null,
    fileName,
  ]);
  for (let stored = 0; stored < items.length; stored += ITEMS_PER_STATEMENT) {
    const part = items.slice(stored, stored + ITEMS_PER_STATEMENT);
    await tx.query(STORE_ITEMS, [
      stored,
      part.map((item) => item.line),
      part.map((item) => item.number ?? null),
      part.map((item) => item.applicationId ?? null),
      part.map((item) => item.detail ?? null),
      part.map((item) => item.skipReason ?? null),
    ]);
  }
  tx.wake(TOPICS.batches);
  const [{ id }] = (await storing) as [{ id: number }];
  return id;
}
