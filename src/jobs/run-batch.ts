import { type Database, LOCK_PATIENCE_MS } from '../database/database.js';
import { isContention, isOutage } from '../database/outage.js';
import { messageOf, storableMessage } from '../errors.js';
import { LIMITS } from '../limits.js';
import type { Log } from '../log.js';
import {
  acknowledgeJobs,
  countSoloRun,
  failJob,
  isLeaseLost,
  keepStillLeased,
} from './fenced-writes.js';
import { backOffAfter, type Consumer, type Job } from './job.js';

// One rescue is a node that died. From the second on, the job itself is a suspect.
const SUSPECT_AFTER_RESCUES = 2;
const MAX_SOLO_CRASHES = 3;

export interface BatchOptions {
  database: Database;
  /** The wait after a job's first failure; it doubles with each one after. */
  backOffMs: number;
  handlerDeadlineMs: number;
  log: Log;
}

/** Runs work after all that this node gave it before. */
export type InTurn = (work: () => Promise<void>) => Promise<void>;

/** Sees one batch of leased jobs through: each is acknowledged, failed, lost or interrupted. */
export class BatchRun {
  /** Jobs that an outage or contention kept from running. They have used no attempt. */
  readonly interrupted: Job[] = [];

  constructor(
    private readonly consumer: Consumer,
    private readonly options: BatchOptions,
    private readonly inTurn: InTurn,
  ) {}

  async run(jobs: Job[]): Promise<void> {
    const isSuspect = (job: Job): boolean => job.rescues >= SUSPECT_AFTER_RESCUES;
    await this.attempt(jobs.filter((job) => !isSuspect(job)));
    // One suspect at a time on the whole node, or a crash would count against several.
    for (const job of jobs.filter(isSuspect)) await this.inTurn(() => this.attemptAlone(job));
  }

  private async attemptAlone(job: Job): Promise<void> {
    const crashes = await countSoloRun(this.options.database, job);
    if (crashes === undefined) return;
    if (crashes < MAX_SOLO_CRASHES) return this.attempt([job]);
    const error = new Error(`${MAX_SOLO_CRASHES} nodes in a row died while running this job.`);
    await this.fail({ ...job, attemptsLeft: 1 }, error);
  }

  private async attempt(jobs: Job[]): Promise<void> {
    const [first] = jobs;
    if (!first) return;
    let failures: Map<Job, unknown> | void;
    try {
      failures = await this.options.database.tryTransaction(LOCK_PATIENCE_MS, async (tx) => {
        const failed = await this.withDeadline(this.consumer.handle(tx, jobs));
        acknowledgeJobs(tx, failed ? jobs.filter((job) => !failed.has(job)) : jobs);
        return failed;
      });
    } catch (error) {
      if (isLeaseLost(error)) {
        return this.attempt(await keepStillLeased(this.options.database, jobs));
      }
      if (isOutage(error)) return this.interrupt(jobs, error);
      if (jobs.length === 1) return this.fail(first, error);
      const half = jobs.length >> 1;
      await this.attempt(jobs.slice(0, half));
      return this.attempt(jobs.slice(half));
    }
    for (const [job, error] of failures ?? []) await this.fail(job, error);
  }

  private async fail(job: Job, error: unknown): Promise<void> {
    if (isOutage(error) || isContention(error)) return this.interrupt([job], error);
    const { database, backOffMs, log } = this.options;
    const { id, queue, ownerId, attemptsLeft } = job;
    log.warn({ job: id, queue, ownerId, attemptsLeft: attemptsLeft - 1, err: error }, 'job failed');
    const message = storableMessage(error, LIMITS.textLength);
    try {
      await database.transaction(async (tx) => {
        if (attemptsLeft > 1) {
          failJob(tx, job, message, backOffAfter(job.failures, backOffMs));
        } else if ((await this.consumer.giveUp(tx, job, message)) === 'park') {
          failJob(tx, job, message, null);
        } else {
          acknowledgeJobs(tx, [job]);
        }
      });
    } catch (failure) {
      if (isLeaseLost(failure)) return;
      if (isOutage(failure) || isContention(failure)) return this.interrupt([job], failure);
      // What broke the job may break the giving up too. Parked, it still shows as a problem.
      log.error({ job: id, queue, ownerId, err: failure }, 'could not give up on a job');
      await database.transaction((tx) => failJob(tx, job, message, null));
    }
  }

  private interrupt(jobs: Job[], err: unknown): void {
    if (this.interrupted.length === 0) {
      this.options.log.warn({ queue: this.consumer.queue, cause: messageOf(err) }, 'jobs put off');
    }
    this.interrupted.push(...jobs);
  }

  private withDeadline<T>(handling: Promise<T>): Promise<T> {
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
