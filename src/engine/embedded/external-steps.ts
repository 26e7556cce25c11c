import { setTimeout as delay } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { isOutage } from '../../database/outage.js';
import { Refusal } from '../../errors.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';

const BATCH_SIZE = 250;
// A batch this old no longer keeps the next from starting beside it.
const SLOW_BATCH_MS = 50;
// Steps are pure computation, so a transaction takes no more of them after this long.
const TIME_SLICE_MS = 25;

/** Reads what the calls need, and returns the function that takes one call's steps. */
type Prepare<Call, Result> = (
  steps: Steps,
  calls: readonly Call[],
) => Promise<(call: Call) => Result>;

/**
 * Lets the calls that arrive during one transaction share the next. Each still succeeds or fails
 * alone, provided that it throws any Refusal before it changes anything.
 */
export function shareTransactions<Call, Result>(
  runtime: Runtime,
  prepare: Prepare<Call, Result>,
): (call: Call) => Promise<Result> {
  async function run(calls: readonly Call[]): Promise<(Result | Error)[]> {
    if (calls.length === 0) return [];
    let results: (Result | Error)[];
    try {
      results = await Steps.run(runtime, async (steps) =>
        takeSlice(calls, await prepare(steps, calls)),
      );
    } catch (error) {
      if (calls.length === 1 || isOutage(error)) return calls.map(() => error as Error);
      results = await run(calls.slice(0, calls.length >> 1));
    }
    return [...results, ...(await run(calls.slice(results.length)))];
  }

  let running: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader<Call, Result>((calls) => (running = run(calls)), {
    cache: false,
    maxBatchSize: BATCH_SIZE,
    batchScheduleFn: (dispatch) =>
      void Promise.race([running, delay(SLOW_BATCH_MS)]).then(() => setImmediate(dispatch)),
  });
  return (call) => loader.load(call);
}

function takeSlice<Call, Result>(
  calls: readonly Call[],
  take: (call: Call) => Result,
): (Result | Error)[] {
  const results: (Result | Error)[] = [];
  const endsAt = performance.now() + TIME_SLICE_MS;
  for (const call of calls) {
    try {
      results.push(take(call));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.push(error);
    }
    if (performance.now() > endsAt) break;
  }
  return results;
}
