import { underAdvisoryLock } from '../../database/advisory-lock.js';
import type { Database } from '../../database/database.js';
import { isolateFailures } from '../../database/isolate-failures.js';
import { isLockTimeout, isOutage } from '../../database/outage.js';
import type { Transaction } from '../../database/transaction.js';
import type { WorkflowEngine } from '../../engine/engine.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import { RETRY_SCHEDULER } from '../../workflow-contract/names.js';
import { findLockedAssessments } from '../statuses/find-locked-assessments.js';
import { lockApplicationsOf } from '../statuses/lock-applications.js';

export interface RetryOptions {
  database: Database;
  jobs: JobQueue;
  engine: WorkflowEngine;
  /** How long a job may be missing or unserved before something is done about it. */
  retryAfterMs: number;
}

/** One run of the retry scheduler. An assessment that cannot be written blocks no other. */
export class RetryRun {
  /** Why assessments were passed over. They are found again by the next run. */
  readonly failures: unknown[] = [];

  constructor(readonly options: RetryOptions) {}

  /**
   * Lets `write` change the assessments, under the scheduler's lock and those of their applications, and
   * returns how many it changed. If `write` fails, it is called again with smaller parts of the list.
   */
  async write<Row extends { id: number }>(
    assessments: Row[],
    write: (tx: Transaction, assessments: Row[]) => Promise<number> | number,
  ): Promise<number> {
    const { database } = this.options;
    const idsOf = (rows: Row[]): number[] => rows.map(({ id }) => id);
    let changed = 0;
    const act = async (some: Row[], lockWaitMs: number): Promise<void> => {
      changed += await underAdvisoryLock(database, RETRY_SCHEDULER, async (tx) => {
        tx.limitLockWait(lockWaitMs);
        await lockApplicationsOf(tx, idsOf(some));
        return write(tx, some);
      });
    };
    const findLocked = async (some: Row[]): Promise<Row[]> => {
      const locked = await database.transaction((tx) => findLockedAssessments(tx, idsOf(some)));
      return some.filter(({ id }) => locked.has(id));
    };
    const failures = await isolateFailures(assessments, act, { findLocked });
    for (const error of failures.values()) this.passOver(error);
    return changed;
  }

  /** An outage ends the run, since nothing else would work either. */
  passOver(error: unknown): void {
    if (isOutage(error) && !isLockTimeout(error)) throw error;
    this.failures.push(error);
  }
}
