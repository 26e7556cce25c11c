import type { Transaction } from '../database/transaction.js';

export interface NewJob {
  queue: string;
  /** What `ownerId` names. */
  kind:
    | 'assessment'
    | 'instance'
    | 'preview'
    | 'answer'
    | 'signal'
    | 'timer-start'
    | 'batch-item'
    | 'mail';
  ownerId: number;
  /**
   * The id of the instance's wait, an item's position in its batch, or the id of an e-mail's notification.
   */
  waitId: number | null;
  /** Bulk jobs run in lanes of their own, so neither kind of work waits for the other. */
  bulk: boolean;
  attemptsLeft: number;
  delayMs?: number;
}

/** A job under a lease. */
export interface Job extends NewJob {
  id: number;
  /** Rises with every claim. A write that names an older fence fails, since its lease is lost. */
  fence: number;
  failures: number;
  /** How often in a row its lease ran out. */
  rescues: number;
}

export interface Consumer {
  queue: string;
  /**
   * Does the jobs' work, which commits together with their acknowledgement. It may return the errors of
   * jobs that failed without writing. If it throws, the batch is halved until the failing job is alone.
   */
  handle: (tx: Transaction, jobs: Job[]) => Promise<Map<Job, unknown> | void>;
  /**
   * Does the work of `handle` and also that of the jobs that would follow. The queue tries this first.
   * After a failure it falls back to `handle`, so that the failure counts against the job that caused it.
   */
  handleAhead?: Consumer['handle'];
  /** Finds the jobs that need a locked row, which is quicker than halving the batch to find them. */
  findLocked?(tx: Transaction, jobs: Job[]): Promise<Job[]>;
  /**
   * Reports that the job has no attempts left, and says whether to park it for a later retry or to
   * remove it. If a consumer has no `giveUp`, its jobs are retried for ever.
   */
  giveUp?(tx: Transaction, job: Job, message: string): Promise<'park' | 'remove'>;
  /** How long a job waits that has failed this often before, in place of the queue's own back-off. */
  backOffMs?(failures: number): number;
  /**
   * Set for work that calls another service, which no rollback undoes. Each job then runs in a
   * batch of its own, this many at a time, and the handler must set its own timeouts.
   */
  callsAtOnce?: number;
  /** While this is true, the node takes none of the queue's jobs and hands back those that wait. */
  isPaused?(): boolean;
}

/** A failure that may not be the job's own. The job backs off, but uses no attempt. */
export class UncountedFailure extends Error {}

/** SQL for whether a job is parked. `is true` keeps the planner from scanning the index of due jobs. */
export const IS_PARKED = '(available_at is null) is true';

export const DEFAULT_ATTEMPTS = 5;
export const MAX_BACK_OFF_MS = 60_000;

/** How long a job waits that has failed this often before. */
export function backOffAfter(failures: number, firstMs: number, maxMs = MAX_BACK_OFF_MS): number {
  // The exponent is capped because a job may fail for ever, and 0 * Infinity is NaN.
  return Math.min(firstMs * 2 ** Math.min(failures, 30), maxMs);
}

/** The wake-up that says a queue has jobs to claim. */
export function queueTopic(queue: string): string {
  return `jobs:${queue}`;
}
