import type { DataKey } from '../auth/data-key.js';
import { shareAdvisoryLock } from '../database/advisory-lock.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { Refusal } from '../errors/errors.js';

export const DATA_KEY_LOCK = 'data-key';

/** Null until the data has been encrypted for the first time. */
export async function readCheckValue(sql: Sql): Promise<Buffer | null> {
  const [row] = await sql.query<{ checkValue: Buffer | null }>(
    'select check_value from aq.data_key',
  );
  return row?.checkValue ?? null;
}

/**
 * Call this before reading or writing encrypted data. It keeps the data key from changing until
 * the transaction ends.
 */
export async function pinKey(tx: Transaction, key: DataKey): Promise<void> {
  shareAdvisoryLock(tx, DATA_KEY_LOCK);
  if ((await readCheckValue(tx))?.equals(key.checkValue)) return;
  throw new Refusal(
    'UNAVAILABLE',
    'The data key has changed, and this node is stopping. Try again.',
  );
}
