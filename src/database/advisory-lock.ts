import { LOCK_PATIENCE_MS, type Database } from './database.js';
import type { Transaction } from './transaction.js';

function lockEach(lock: string): (tx: Transaction, ...names: string[]) => void {
  const statement = `select ${lock}(hashtextextended('aq:' || name, 0)) from unnest($1::text[]) as name`;
  return (tx, ...names) => {
    if (names.length > 0) tx.send(statement, [[...new Set(names)].sort()]);
  };
}

/**
 * Holds back the transaction's later statements until it has the named locks, which it keeps to its
 * end. Session locks would break behind a pooler.
 */
export const takeAdvisoryLock = lockEach('pg_advisory_xact_lock');

/** The same locks, shared with others who do this. They queue behind anyone who waits to have one alone. */
export const shareAdvisoryLock = lockEach('pg_advisory_xact_lock_shared');

/** It waits for the lock rather than tries it, since the holder may have looked for work too early. */
export function underAdvisoryLock<T>(
  database: Database,
  name: string,
  work: (tx: Transaction) => Promise<T> | T,
): Promise<T> {
  return database.tryTransaction(LOCK_PATIENCE_MS, (tx) => {
    takeAdvisoryLock(tx, name);
    return work(tx);
  });
}

/** A check that only reports reads `unlocked`, so that it holds up nobody however much it reads. */
export type Locking = 'locked' | 'unlocked';
