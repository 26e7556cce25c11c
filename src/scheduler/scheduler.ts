import { Cron } from 'croner';
import { KEPT_RUNS, type SchedulerRun } from '../cluster/scheduler-states.js';
import { takeAdvisoryLock, type UnderLock } from '../database/advisory-lock.js';
import { type Database, LOCK_PATIENCE_MS } from '../database/database.js';
import { isOutage } from '../database/outage.js';
import type { WakeUps } from '../database/wake-ups.js';
import { messageOf } from '../errors.js';
import type { Log } from '../log.js';
import { Repeater } from '../repeater.js';
import { TOPICS } from '../topics.js';

const REQUEST_POLL_MS = 1_000;
const AFTER_OUTAGE_MS = 1_000;

export interface Round {
  handled: number;
  /** Set when work is left: how soon to run again. */
  againInMs?: number;
}

export interface Duty {
  name: string;
  schedule: string;
  /** The wake-up that runs it at once. */
  topic?: string;
  run(underLock: UnderLock): Promise<Round>;
  /** Housekeeping for each tick, beside the runs. */
  onTick?: () => Promise<void>;
}

interface SchedulerOptions {
  database: Database;
  wakeUps: WakeUps;
  node: string;
  log: Log;
}

/** One croner job. Ticks, wake-ups and the ministry's requests all cause the same run. */
export class Scheduler {
  private readonly runner: Repeater;
  private readonly requestTaker: Repeater;
  private readonly housekeeper: Repeater;
  private cron: Cron | undefined;
  private again: NodeJS.Timeout | undefined;
  /** Runs that a wake-up causes are too many to record. */
  private readonly causes = new Set<SchedulerRun['cause']>();

  constructor(
    private readonly duty: Duty,
    private readonly options: SchedulerOptions,
  ) {
    const onError = (err: unknown): void =>
      options.log[isOutage(err) ? 'debug' : 'error']({ err, scheduler: duty.name }, 'run failed');
    this.runner = new Repeater(() => this.run(), onError);
    this.requestTaker = new Repeater(() => this.takeRequest(), onError);
    this.housekeeper = new Repeater(async () => duty.onTick?.(), onError);
  }

  start(): void {
    const { duty, options } = this;
    this.cron = new Cron(duty.schedule, { timezone: 'UTC' }, () => void this.tick());
    if (duty.topic) options.wakeUps.on(duty.topic, this.runner.request);
    options.wakeUps.on(TOPICS.schedulerRequest, this.requestTaker.request);
    this.requestTaker.every(REQUEST_POLL_MS);
    // Work may have been left while no scheduler was up.
    if (duty.topic) options.wakeUps.send(duty.topic);
  }

  /** Settles when the work that the tick found is done. */
  async tick(): Promise<void> {
    this.causes.add('tick');
    await Promise.all([this.runner.request(), this.housekeeper.request()]);
  }

  async stop(): Promise<void> {
    this.cron?.stop();
    await Promise.all([this.runner.stop(), this.requestTaker.stop(), this.housekeeper.stop()]);
    clearTimeout(this.again);
  }

  private readonly underLock: UnderLock = (work) =>
    this.options.database.tryTransaction(LOCK_PATIENCE_MS, (tx) => {
      // It waits rather than tries: the holder may have looked before our wake-up's commit.
      takeAdvisoryLock(tx, this.duty.name);
      return work(tx);
    });

  private async takeRequest(): Promise<void> {
    const taken = await this.options.database.query(
      'delete from aq.scheduler_requests where scheduler = $1 returning scheduler',
      [this.duty.name],
    );
    if (taken.length === 0) return;
    this.causes.add('request');
    void this.runner.request();
  }

  private async run(): Promise<void> {
    const causes = [...this.causes];
    this.causes.clear();
    clearTimeout(this.again);
    const startedAt = new Date();
    try {
      const { handled, againInMs } = await this.duty.run(this.underLock);
      this.runAgain(againInMs);
      for (const cause of causes) await this.record(cause, startedAt, handled, null);
    } catch (error) {
      if (isOutage(error)) this.runAgain(AFTER_OUTAGE_MS);
      for (const cause of causes) await this.record(cause, startedAt, 0, messageOf(error));
      throw error;
    }
  }

  private runAgain(inMs: number | undefined): void {
    if (inMs === 0) void this.runner.request();
    else if (inMs) this.again = setTimeout(() => void this.runner.request(), inMs);
  }

  private async record(
    cause: SchedulerRun['cause'],
    startedAt: Date,
    handled: number,
    error: string | null,
  ): Promise<void> {
    const { database, node } = this.options;
    await database.query(
      `with forgotten as (
         delete from aq.scheduler_runs where id = any(array(
           select id from aq.scheduler_runs where scheduler = $1 and cause = $2
           order by id desc offset ${KEPT_RUNS - 1} for update skip locked
         ))
       )
       insert into aq.scheduler_runs (scheduler, cause, node, started_at, duration_ms, handled, error)
       values ($1, $2, $3, $4, $5, $6, $7)`,
      [this.duty.name, cause, node, startedAt, Date.now() - startedAt.getTime(), handled, error],
    );
  }
}
