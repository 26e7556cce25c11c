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
  /** What in an instance waits for the job, an item's position in its batch, or an e-mail's notification. */
  waitId: number | null;
  /** Bulk jobs run in lanes of their own, so neither kind of work waits for the other. */
  bulk: boolean;
  attemptsLeft: number;
  delayMs?: number;
}

/** A job under a lease. */
export interface Job extends NewJob {
  id: number;
  /** Rises with every claim; a write that names an older one is refused. */
  fence: number;
  failures: number;
  /** How often in a row its lease ran out. */
  rescues: number;
}

export interface Consumer {
  queue: string;
  /**
   * Its writes commit together with the jobs' acknowledgement. It may return the jobs that failed
   * and wrote nothing; if it throws, the batch is split until the bad job stands alone.
   */
  handle: (tx: Transaction, jobs: Job[]) => Promise<Map<Job, unknown> | void>;
  /**
   * Does the same as `handle`, and also the work of the jobs that would follow. It is tried first.
   * If it fails, `handle` is used, so that the failure is met by the job that it belongs to.
   */
  handleAhead?: Consumer['handle'];
  /** The jobs that need a row which another transaction holds. It spares halving the batch. */
  findLocked?(tx: Transaction, jobs: Job[]): Promise<Job[]>;
  /**
   * Makes it known that the job has no attempts left, and says whether to keep it for a retry.
   * Without it, a job is tried again without end.
   */
  giveUp?(tx: Transaction, job: Job, message: string): Promise<'park' | 'remove'>;
  /** How long a job waits that has failed this often before, in place of the queue's own back-off. */
  backOffMs?(failures: number): number;
  /**
   * For work that calls another service, which no rollback undoes. Each job then runs alone, this
   * many side by side, and the handler sets its own time limits.
   */
  callsAtOnce?: number;
  /** While this is true, the node takes none of the queue's jobs and hands back those that wait. */
  isPaused?(): boolean;
}

/** A failure that may not be the job's own. The job backs off, but uses no attempt. */
export class UncountedFailure extends Error {}

/** SQL for a job that is parked, in a form that cannot lead the planner to walk the index of due jobs. */
export const IS_PARKED = '(available_at is null) is true';

export const DEFAULT_ATTEMPTS = 5;
export const MAX_BACK_OFF_MS = 60_000;

/** How long a job waits that has failed this often before. */
export function backOffAfter(failures: number, firstMs: number, maxMs = MAX_BACK_OFF_MS): number {
  // A job may fail without end, and zero times an infinite power is not a number.
  return Math.min(firstMs * 2 ** Math.min(failures, 30), maxMs);
}

/** The wake-up that says a queue has jobs to claim. */
export function queueTopic(queue: string): string {
  return `jobs:${queue}`;
}
