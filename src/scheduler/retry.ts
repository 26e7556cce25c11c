import { reconcile } from '../assessments/retries/reconcile.js';
import { carryOutRetries } from '../assessments/retries/requested-retries.js';
import { reportParked, reportUnserved, requeueLost } from '../assessments/retries/requeue.js';
import { RetryRun, type RetryOptions } from '../assessments/retries/retry-run.js';
import { isLockTimeout } from '../database/outage.js';
import { fillPolicyVersions } from '../policies/fill-policy-versions.js';
import { RETRY_SCHEDULER } from '../workflow-contract/names.js';
import type { Duty } from './scheduler.js';

const LOCKED_RETRY_MS = 1_000;

type Part = (run: RetryRun) => Promise<number>;

// The parts that need no engine come first, so that they are done while it is down.
const PARTS: Part[] = [
  requeueLost,
  reportParked,
  reportUnserved,
  carryOutRetries,
  reconcile,
  fillPolicyVersions,
];

/**
 * Finds assessments that are lost or stuck, and retries or reports them. Each part takes locks only
 * to write, after it has read and has asked the engine.
 */
export function retryDuty(options: RetryOptions, schedule: string): Duty {
  async function runParts(parts: Part[]): Promise<{ handled: number; metLockedRow: boolean }> {
    const run = new RetryRun(options);
    let handled = 0;
    for (const part of parts) handled += await part(run);
    for (const error of run.failures) if (!isLockTimeout(error)) throw error;
    return { handled, metLockedRow: run.failures.length > 0 };
  }

  return {
    name: RETRY_SCHEDULER,
    schedule,
    async run() {
      const { handled, metLockedRow } = await runParts(PARTS);
      return { handled, needs: metLockedRow ? ['requested'] : [] };
    },
    followUps: {
      // Someone is waiting for a retry that they asked for. The other parts can wait for a tick.
      requested: {
        async run() {
          const { handled, metLockedRow } = await runParts([carryOutRetries]);
          return { handled, againInMs: metLockedRow ? LOCKED_RETRY_MS : undefined };
        },
      },
    },
  };
}
