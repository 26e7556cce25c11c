import { setTimeout as delay } from 'node:timers/promises';
import type pg from 'pg';
import { codeOf, messageOf, Refusal } from '../errors/errors.js';
import { STATEMENT_TIMEOUT_MS } from './session-settings.js';

const QUERY_CANCELED = '57014';
/** Our clock and the server's need not run at quite the same rate. */
const CLOCK_MARGIN_MS = 1_000;

// Connection exceptions, a refused login, lack of resources, operator intervention, a read-only
// standby, the server ending an idle transaction, and a database that is in another era or has been
// dropped for a restore.
const OUTAGE_STATES = /^(08...|28...|53...|57P0.|25006|25P03|AQERA|3[DF]000)$/;
const SOCKET_ERRORS = /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOENT|ENOTFOUND|EAI_AGAIN|E\w+UNREACH)$/;
// pg and knex report these without a code.
const DRIVER_MESSAGES = [
  'Connection terminated',
  'Connection ended',
  'not queryable',
  'timeout expired',
  'after calling end on the pool',
  'timeout exceeded when trying to connect',
  'Query read timeout',
  'Timeout acquiring a connection',
];

/** Whether the database or the engine is at fault, rather than the work that was asked of it. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Refusal) return error.code === 'UNAVAILABLE';
  if (isLockTimeout(error)) return true;
  const code = codeOf(error);
  if (typeof code === 'string') return OUTAGE_STATES.test(code) || SOCKET_ERRORS.test(code);
  return DRIVER_MESSAGES.some((part) => messageOf(error).includes(part));
}

/** Whether a connection failed before any server answered. */
export function isUnreachable(error: unknown): boolean {
  const code = String(codeOf(error));
  return (
    (SOCKET_ERRORS.test(code) && code !== 'ECONNRESET') || messageOf(error) === 'timeout expired'
  );
}

/** Whether pg gave up waiting for a statement's answer. */
export function isUnanswered(error: unknown): boolean {
  return messageOf(error) === 'Query read timeout';
}

/** Whether the work failed on a deadlock or a version conflict, and so may be run again. */
export function isContention(error: unknown): boolean {
  const code = codeOf(error);
  return code === '40P01' || code === '40001';
}

/** Whether a migration has changed the columns that a statement had when it was prepared. */
export function isStalePlan(error: unknown): boolean {
  return (
    codeOf(error) === '0A000' && (error as pg.DatabaseError).routine === 'RevalidateCachedQuery'
  );
}

/** Makes an error that `isContention` recognizes, for work whose data has changed since it was read. */
export function conflict(message: string): Error {
  return Object.assign(new Error(message), { code: '40001' });
}

/**
 * Whether the work timed out waiting for a lock. A cancellation counts too, because PostgreSQL
 * reports one when the lock timeout fires just as one wait ends and the next begins.
 */
export function isLockTimeout(error: unknown): boolean {
  const code = codeOf(error);
  return code === '55P03' || code === QUERY_CANCELED;
}

/**
 * Gives a statement timeout a code of its own, so that slow work is not taken for a lock timeout
 * and retried for ever. PostgreSQL uses one code for all cancellations and translates its messages,
 * so only the time since `sentAt`, a reading of `performance.now()`, tells them apart.
 */
export function markStatementTimeout(error: Error | null, sentAt: number): void {
  const isOverdue = performance.now() - sentAt > STATEMENT_TIMEOUT_MS - CLOCK_MARGIN_MS;
  if (error && isOverdue && codeOf(error) === QUERY_CANCELED)
    Object.assign(error, { code: 'STATEMENT_TIMEOUT' });
}

/** Tries again until the database is back, for work that has no caller to tell. */
export async function outlastOutage<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error) || signal.aborted) throw error;
      await delay(500);
    }
  }
}
