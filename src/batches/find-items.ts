import {
  checkPageRequest,
  pageOf,
  type Page,
  type PageRequest,
} from '../applications/reads/pages.js';
import type { Lookup, Reader } from '../applications/reads/reader.js';
import { BatchOutcome, type Batch, type BatchItem } from '../entities/batch.js';
import { DEFERRED_ITEMS } from '../jobs/batch-item-jobs.js';

export type ItemWithOutcome = BatchItem & {
  outcome: BatchOutcome;
  /** Why the item was deferred to a job, if it is still waiting for that job. */
  deferralCause: string | null;
};

interface ItemRange {
  batchId: number;
  after: number;
  reached: number;
  /** Null for items with any outcome. */
  outcome: BatchOutcome | null;
  count: number;
}

// An item's row does not say that it was applied. That follows from the batch's `reached_count`.
// The bounds on the position let a filtered page skip the items that cannot match.
const ITEMS_IN_RANGE = `
  select place, item.*
  from unnest($1::bigint[], $2::bigint[], $3::int[], $4::text[], $5::int[])
    with ordinality as asked (id, after, reached, outcome, count, place),
  lateral (
    select * from (
      select item.*, deferred.cause as deferral_cause,
             case when skip_reason is not null then 'SKIPPED'
                  when item.position > reached or deferred.cause is not null then 'PENDING'
                  else 'APPLIED' end as outcome
      from aq.batch_items as item left join lateral (
        select cause from ${DEFERRED_ITEMS} as deferred
        where batch_id = item.batch_id and position = item.position limit 1
      ) as deferred on true
      where batch_id = asked.id
        and item.position > greatest(asked.after, case when asked.outcome = 'PENDING' then least(
          reached, (select min(position) - 1 from ${DEFERRED_ITEMS} as deferred where batch_id = asked.id)) end)
        and item.position <= case when asked.outcome = 'APPLIED' then reached else 2147483647 end
    ) as item
    where asked.outcome is null or asked.outcome = item.outcome
    order by position limit asked.count
  ) as item`;

const itemsInRange: Lookup<ItemWithOutcome[], ItemRange> = {
  keyedBy: 'other',
  async fetch({ sql }, ranges) {
    const rows = await sql.query<ItemWithOutcome & { place: number }>(
      ITEMS_IN_RANGE,
      (['batchId', 'after', 'reached', 'outcome', 'count'] as const).map((name) =>
        ranges.map((range) => range[name]),
      ),
    );
    const groups = ranges.map((range): [ItemRange, ItemWithOutcome[]] => [range, []]);
    for (const row of rows) groups[row.place - 1]?.[1].push(row);
    return new Map(groups);
  },
};

/** The items of many batches share one statement. */
export async function readItems(
  read: Reader,
  { id, reachedCount }: Batch,
  after: string | null | undefined,
  outcome: BatchOutcome | null,
  count: number,
): Promise<ItemWithOutcome[]> {
  const from = checkPageRequest({ first: 0, after }) ?? 0;
  const range = { batchId: id, after: from, reached: reachedCount, outcome, count };
  return (await read.load(itemsInRange, range)) ?? [];
}

export async function findItems(
  read: Reader,
  batch: Batch,
  request: PageRequest,
  outcome: BatchOutcome | null = null,
): Promise<Page<ItemWithOutcome>> {
  checkPageRequest(request);
  const items = await readItems(read, batch, request.after, outcome, request.first + 1);
  return pageOf(items, request, 'position');
}
