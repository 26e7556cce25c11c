import { claimJobs } from './claim-jobs.js';
import { releaseJobs } from './fenced-writes.js';
import type { Lease } from './insert-jobs.js';
import { type Consumer, type Job, queueTopic } from './job.js';
import { type BatchOptions, BatchRun } from './run-batch.js';

const BATCH_SIZE = 250;
const MAX_WAITING = 4 * BATCH_SIZE;
const MAX_BATCHES = 3;
// A batch this old no longer keeps the next from starting beside it.
const SLOW_BATCH_MS = 500;
const OUTAGE_REST_MS = 1_000;

export interface LaneOptions extends BatchOptions {
  lease: Lease;
  onRescued: (count: number) => void;
}

/**
 * The bulk or the ordinary jobs of one queue on this node. It runs whatever is ready without
 * waiting to fill a batch: batches grow only because jobs arrive while one is running.
 */
export class Lane {
  private waiting: Job[] = [];
  private readonly running = new Map<Job[], Promise<void>>();
  private claiming: Promise<void> | undefined;
  private reserved = 0;
  private mayHaveDueJobs = false;
  private lastStartedAt = 0;
  private restingUntil = 0;
  private stopping = false;

  constructor(
    private readonly consumer: Consumer,
    private readonly bulk: boolean,
    private readonly options: LaneOptions,
  ) {}

  /** Every job that this lane has a lease on. */
  get held(): Job[] {
    return [this.waiting, ...this.running.keys()].flat();
  }

  /** Holds a place for a job that is about to be written already leased to this node. */
  reserve(): boolean {
    // Jobs that wait in the table go first.
    const hasRoom = !this.mayHaveDueJobs && this.waiting.length + this.reserved < MAX_WAITING;
    if (!hasRoom || !this.isOpen) return false;
    this.reserved++;
    return true;
  }

  /** Ends a reservation, with the job if its transaction committed. */
  arrive(job: Job | undefined): void {
    this.reserved--;
    if (job) this.waiting.push(job);
  }

  noteDueJobs(): void {
    this.mayHaveDueJobs = true;
    this.pump();
  }

  pump(): void {
    if (!this.isOpen) return;
    while (this.waiting.length > 0 && this.mayStartBatch) {
      const jobs = this.waiting.splice(0, BATCH_SIZE);
      this.lastStartedAt = performance.now();
      this.running.set(jobs, this.run(jobs));
    }
    if (this.mayHaveDueJobs && this.waiting.length < BATCH_SIZE) this.claiming ??= this.claim();
  }

  /** Takes no more work. Settles when the running batches have ended. */
  async stop(): Promise<void> {
    this.stopping = true;
    await this.claiming;
    await this.handBack(this.waiting.splice(0));
    await Promise.all(this.running.values());
  }

  async handBack(jobs: Job[]): Promise<void> {
    if (jobs.length === 0) return;
    try {
      await this.options.database.transaction(async (tx) => {
        await releaseJobs(tx, jobs);
        tx.wake(queueTopic(this.consumer.queue));
      });
    } catch (err) {
      this.options.log.debug({ err }, 'jobs not handed back; their leases will run out');
    }
  }

  private get isOpen(): boolean {
    return !this.stopping && performance.now() >= this.restingUntil;
  }

  private get mayStartBatch(): boolean {
    if (this.running.size === 0) return true;
    const isBehind =
      this.waiting.length >= BATCH_SIZE || performance.now() - this.lastStartedAt > SLOW_BATCH_MS;
    return isBehind && this.running.size < MAX_BATCHES;
  }

  private async claim(): Promise<void> {
    const { database, lease, onRescued, log } = this.options;
    const lane = { queue: this.consumer.queue, bulk: this.bulk };
    this.mayHaveDueJobs = false;
    try {
      const jobs = await claimJobs(database, lane, BATCH_SIZE, lease);
      this.mayHaveDueJobs ||= jobs.length === BATCH_SIZE;
      // A lease of ours that ran out and came back to us replaces the stale copy.
      const claimed = new Set(jobs.map((job) => job.id));
      this.waiting = this.waiting.filter((job) => !claimed.has(job.id)).concat(jobs);
      onRescued(jobs.filter((job) => job.rescues > 0).length);
    } catch (err) {
      log.debug({ err, ...lane }, 'claim failed');
    }
    this.claiming = undefined;
    this.pump();
  }

  private async run(jobs: Job[]): Promise<void> {
    const batch = new BatchRun(this.consumer, this.options);
    const unfinished = await batch.run(jobs).then(
      () => batch.interrupted,
      () => jobs,
    );
    if (unfinished.length > 0) {
      this.restingUntil = performance.now() + OUTAGE_REST_MS;
      await this.handBack([...unfinished, ...this.waiting.splice(0)]);
    }
    this.running.delete(jobs);
    this.pump();
  }
}
