import { setTimeout as delay } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { isolateFailures } from '../../database/isolate-failures.js';
import { isLockTimeout } from '../../database/outage.js';
import { Refusal } from '../../errors/errors.js';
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
  findLocked?: (calls: Call[]) => Promise<Call[]>,
): (call: Call) => Promise<Result> {
  async function runAlone(call: Call): Promise<Result> {
    return Steps.run(runtime, async (steps) => (await prepare(steps, [call]))(call));
  }

  async function run(calls: readonly Call[]): Promise<(Promise<Result> | Result | Error)[]> {
    const results = new Map<Call, Result | Error>();
    async function commit(part: Call[], lockWaitMs: number): Promise<void> {
      const left = part.filter((call) => !results.has(call));
      if (left.length === 0) return;
      const slice = await Steps.run(
        runtime,
        async (steps) => takeSlice(left, await prepare(steps, left)),
        { lockWaitMs },
      );
      slice.forEach((result, call) => results.set(call, result));
      return commit(left, lockWaitMs);
    }
    const failures = await isolateFailures(calls, commit, { findLocked });
    return calls.map((call) => {
      if (results.has(call)) return results.get(call) as Result | Error;
      // A call that needs a locked row waits for it by itself, while the others are answered.
      return isLockTimeout(failures.get(call)) ? runAlone(call) : (failures.get(call) as Error);
    });
  }

  let running: Promise<unknown> = Promise.resolve();
  const loader = new DataLoader<Call, Promise<Result> | Result>((calls) => (running = run(calls)), {
    cache: false,
    maxBatchSize: BATCH_SIZE,
    batchScheduleFn: (dispatch) =>
      void Promise.race([running, delay(SLOW_BATCH_MS)]).then(() => setImmediate(dispatch)),
  });
  return async (call) => await loader.load(call);
}

function takeSlice<Call, Result>(
  calls: readonly Call[],
  take: (call: Call) => Result,
): Map<Call, Result | Error> {
  const results = new Map<Call, Result | Error>();
  const endsAt = performance.now() + TIME_SLICE_MS;
  for (const call of calls) {
    try {
      results.set(call, take(call));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.set(call, error);
    }
    if (performance.now() > endsAt) break;
  }
  return results;
}
