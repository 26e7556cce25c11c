import {
  checkPageRequest,
  type Page,
  pageOf,
  type PageRequest,
} from '../applications/reads/pages.js';
import type { Lookup, Reader } from '../applications/reads/reader.js';
import { type Batch, type BatchItem, BatchOutcome } from '../entities/batch.js';

type ItemWithOutcome = BatchItem & { outcome: BatchOutcome };

interface ItemRange {
  batchId: number;
  after: number;
  upTo: number;
  /** Null for items of either kind. */
  skipped: boolean | null;
  count: number;
}

const itemsInRange: Lookup<BatchItem[], ItemRange> = {
  keyedBy: 'other',
  async fetch({ sql }, ranges) {
    const rows = await sql.query<BatchItem & { place: number }>(
      `select place, item.*
       from unnest($1::bigint[], $2::bigint[], $3::int[], $4::boolean[], $5::int[])
         with ordinality as asked (id, after, up_to, skipped, count, place),
       lateral (
         select * from aq.batch_items
         where batch_id = asked.id and position > asked.after and position <= up_to
           and (skipped is null or skipped = (skip_reason is not null))
         order by position limit asked.count
       ) as item`,
      (['batchId', 'after', 'upTo', 'skipped', 'count'] as const).map((name) =>
        ranges.map((range) => range[name]),
      ),
    );
    const groups = ranges.map((range): [ItemRange, BatchItem[]] => [range, []]);
    for (const row of rows) groups[row.place - 1]?.[1].push(row);
    return new Map(groups);
  },
};

/** A page of a batch's items. The pages of many batches share one statement. */
export async function findItems(
  read: Reader,
  { id, doneCount, itemCount }: Batch,
  request: PageRequest,
  outcome: BatchOutcome | null | undefined,
): Promise<Page<ItemWithOutcome>> {
  const cursor = checkPageRequest(request) ?? 0;
  const items = await read.load(itemsInRange, {
    batchId: id,
    after: outcome === BatchOutcome.PENDING ? Math.max(cursor, doneCount) : cursor,
    upTo: outcome === BatchOutcome.APPLIED ? doneCount : itemCount,
    skipped: outcome ? outcome === BatchOutcome.SKIPPED : null,
    count: request.first + 1,
  });
  const rows = (items ?? []).map((item) => ({ ...item, outcome: outcomeOf(item, doneCount) }));
  return pageOf(rows, request, 'position');
}

/** An item that is applied is never written again: its batch's count says that it is done. */
function outcomeOf({ skipReason, position }: BatchItem, doneCount: number): BatchOutcome {
  if (skipReason !== null) return BatchOutcome.SKIPPED;
  return position <= doneCount ? BatchOutcome.APPLIED : BatchOutcome.PENDING;
}
