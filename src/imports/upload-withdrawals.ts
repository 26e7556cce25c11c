import { once, type Request } from '../applications/idempotency.js';
import { locationsOf, notFound } from '../auth/access.js';
import { storeBatch, type NewBatchItem } from '../batches/store-batch.js';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Database } from '../database/database.js';
import type { Transaction } from '../database/transaction.js';
import { BatchKind } from '../entities/batch.js';
import { checkName } from '../input/checks.js';
import { reviewWithdrawals, type Review } from './review-withdrawals.js';
import { settleDates } from './settle-dates.js';
import { readWithdrawalFile } from './withdrawal-file/read-withdrawal-file.js';
import { receiptOf, type Findings, type WithdrawalReceipt } from './withdrawal-receipt.js';

/** Carries a refused file's review out of the transaction, which then leaves nothing behind. */
class RefusedFile extends Error {
  constructor(readonly review: Review) {
    super('The file has errors.');
  }
}

interface Upload {
  content: string;
  fileName: string | null;
  dryRun: boolean;
}

export async function uploadWithdrawals(
  database: Database,
  request: Request,
  { content, fileName, dryRun }: Upload,
): Promise<WithdrawalReceipt> {
  if (fileName !== null) checkName('fileName', fileName);
  const { caller } = request;
  const locations = locationsOf(caller).toSorted();
  const file = await settleDates(database, locations, await readWithdrawalFile(content));
  const receipt = (findings: Findings, batchId: number | null): Promise<WithdrawalReceipt> =>
    receiptOf(database, file, locations, findings, batchId);
  if (dryRun)
    return receipt(await database.transaction((tx) => reviewWithdrawals(tx, request, file)), null);
  try {
    const { items, batchId } = await database.transaction(async (tx) => {
      let items: NewBatchItem[] | undefined;
      const batchId = await once(tx, request, 'uploadWithdrawals', content, async () => {
        // An upload must see the lines that the one before it accepted.
        for (const code of locations) takeAdvisoryLock(tx, `upload:${code}`);
        const reviewed = await reviewWithdrawals(tx, request, file);
        if (reviewed.errors.length > 0) throw new RefusedFile(reviewed);
        items = reviewed.items;
        const about = reviewed.locations.length > 0 ? reviewed.locations : locations;
        return storeBatch(
          tx,
          BatchKind.WITHDRAWAL,
          items,
          { actor: caller.subject },
          { locations: about, fileName },
        );
      });
      if (!items) await requireLocationsOf(tx, batchId, locations);
      // Only accepted lines have a date, so this gives the first answer again.
      items ??= await tx.query<NewBatchItem>(
        `select line, number, detail, case when detail is null then skip_reason end as skip_reason
         from aq.batch_items where batch_id = $1 order by position`,
        [batchId],
      );
      return { items, batchId };
    });
    return await receipt({ items, errors: [] }, batchId);
  } catch (error) {
    if (error instanceof RefusedFile) return receipt(error.review, null);
    throw error;
  }
}

/** A repeat gives the receipt again, which someone who has since left the school may not read. */
async function requireLocationsOf(tx: Transaction, batchId: number, held: string[]): Promise<void> {
  const elsewhere = await tx.query('select from aq.batches where id = $1 and not locations <@ $2', [
    batchId,
    held,
  ]);
  if (elsewhere.length > 0) throw notFound('upload');
}
