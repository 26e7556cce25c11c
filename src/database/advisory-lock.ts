import type { Transaction } from './transaction.js';

/**
 * Holds back the transaction's later statements until it has the named lock, which it keeps to its
 * end. Session locks would break behind a pooler.
 */
export function takeAdvisoryLock(tx: Transaction, name: string): void {
  tx.send('select pg_advisory_xact_lock(hashtextextended($1, 0))', [`aq:${name}`]);
}

/** The same lock, shared with others who do this. They queue behind anyone who waits to have it alone. */
export function shareAdvisoryLock(tx: Transaction, name: string): void {
  tx.send('select pg_advisory_xact_lock_shared(hashtextextended($1, 0))', [`aq:${name}`]);
}

/** Runs work in a transaction that holds an advisory lock. */
export type UnderLock = <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>;
