import type { Sql } from '../database/connection.js';
import type { WakeUps } from '../database/wake-ups.js';
import { claimJobs } from './claim-jobs.js';
import { releaseJobs } from './fenced-writes.js';
import type { Lease } from './insert-jobs.js';
import { queueTopic, type Consumer, type Job } from './job.js';
import { BatchRun, type BatchOptions, type InTurn } from './run-batch.js';

const BATCH_SIZE = 250;
const MAX_WAITING = 4 * BATCH_SIZE;
const MAX_BATCHES = 2;
// A batch this old no longer keeps the next from starting beside it.
const SLOW_BATCH_MS = 500;
// For this long after an ordinary batch starts, bulk work runs one small batch at a time. That
// leaves the node's thread and PostgreSQL's cores free for students' requests.
const MODEST_MS = 1_000;
const MODEST_BATCH_SIZE = 100;
const OUTAGE_REST_MS = 1_000;
const MIN_RECHECK_GAP_MS = 200;

export interface LaneOptions extends BatchOptions {
  lease: Lease;
  wakeUps: WakeUps;
  /** A connection outside the main pool, so that leases are renewed even while that pool is exhausted. */
  control: Sql;
  onRescued: (count: number) => void;
}

/**
 * The loop that runs either the bulk or the ordinary jobs of one queue on this node. It never waits
 * to fill a batch: batches grow only because jobs arrive while one is running.
 */
export class Lane {
  private waiting: Job[] = [];
  /** Jobs that need a locked row. They are retried separately, so that they delay no other job. */
  private setAside: Job[] = [];
  private rechecking: Job[] = [];
  private recheckAt = 0;
  /** Jobs to hand back as soon as the database can be told. */
  private unwanted: Job[] = [];
  private handingBack: Promise<void> | undefined;
  private readonly running = new Map<Job[], Promise<void>>();
  private claiming: Promise<void> | undefined;
  private reserved = 0;
  private mayHaveDueJobs = false;
  private lastStartedAt = -Infinity;
  private restingUntil = 0;
  private onDrained: (() => void) | undefined;

  constructor(
    private readonly consumer: Consumer,
    private readonly options: LaneOptions,
    private readonly inTurn: InTurn,
    /** Set only for a bulk lane: the ordinary lane of the same queue. */
    private readonly ordinary?: Lane,
  ) {}

  /** Every job that this lane has a lease on. */
  get leased(): Job[] {
    return [this.waiting, this.setAside, this.rechecking, ...this.running.keys()].flat();
  }

  /** Reserves places for jobs that are about to be inserted already leased. Returns how many it reserved. */
  reserve(wanted: number): number {
    // Jobs that wait in the table go first.
    if (this.mayHaveDueJobs || !this.isOpen) return 0;
    const room = MAX_WAITING - this.waiting.length - this.reserved;
    const places = Math.max(0, Math.min(wanted, room));
    this.reserved += places;
    return places;
  }

  /** Ends a reservation, with those of its jobs that were committed. */
  arrive(places: number, jobs: Job[]): void {
    this.reserved -= places;
    this.waiting.push(...jobs);
    this.pump();
  }

  noteDueJobs(): void {
    this.mayHaveDueJobs = true;
    this.pump();
  }

  pump(): void {
    if (!this.isOpen) this.unwanted.push(...this.waiting.splice(0));
    if (this.onDrained) this.unwanted = this.unwanted.concat(this.setAside.splice(0));
    if (this.unwanted.length > 0) this.handingBack ??= this.handBack();
    const isRunning = this.running.size > 0 || this.rechecking.length > 0;
    if (!isRunning && this.reserved === 0 && !this.claiming) this.onDrained?.();
    if (!this.isOpen) return;
    if (this.mayRecheck) void this.recheck();
    while (this.waiting.length > 0 && this.mayStartBatch) {
      const jobs = this.waiting.splice(0, this.batchSize);
      this.lastStartedAt = performance.now();
      this.running.set(jobs, this.run(jobs));
    }
    if (this.mayHaveDueJobs && this.waiting.length < BATCH_SIZE) this.claiming ??= this.claim();
  }

  /** Takes no more work. Settles when nothing is running or on its way here. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.onDrained = resolve;
      this.pump();
    });
  }

  /** Hands back whatever the drain has left, running or not. */
  async abandon(): Promise<void> {
    await this.handingBack;
    this.unwanted = this.unwanted.concat(this.leased);
    await this.handBack();
  }

  private async handBack(): Promise<void> {
    const { control, wakeUps, log } = this.options;
    const jobs = this.unwanted.splice(0);
    if (jobs.length === 0) return;
    try {
      await releaseJobs(control, jobs);
      wakeUps.send(queueTopic(this.consumer.queue));
    } catch (err) {
      log.debug({ err }, 'jobs not handed back yet');
      this.unwanted.push(...jobs);
    }
    this.handingBack = undefined;
  }

  private get isOpen(): boolean {
    return !this.onDrained && performance.now() >= this.restingUntil && !this.consumer.isPaused?.();
  }

  private get isModest(): boolean {
    return performance.now() - (this.ordinary?.lastStartedAt ?? -Infinity) < MODEST_MS;
  }

  private get batchSize(): number {
    if (this.consumer.callsAtOnce) return 1;
    return this.isModest ? MODEST_BATCH_SIZE : BATCH_SIZE;
  }

  private get mayStartBatch(): boolean {
    if (this.consumer.callsAtOnce) return this.running.size < this.consumer.callsAtOnce;
    if (this.running.size === 0) return true;
    const isBehind =
      (this.waiting.length >= BATCH_SIZE && !this.isModest) ||
      performance.now() - this.lastStartedAt > SLOW_BATCH_MS;
    return isBehind && this.running.size < MAX_BATCHES;
  }

  private get mayRecheck(): boolean {
    if (this.setAside.length === 0 || this.rechecking.length > 0) return false;
    return performance.now() >= this.recheckAt;
  }

  private async claim(): Promise<void> {
    const lane = { queue: this.consumer.queue, bulk: this.ordinary !== undefined };
    this.mayHaveDueJobs = false;
    try {
      const jobs = await claimJobs(this.options, { ...lane, limit: BATCH_SIZE });
      this.mayHaveDueJobs ||= jobs.length === BATCH_SIZE;
      // A lease of ours that ran out and came back to us replaces the stale copy.
      const claimed = new Set(jobs.map((job) => job.id));
      this.waiting = this.waiting.filter((job) => !claimed.has(job.id)).concat(jobs);
    } catch (err) {
      this.options.log.debug({ err, ...lane }, 'claim failed');
    }
    this.claiming = undefined;
    this.pump();
  }

  private async run(jobs: Job[]): Promise<void> {
    await this.runBatch(jobs, false);
    this.running.delete(jobs);
    this.pump();
  }

  /** Retries the jobs that were set aside, in parallel with the lane's other batches. */
  private async recheck(): Promise<void> {
    const startedAt = performance.now();
    this.rechecking = this.setAside.splice(0);
    while (this.rechecking.length > 0 && this.isOpen) {
      const jobs = this.rechecking.slice(0, this.batchSize);
      await this.runBatch(jobs, true);
      this.rechecking.splice(0, jobs.length);
    }
    this.setAside = this.setAside.concat(this.rechecking.splice(0));
    // However many jobs are set aside, looking at them takes at most half of the time.
    const now = performance.now();
    this.recheckAt = now + Math.max(MIN_RECHECK_GAP_MS, now - startedAt);
    this.pump();
  }

  private async runBatch(jobs: Job[], wereLocked: boolean): Promise<void> {
    const batch = new BatchRun(this.consumer, this.options, this.inTurn, wereLocked);
    const { interrupted, locked } = await batch.run(jobs).then(
      () => batch,
      () => ({ interrupted: jobs, locked: [] }),
    );
    this.setAside.push(...locked);
    if (locked.length > 0 && !wereLocked) {
      const details = { queue: this.consumer.queue, jobs: locked.length };
      this.options.log.info(details, 'jobs wait for rows that another transaction has locked');
    }
    if (interrupted.length > 0) {
      this.restingUntil = performance.now() + OUTAGE_REST_MS;
      this.unwanted.push(...interrupted);
    }
  }
}
