import { BATCH_ACTIONS } from '../applications/catalog.js';
import { runAction } from '../applications/run-action.js';
import { CreatedForBatches } from '../assessments/create-assessments.js';
import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import type { Batch, BatchItem } from '../entities/batch.js';
import { UNKNOWN_NUMBER } from './store-batch.js';

export type Item = Pick<BatchItem, 'position' | 'applicationId' | 'detail' | 'skipReason'>;

/** Takes the batch's action on each item's application, or gives the item the reason why it is skipped. */
export async function applyItems(tx: Transaction, batch: Batch, items: Item[]): Promise<void> {
  const { action, inputOf } = BATCH_ACTIONS[batch.kind];
  // The roles were checked when the batch was ordered. The rest of the rule is checked now, item by item.
  const caller = { subject: batch.createdBy, roles: action.who, locations: batch.locations ?? [] };
  const open = items.filter((item) => item.skipReason === null);
  const orders = open.map((item) => ({
    id: item.applicationId ?? 0,
    input: inputOf?.(item.detail),
  }));
  const created = tx.own(CreatedForBatches);
  const countBefore = created.count;
  const outcomes = await runAction(
    tx,
    action,
    { caller, note: batch.note, partOf: { batchId: batch.id } },
    orders,
  );
  for (const [index, item] of open.entries()) {
    const refusal = outcomes[index]?.refusal;
    if (refusal) item.skipReason = refusal.code === 'NOT_FOUND' ? UNKNOWN_NUMBER : refusal.message;
  }
  const skipped = open.filter((item) => item.skipReason !== null);
  if (skipped.length > 0) {
    tx.send(
      `update aq.batch_items set skip_reason = reason
       from unnest($2::int[], $3::text[]) as skipped (place, reason)
       where batch_id = $1 and ${sameKey('position', 'place')}`,
      [batch.id, skipped.map((item) => item.position), skipped.map((item) => item.skipReason)],
    );
  }
  tx.send('update aq.batches set assessment_count = assessment_count + $2 where id = $1', [
    batch.id,
    created.count - countBefore,
  ]);
}
