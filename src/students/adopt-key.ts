import type { DataKey } from '../auth/data-key.js';
import { underAdvisoryLock } from '../database/advisory-lock.js';
import type { Sql } from '../database/connection.js';
import type { Database } from '../database/database.js';
import { isLockTimeout } from '../database/outage.js';
import type { Transaction } from '../database/transaction.js';
import { UsageError } from '../errors/errors.js';
import { DATA_KEY_LOCK, readCheckValue } from './key-in-force.js';

const ROWS_AT_ONCE = 2_000;
const WRONG_KEY =
  'DATA_KEY (or data-key in DATA_DIR) is not the key that this database is encrypted with. ' +
  'Give that key, or give it as OLD_DATA_KEY to change to the new one.';

type Open = (stored: Buffer) => Buffer;

/** Returns the key that the data is encrypted with, or undefined if it is not yet encrypted. */
export async function requireKey(sql: Sql, keys: DataKey[]): Promise<DataKey | undefined> {
  const migrated = await sql.query(`select where to_regclass('aq.data_key') is not null`);
  const checkValue = migrated.length > 0 ? await readCheckValue(sql) : null;
  if (!checkValue) return undefined;
  const fitting = keys.find((key) => key.checkValue.equals(checkValue));
  if (!fitting) throw new UsageError(WRONG_KEY);
  return fitting;
}

/**
 * Encrypts with `key` whatever is plain, or under one of `oldKeys`. It is one transaction, so the
 * data is never under two keys, and an interruption leaves it as it was.
 */
export async function adoptKey(
  database: Database,
  key: DataKey,
  oldKeys: DataKey[],
): Promise<void> {
  const keys = [key, ...oldKeys];
  while ((await requireKey(database, keys)) !== key) {
    try {
      await underAdvisoryLock(database, DATA_KEY_LOCK, async (tx) => {
        const previous = await requireKey(tx, keys);
        if (previous === key) return;
        const open: Open = (stored) => previous?.open(stored) ?? stored;
        for (const table of ['aq.sins', 'aq.student_sins']) await convertSins(tx, table, open, key);
        await reseal(tx, 'aq.idempotency_keys', 'sealed_fingerprint', open, key);
        await reseal(tx, 'aq.batch_inputs', 'sealed_input', open, key);
        tx.send('update aq.data_key set check_value = $1', [key.checkValue]);
      });
    } catch (error) {
      // Another node is converting, which takes as long as the tables are large.
      if (!isLockTimeout(error)) throw error;
    }
  }
}

function convertSins(tx: Transaction, table: string, open: Open, key: DataKey): Promise<void> {
  return inChunks(tx, table, 'sealed', (places, stored) => {
    const sins = stored.map(open);
    return tx.query(
      `update ${table} set sealed = decode(new.sealed, 'hex'), hash = decode(new.hash, 'hex')
       from unnest($1::tid[], $2::text[], $3::text[]) as new (place, sealed, hash)
       where ctid = any($1::tid[]) and ctid = place`,
      [
        places,
        sins.map((sin) => key.seal(sin).toString('hex')),
        sins.map((sin) => key.hash(sin).toString('hex')),
      ],
    );
  });
}

function reseal(
  tx: Transaction,
  table: string,
  column: string,
  open: Open,
  key: DataKey,
): Promise<void> {
  return inChunks(tx, table, column, (places, stored) =>
    tx.query(
      `update ${table} set ${column} = decode(sealed, 'hex')
       from unnest($1::tid[], $2::text[]) as new (place, sealed)
       where ctid = any($1::tid[]) and ctid = place`,
      [places, stored.map((value) => key.seal(open(value)).toString('hex'))],
    ),
  );
}

/**
 * Converts every row once. The cursor does not see the rows that the conversion writes, and a row keeps its
 * `ctid` until it is converted.
 */
async function inChunks(
  tx: Transaction,
  table: string,
  column: string,
  convert: (places: string[], stored: Buffer[]) => Promise<unknown>,
): Promise<void> {
  tx.send(
    `declare ${column} cursor for select ctid::text as place, ${column} as stored from ${table} for update`,
  );
  for (;;) {
    const rows = await tx.query<{ place: string; stored: Buffer }>(
      `fetch ${ROWS_AT_ONCE} from ${column}`,
    );
    if (rows.length === 0) return tx.send(`close ${column}`);
    await convert(
      rows.map(({ place }) => place),
      rows.map(({ stored }) => stored),
    );
  }
}
