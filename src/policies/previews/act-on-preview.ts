import type { Sql } from '../../database/connection.js';
import type { Transaction } from '../../database/transaction.js';
import type { ModelLibrary } from '../../engine/engine.js';
import { PolicyPreview } from '../../entities/policy-preview.js';
import { Refusal } from '../../errors/errors.js';
import { readRelease } from '../releases.js';
import { haveSameFiles } from '../rule-changes.js';
import { readPolicy } from '../set-policy.js';
import { findOutdated } from './find-outdated.js';
import { readPreview } from './start-preview.js';

/**
 * Hands `reassess` the applications that a preview's files may award differently, and returns the batch
 * that it makes. A repeat returns the same batch.
 */
export async function actOnPreview(
  tx: Transaction,
  library: ModelLibrary,
  id: number,
  reassess: (applicationIds: number[]) => Promise<number>,
): Promise<number> {
  const preview = await readPreview(tx, id, { lock: true });
  if (preview.batchId !== null) return preview.batchId;
  const obstacle = await whyNotReassessed(tx, preview);
  if (obstacle) throw new Refusal('INVALID_STATE', obstacle);
  const batchId = await reassess(await findOutdated(tx, library, preview));
  tx.update(PolicyPreview, { id }, { batchId });
  return batchId;
}

export async function whyNotReassessed(
  sql: Sql,
  preview: PolicyPreview,
): Promise<string | undefined> {
  if (!preview.finishedOn) return 'The preview has not finished.';
  if (preview.cancelledOn || preview.failure)
    return 'The preview did not go through the whole year.';
  const policy = await readPolicy(sql, preview.programYear);
  const release = policy && (await readRelease(sql, policy));
  return release && haveSameFiles(release, preview)
    ? undefined
    : 'The previewed files are not the release in force. Deploy them first, or preview again.';
}
