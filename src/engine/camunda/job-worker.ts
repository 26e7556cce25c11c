import { setTimeout as delay } from 'node:timers/promises';
import type { Database } from '../../database/database.js';
import { BATCH_LOCK_WAIT_MS, isolateFailures } from '../../database/isolate-failures.js';
import { isContention, isLockTimeout, isOutage } from '../../database/outage.js';
import { storableMessage } from '../../errors/errors.js';
import { LIMITS } from '../../input/limits.js';
import { backOffAfter, DEFAULT_ATTEMPTS } from '../../jobs/job.js';
import type { Log } from '../../logging/log.js';
import type { JsonObject } from '../../values/json.js';
import type { EngineParts, JobOutcome, WorkflowJob, WorkflowWorker } from '../engine.js';
import type { CamundaConnection } from './connection.js';
import { ignoring } from './failures.js';
import { noteTrouble } from './noted-troubles.js';
import type { ActivatedJob } from './protocol.js';

const BATCH_SIZE = 100;
// With two polls, the next batch is fetched while the last is being completed.
const POLLS = 2;
const OUTAGE_REST_MS = 1_000;
// A gateway with long polling off answers at once.
const MIN_POLL_GAP_MS = 100;
// This is several times the back-off of a job that was handed back, so the job returns within it.
const EXPECT_LOCKED_MS = 5 * OUTAGE_REST_MS;

export interface JobWorkerOptions extends Pick<EngineParts, 'businessRows' | 'onIncidents'> {
  connection: CamundaConnection;
  database: Database;
  /** The processes whose jobs are ours, whoever else on the cluster uses the same job types. */
  ownProcessIds: Set<string>;
  businessIdOf: (job: WorkflowJob) => number;
  node: string;
  leaseMs: number;
  backOffMs: number;
  log: Log;
}

/**
 * Runs one worker on Camunda's jobs. It commits a job's work and then tells Camunda. If that call
 * is lost, the job comes again with the same retries when its lease ends, so only time is lost.
 */
export class JobWorker {
  private readonly stopping = new AbortController();
  private readonly loops: Promise<void>[];
  private isInOutage = false;
  /** Until then, jobs that were handed back for a locked row may be among those that arrive. */
  private expectLockedUntil = 0;

  constructor(
    private readonly worker: WorkflowWorker,
    private readonly options: JobWorkerOptions,
  ) {
    this.loops = Array.from({ length: POLLS }, () => this.loop());
  }

  /** Settles when Camunda has been told the outcome of every job that this worker has taken. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.loops);
  }

  private async loop(): Promise<void> {
    const { connection, node, leaseMs, log } = this.options;
    const { jobType: type, variableNames: fetchVariable } = this.worker;
    const request = {
      type,
      fetchVariable,
      worker: node,
      timeout: String(leaseMs),
      maxJobsToActivate: BATCH_SIZE,
    };
    const { signal } = this.stopping;
    while (!signal.aborted) {
      let restMs = 0;
      try {
        const jobs = await connection.activateJobs(request, signal);
        if (jobs.length === 0) restMs = MIN_POLL_GAP_MS;
        await this.take(jobs);
        this.isInOutage = false;
      } catch (error) {
        log[this.isInOutage ? 'debug' : 'warn']({ queue: type, err: error }, 'jobs put off');
        this.isInOutage = true;
        restMs = OUTAGE_REST_MS;
      }
      if (restMs > 0) await delay(restMs, undefined, { signal }).catch(() => undefined);
    }
  }

  private async take(jobs: ActivatedJob[]): Promise<void> {
    const isOurs = (job: ActivatedJob): boolean =>
      this.worker.isForPolicies ?? this.options.ownProcessIds.has(job.bpmnProcessId);
    const strangers = jobs.filter((job) => !isOurs(job));
    await allOf([
      this.run(jobs.filter(isOurs)),
      ...strangers.map((job) => this.handBack(job, 'The job belongs to another worker.')),
    ]);
  }

  private async run(jobs: ActivatedJob[]): Promise<void> {
    const outcomes = new Map<ActivatedJob, JobOutcome | undefined>();
    const commit = async (part: ActivatedJob[], lockWaitMs: number): Promise<void> => {
      const committed = await this.options.database.tryTransaction(lockWaitMs, (tx) =>
        this.worker.handle(tx, part.map(workflowJobOf)),
      );
      part.forEach((job, index) => outcomes.set(job, committed[index]));
    };
    const failures = await isolateFailures(jobs, commit, {
      findLocked: (part) => this.findLocked(part),
      expectLocked: performance.now() < this.expectLockedUntil,
    });
    await allOf([
      ...[...outcomes].map(([job, outcome]) =>
        this.answer(job, outcome).catch((error: unknown) => {
          if (isOutage(error)) throw error;
          return this.fail(job, error);
        }),
      ),
      ...[...failures].map(([job, error]) => this.settleFailure(job, error)),
    ]);
  }

  private async findLocked(jobs: ActivatedJob[]): Promise<ActivatedJob[]> {
    const { database, businessRows, businessIdOf } = this.options;
    const ids = jobs.map((job) => businessIdOf(workflowJobOf(job)));
    const locked = await database.tryTransaction(BATCH_LOCK_WAIT_MS, (tx) =>
      businessRows.findLocked(tx, ids),
    );
    return jobs.filter((_, index) => locked.has(ids[index] ?? 0));
  }

  /**
   * Only the job's own fault uses a retry. An outage or contention is rethrown, which pauses the poll loop.
   */
  private async settleFailure(job: ActivatedJob, error: unknown): Promise<unknown> {
    if (isLockTimeout(error)) return this.handBackLocked(job);
    if (!isOutage(error) && !isContention(error)) return this.fail(job, error);
    await this.handBack(job, "The worker's database is unavailable.");
    throw error;
  }

  private async handBackLocked(job: ActivatedJob): Promise<void> {
    this.expectLockedUntil = performance.now() + EXPECT_LOCKED_MS;
    await this.handBack(job, 'Another transaction has locked a row that the job needs.');
  }

  private async answer(job: ActivatedJob, outcome: JobOutcome | undefined): Promise<void> {
    const { connection } = this.options;
    const { key: jobKey, processInstanceKey } = job;
    const answered =
      outcome?.kind === 'complete'
        ? connection.send('completeJob', { jobKey, variables: JSON.stringify(outcome.variables) })
        : connection.send('cancelProcessInstance', { processInstanceKey });
    await answered.catch(ignoring('NOT_FOUND'));
  }

  private async fail(job: ActivatedJob, error: unknown): Promise<void> {
    const { database, onIncidents, businessIdOf, backOffMs, log } = this.options;
    const retries = Math.max(job.retries - 1, 0);
    // The last retry is not used while a lock would keep the assessment's problem from being written.
    if (retries === 0 && (await this.findLocked([job])).length > 0) return this.handBackLocked(job);
    log.warn({ job: job.key, queue: job.type, attemptsLeft: retries, err: error }, 'job failed');
    const message = storableMessage(error, LIMITS.textLength);
    const failures = Math.max(DEFAULT_ATTEMPTS - job.retries, 0);
    const wasFailed = await this.sendFailure(
      job,
      retries,
      message,
      backOffAfter(failures, backOffMs),
    );
    if (!wasFailed || retries > 0) return;
    // Camunda's searches lag, so the problem does not wait for them.
    const businessId = businessIdOf(workflowJobOf(job));
    const incident = {
      businessId,
      instanceKey: job.processInstanceKey,
      step: job.elementId,
      message,
    };
    await database.transaction(async (tx) => {
      await onIncidents(tx, [incident]);
      if (!this.worker.isForPolicies)
        await noteTrouble(tx, { ...incident, kind: 'job', key: job.key });
    });
  }

  /** Uses up none of the job's retries. */
  private handBack(job: ActivatedJob, reason: string): Promise<boolean> {
    return this.sendFailure(job, job.retries, reason, OUTAGE_REST_MS);
  }

  /** Returns false if the job has been completed, failed or cancelled meanwhile. */
  private async sendFailure(
    job: ActivatedJob,
    retries: number,
    errorMessage: string,
    backOffMs: number,
  ): Promise<boolean> {
    const request = { jobKey: job.key, retries, errorMessage, retryBackOff: String(backOffMs) };
    const reply = await this.options.connection
      .send('failJob', request)
      .catch(ignoring('NOT_FOUND', 'INVALID_STATE'));
    return reply !== undefined;
  }
}

function workflowJobOf(job: ActivatedJob): WorkflowJob {
  return {
    instanceKey: job.processInstanceKey,
    variables: JSON.parse(job.variables) as JsonObject,
  };
}

/** Unlike Promise.all, it waits for every one before it throws. */
async function allOf(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
