import { isLockHeld, isOutage } from './outage.js';

/** Long enough for an ordinary transaction to end, and short enough that nobody notices. */
export const BATCH_LOCK_WAIT_MS = 100;
/** PostgreSQL reads zero as no limit. */
const NO_LOCK_WAIT_MS = 1;

/**
 * Acts on the items together and, if that fails, on each half, until every item that fails stands
 * alone. Returns those with their errors. An item whose row is held elsewhere is such a failure,
 * provided that `act` waits no longer than `lockWaitMs` for a lock. An outage fails them all at once.
 */
export async function isolateFailures<Item>(
  items: readonly Item[],
  act: (items: Item[], lockWaitMs: number) => Promise<unknown>,
  lockWaitMs = BATCH_LOCK_WAIT_MS,
): Promise<Map<Item, unknown>> {
  try {
    if (items.length > 0) await act([...items], lockWaitMs);
    return new Map();
  } catch (error) {
    if (items.length === 1 || (isOutage(error) && !isLockHeld(error))) {
      return new Map(items.map((item) => [item, error]));
    }
    // The whole batch has waited for the lock already, so its parts need not.
    const waitMs = isLockHeld(error) ? NO_LOCK_WAIT_MS : lockWaitMs;
    const half = items.length >> 1;
    const first = await isolateFailures(items.slice(0, half), act, waitMs);
    return new Map([...first, ...(await isolateFailures(items.slice(half), act, waitMs))]);
  }
}
