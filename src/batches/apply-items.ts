import { CreatedForBatches } from '../assessments/create-assessments.js';
import type { Actor } from '../auth/caller.js';
import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import type { Batch, BatchItem } from '../entities/batch.js';
import { noteBatchSize } from '../entities/portions.js';
import type { Refusal } from '../errors/errors.js';
import { takeInputs } from './batch-inputs.js';
import type { BatchMeans } from './batch-work.js';
import { UNKNOWN_NUMBER } from './store-batch.js';

export type Item = Pick<BatchItem, 'position' | 'applicationId' | 'detail' | 'skipReason'>;

const NOTE_OUTCOMES = `
  update aq.batch_items
  set skip_reason = reason, detail = new_detail,
      application_id = coalesce(created_id, application_id), number = coalesce(created_number, number)
  from unnest($2::int[], $3::text[], $4::bigint[], $5::text[], $6::text[])
    as outcome (place, reason, created_id, created_number, new_detail)
  where batch_id = $1 and ${sameKey('position', 'place')}`;

/** Does the batch's work for each item, or gives the item the reason why it is skipped. */
export async function applyItems(
  tx: Transaction,
  { works, dataKey }: BatchMeans,
  batch: Batch,
  items: Item[],
): Promise<void> {
  const work = works[batch.kind];
  const open = items.filter((item) => item.skipReason === null);
  if (open.length === 0) return;
  noteBatchSize(tx, open.length);
  const positions = open.map(({ position }) => position);
  const inputs = work.hasInputs && (await takeInputs(tx, dataKey, batch.id, positions));
  const created = tx.own(CreatedForBatches);
  const countBefore = created.count;
  const outcomes = await work.apply(
    tx,
    { caller: ordererOf(batch), dataKey, note: batch.note, partOf: { batchId: batch.id } },
    open.map((item) => ({ ...item, input: inputs?.get(item.position) })),
  );
  const noted = open.flatMap((item, index) => {
    const { refusal, createdId = null, detail = item.detail } = outcomes[index] ?? {};
    if (refusal) item.skipReason = reasonOf(refusal, item);
    return refusal || createdId || detail !== item.detail ? { ...item, createdId, detail } : [];
  });
  if (noted.length > 0) {
    tx.send(NOTE_OUTCOMES, [
      batch.id,
      noted.map(({ position }) => position),
      noted.map(({ skipReason }) => skipReason),
      noted.map(({ createdId }) => createdId),
      noted.map(({ createdId }) => (createdId ? numberOf(createdId) : null)),
      noted.map(({ detail }) => detail),
    ]);
  }
  tx.send('update aq.batches set assessment_count = assessment_count + $2 where id = $1', [
    batch.id,
    created.count - countBefore,
  ]);
}

/**
 * The batch does not store roles, which were checked when it was ordered, so its items run as the
 * school or as the ministry. The rest of an action's rule is checked when each item is applied.
 */
function ordererOf({ createdBy: subject, locations }: Batch): Actor {
  return { subject, roles: [locations ? 'institution' : 'ministry'], locations: locations ?? [] };
}

function reasonOf({ code, message }: Refusal, { applicationId }: Item): string {
  return code === 'NOT_FOUND' && applicationId !== null ? UNKNOWN_NUMBER : message;
}
