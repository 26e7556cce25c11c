import { RETRY_SCHEDULER } from '../assessments/workflow.js';
import type { Sql } from '../database/connection.js';
import type { WorkflowEngine } from '../engine/engine.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { fillPolicyVersions, reconcile } from './reconcile.js';
import { reportUnserved, requeueLost } from './requeue.js';
import { carryOutRetries } from './requested-retries.js';
import type { Duty, UnderLock } from './scheduler.js';

interface RetryOptions {
  sql: Sql;
  jobs: JobQueue;
  engine: WorkflowEngine;
  /** How long a job may be missing or unserved before something is done about it. */
  retryAfterMs: number;
}

export interface RetryRun extends RetryOptions {
  underLock: UnderLock;
}

/** Each part reads, asks the engine, and only then writes under the lock. */
export function retryDuty(options: RetryOptions, schedule: string): Duty {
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
