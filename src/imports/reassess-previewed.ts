import type { Cause } from '../auth/cause.js';
import { storeBatch } from '../batches/store-batch.js';
import type { Transaction } from '../database/transaction.js';
import type { ModelLibrary } from '../engine/engine.js';
import { numberOf } from '../entities/application-number.js';
import { BatchKind } from '../entities/batch.js';
import { actOnPreview } from '../policies/previews/act-on-preview.js';
import { audit, checkNote } from '../records/record.js';

export function reassessPreviewed(
  tx: Transaction,
  library: ModelLibrary,
  previewId: number,
  cause: Cause,
): Promise<number> {
  checkNote(cause);
  return actOnPreview(tx, library, previewId, async (applicationIds) => {
    const items = applicationIds.map((applicationId, index) => ({
      line: index + 1,
      number: numberOf(applicationId),
      applicationId,
    }));
    const id = await storeBatch(tx, BatchKind.REASSESSMENT, items, cause);
    audit(tx, 'reassessPreviewed', `batch ${id}`, cause);
    return id;
  });
}
