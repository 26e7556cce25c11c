import type { Database } from '../database/database.js';
import {
  BATCH_LOCK_WAIT_MS,
  isolateFailures,
  NO_LOCK_WAIT_MS,
} from '../database/isolate-failures.js';
import { isContention, isLockTimeout, isOutage } from '../database/outage.js';
import type { Transaction } from '../database/transaction.js';
import { BatchTooLarge, noteBatchSize } from '../entities/portions.js';
import { messageOf, storableMessage } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import type { Log } from '../logging/log.js';
import {
  acknowledgeJobs,
  countSoloRun,
  failJob,
  isLeaseLost,
  keepStillLeased,
} from './fenced-writes.js';
import { findLockedJobs } from './find-locked-jobs.js';
import { backOffAfter, UncountedFailure, type Consumer, type Job } from './job.js';

// One expired lease only means that a node died. After two in a row, the job may be what kills them.
const SUSPECT_AFTER_RESCUES = 2;
const MAX_SOLO_CRASHES = 3;

export interface BatchOptions {
  database: Database;
  /** The wait after a job's first failure; it doubles with each one after. */
  backOffMs: number;
  handlerDeadlineMs: number;
  log: Log;
}

/** Runs work after all the work that was passed to it earlier on this node has finished. */
export type InTurn = (work: () => Promise<void>) => Promise<void>;

/**
 * Runs one batch of leased jobs. Each job ends up acknowledged, failed, `locked` or `interrupted`,
 * unless its lease is lost.
 */
export class BatchRun {
  /** Jobs that an outage or contention kept from running. They have used no attempt. */
  readonly interrupted: Job[] = [];
  /** Jobs that need a row which another transaction has locked. They have used no attempt either. */
  readonly locked: Job[] = [];

  constructor(
    private readonly consumer: Consumer,
    private readonly options: BatchOptions,
    private readonly inTurn: InTurn,
    private readonly wereLocked: boolean,
  ) {}

  async run(jobs: Job[]): Promise<void> {
    const isSuspect = (job: Job): boolean => job.rescues >= SUSPECT_AFTER_RESCUES;
    await this.attempt(
      jobs.filter((job) => !isSuspect(job)),
      this.consumer.handleAhead !== undefined,
    );
    // The node runs one suspect job at a time, or one crash would count against several.
    for (const job of jobs.filter(isSuspect)) await this.inTurn(() => this.attemptAlone(job));
  }

  private async attemptAlone(job: Job): Promise<void> {
    let crashes: number | undefined;
    try {
      crashes = await this.briefly((tx) => countSoloRun(tx, job));
    } catch (error) {
      return this.putOff(job, error);
    }
    if (crashes === undefined) return;
    // `rescues` is reset so that, if a locked row delays the job, its next try is not counted as a crash.
    if (crashes < MAX_SOLO_CRASHES) return this.attempt([{ ...job, rescues: 0 }], false);
    const error = new Error(`${MAX_SOLO_CRASHES} nodes in a row died while running this job.`);
    await this.fail({ ...job, attemptsLeft: 1 }, error);
  }

  private async attempt(jobs: Job[], goesAhead: boolean): Promise<void> {
    const reported = new Map<Job, unknown>();
    const thrown = await isolateFailures(
      jobs,
      async (part, lockWaitMs) => {
        const failures = await this.handle(part, lockWaitMs, goesAhead);
        failures?.forEach((error, job) => reported.set(job, error));
      },
      { findLocked: (part) => this.findLocked(part), expectLocked: this.wereLocked },
    );
    for (const [job, error] of [...reported, ...thrown]) await this.fail(job, error);
  }

  /** Commits the jobs' work with their acknowledgement, and returns the failures that it reported. */
  private async handle(
    jobs: Job[],
    lockWaitMs: number,
    goesAhead: boolean,
  ): Promise<Map<Job, unknown> | void> {
    if (jobs.length === 0) return;
    const { database } = this.options;
    const handle = (goesAhead && this.consumer.handleAhead) || this.consumer.handle;
    try {
      return await database.tryTransaction(lockWaitMs, async (tx) => {
        noteBatchSize(tx, jobs.length);
        const failed = await this.withDeadline(handle(tx, jobs));
        acknowledgeJobs(tx, failed ? jobs.filter((job) => !failed.has(job)) : jobs);
        return failed;
      });
    } catch (error) {
      if (isLeaseLost(error))
        return this.handle(await keepStillLeased(database, jobs), lockWaitMs, goesAhead);
      // A batch that is only too large is rethrown, so that its halves try `handleAhead` again.
      const isFault = !isOutage(error) && !(error instanceof BatchTooLarge);
      if (goesAhead && isFault) return this.handle(jobs, lockWaitMs, false);
      throw error;
    }
  }

  private findLocked(jobs: Job[]): Promise<Job[]> {
    return this.briefly(async (tx) => [
      ...((await this.consumer.findLocked?.(tx, jobs)) ?? []),
      ...(await findLockedJobs(tx, jobs)),
    ]);
  }

  /** If the failure cannot be written, the job runs again later, and its failure is written then. */
  private async fail(job: Job, error: unknown): Promise<void> {
    if (isOutage(error) || isContention(error)) return this.putOff(job, error);
    const { consumer } = this;
    const { log } = this.options;
    const { id, queue, ownerId, failures } = job;
    const usesAttempt = !(error instanceof UncountedFailure);
    const attemptsLeft = Math.max(0, job.attemptsLeft - Number(usesAttempt));
    const backOffMs =
      consumer.backOffMs?.(failures) ?? backOffAfter(failures, this.options.backOffMs);
    log.warn({ job: id, queue, ownerId, attemptsLeft, err: error }, 'job failed');
    const message = storableMessage(error, LIMITS.textLength);
    try {
      await this.briefly(async (tx) => {
        if (attemptsLeft > 0 || !consumer.giveUp) {
          failJob(tx, job, message, backOffMs, usesAttempt);
        } else if ((await consumer.giveUp(tx, job, message)) === 'park') {
          failJob(tx, job, message, null);
        } else {
          acknowledgeJobs(tx, [job]);
        }
      });
    } catch (failure) {
      if (isLeaseLost(failure)) return;
      if (isOutage(failure) || isContention(failure)) return this.putOff(job, failure);
      // Whatever broke the job may also break `giveUp`. A parked job still shows as a problem.
      log.error({ job: id, queue, ownerId, err: failure }, 'could not give up on a job');
      await this.briefly((tx) => failJob(tx, job, message, null)).catch((last: unknown) => {
        if (!isLeaseLost(last)) this.putOff(job, last);
      });
    }
  }

  /**
   * Runs a transaction with a short lock timeout. Once the batch has met a locked row it stops
   * waiting for locks altogether, since hundreds of its rows may be locked.
   */
  private briefly<T>(work: (tx: Transaction) => Promise<T> | T): Promise<T> {
    const lockWaitMs = this.locked.length > 0 ? NO_LOCK_WAIT_MS : BATCH_LOCK_WAIT_MS;
    return this.options.database.tryTransaction(lockWaitMs, work);
  }

  private putOff(job: Job, err: unknown): void {
    if (isLockTimeout(err)) return void this.locked.push(job);
    if (this.interrupted.length === 0) {
      this.options.log.warn({ queue: this.consumer.queue, cause: messageOf(err) }, 'jobs put off');
    }
    this.interrupted.push(job);
  }

  private withDeadline<T>(handling: Promise<T>): Promise<T> {
    if (this.consumer.callsAtOnce) return handling;
    const { handlerDeadlineMs } = this.options;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`The handler took more than ${handlerDeadlineMs / 1000} s.`)),
        handlerDeadlineMs,
      ).unref();
      void handling.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
