import { LOCK_PATIENCE_MS, type Database } from './database.js';
import type { Transaction } from './transaction.js';

function lockEach(lock: string): (tx: Transaction, ...names: string[]) => void {
  const statement = `select ${lock}(hashtextextended('aq:' || name, 0)) from unnest($1::text[]) as name`;
  return (tx, ...names) => {
    if (names.length > 0) tx.send(statement, [[...new Set(names)].sort()]);
  };
}

/**
 * Takes the named locks until the transaction ends. Later statements wait for them, so the caller
 * need not. Session locks are not used, because they break behind a pooler.
 */
export const takeAdvisoryLock = lockEach('pg_advisory_xact_lock');

/** Takes the same locks in shared mode. It queues behind any transaction that waits for an exclusive lock. */
export const shareAdvisoryLock = lockEach('pg_advisory_xact_lock_shared');

/**
 * Runs `work` in a transaction that has the named lock. It waits for the lock and does not skip its
 * turn, since the transaction that has the lock may have started too early to see the newest rows.
 */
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

/** Whether a check locks the rows that it reads. One that only reports is `unlocked`, and blocks nobody. */
export type Locking = 'locked' | 'unlocked';
