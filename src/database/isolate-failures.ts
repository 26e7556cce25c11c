import { isLockTimeout, isOutage } from './outage.js';

/** Long enough for an ordinary transaction to end, and short enough that nobody notices. */
export const BATCH_LOCK_WAIT_MS = 100;
/** The shortest lock timeout, since PostgreSQL reads zero as no limit. */
export const NO_LOCK_WAIT_MS = 1;

/** The error of an item that was left out because its row is locked. `isLockTimeout` recognizes it. */
export const ROW_LOCKED = Object.assign(new Error('Another transaction has locked its row.'), {
  code: '55P03',
});

interface IsolationOptions<Item> {
  /** Finds the items whose rows are locked, without waiting. Halving finds any that it misses. */
  findLocked?: ((items: Item[]) => Promise<Item[]>) | undefined;
  /** Whether to ask `findLocked` before the first try, and not only after a wait for a lock. */
  expectLocked?: boolean;
}

/**
 * Acts on all the items together and, if that fails, on each half, until every failing item is alone.
 * Returns the failing items with their errors. An item whose row is locked counts as failing, provided that
 * `act` waits no longer than `lockWaitMs` for a lock. An outage fails a whole part without halving it.
 */
export async function isolateFailures<Item>(
  items: readonly Item[],
  act: (items: Item[], lockWaitMs: number) => Promise<unknown>,
  { findLocked, expectLocked = false }: IsolationOptions<Item> = {},
): Promise<Map<Item, unknown>> {
  const failures = new Map<Item, unknown>();

  async function leaveOutLocked(part: Item[]): Promise<Item[]> {
    try {
      for (const item of (await findLocked?.(part)) ?? []) failures.set(item, ROW_LOCKED);
    } catch (error) {
      for (const item of part) failures.set(item, error);
    }
    return part.filter((item) => !failures.has(item));
  }

  async function attempt(part: Item[], lockWaitMs: number): Promise<void> {
    try {
      if (part.length > 0) await act([...part], lockWaitMs);
    } catch (error) {
      if (part.length === 1 || (isOutage(error) && !isLockTimeout(error))) {
        return part.forEach((item) => failures.set(item, error));
      }
      const isFirstWait = isLockTimeout(error) && lockWaitMs > NO_LOCK_WAIT_MS;
      const free = isFirstWait ? await leaveOutLocked(part) : part;
      if (free.length < part.length) return attempt(free, lockWaitMs);
      // The whole batch has waited for the lock already, so its halves need not.
      const waitMs = isFirstWait ? NO_LOCK_WAIT_MS : lockWaitMs;
      const half = part.length >> 1;
      await attempt(part.slice(0, half), waitMs);
      await attempt(part.slice(half), waitMs);
    }
  }

  const looksFirst = expectLocked && items.length > 0;
  await attempt(looksFirst ? await leaveOutLocked([...items]) : [...items], BATCH_LOCK_WAIT_MS);
  return failures;
}
