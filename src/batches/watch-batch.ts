import { setTimeout as delay } from 'node:timers/promises';
import { batchById } from '../applications/reads/lookups.js';
import type { Reader } from '../applications/reads/reader.js';
import { outlastOutage } from '../database/outage.js';
import type { Batch } from '../entities/batch.js';

// Polling is enough, since it reads one row and nobody reads a progress bar faster than this.
const INTERVAL_MS = 100;
const SLOWEST_INTERVAL_MS = 1_000;

/** Yields the batch at once, and again whenever it has progressed, until it is finished. */
export async function* watchBatch(
  read: Reader,
  first: Batch,
  signal: AbortSignal,
): AsyncGenerator<Batch, void> {
  let batch = first;
  yield batch;
  for (let wait = INTERVAL_MS; batch.finishedOn === null && !signal.aborted;) {
    await delay(wait);
    const next = (await outlastOutage(signal, () => read.load(batchById, first.id))) ?? batch;
    const hasMoved = next.doneCount !== batch.doneCount;
    wait = hasMoved ? INTERVAL_MS : Math.min(2 * wait, SLOWEST_INTERVAL_MS);
    if (hasMoved) yield (batch = next);
  }
}
