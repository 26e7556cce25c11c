import { fillPolicyVersions, reconcile } from '../assessments/retries/reconcile.js';
import { carryOutRetries } from '../assessments/retries/requested-retries.js';
import { reportUnserved, requeueLost } from '../assessments/retries/requeue.js';
import type { RetryRun } from '../assessments/retries/retry-run.js';
import { RETRY_SCHEDULER } from '../workflow-names.js';
import type { Duty } from './scheduler.js';

/** Each part reads, asks the engine, and only then writes under the lock. */
export function retryDuty(options: Omit<RetryRun, 'underLock'>, schedule: string): Duty {
  return {
    name: RETRY_SCHEDULER,
    schedule,
    async run(underLock) {
      const run = { ...options, underLock };
      let handled = 0;
      // The parts that need no engine come first, so that they are done while it is down.
      const parts = [requeueLost, reportUnserved, carryOutRetries, reconcile, fillPolicyVersions];
      for (const part of parts) handled += await part(run);
      return { handled };
    },
  };
}
