import { setTimeout as delay } from 'node:timers/promises';
import { Repeater } from '../concurrency/repeater.js';
import type { NamedValues } from '../database/named-values.js';
import type { Transaction } from '../database/transaction.js';
import { groupBy } from '../values/group-by.js';
import {
  claimJobs,
  findDueLanes,
  type Claim,
  type ClaimedJob,
  type LaneName,
} from './claim-jobs.js';
import { renewLeases } from './fenced-writes.js';
import { insertionValues, insertJobs, type InsertedJob, type JobGroup } from './insert-jobs.js';
import { queueTopic, type Consumer, type Job, type NewJob } from './job.js';
import { Lane, type LaneOptions } from './lane.js';
import type { InTurn } from './run-batch.js';

const POLL_INTERVAL_MS = 250;

/** The durable job queue, as one node uses it. */
export class JobQueue {
  private readonly lanes = new Map<string, { ordinary: Lane; bulk: Lane }>();
  private readonly poller: Repeater;
  private readonly renewer: Repeater;
  private lastTurn = Promise.resolve();

  constructor(private readonly options: LaneOptions) {
    const onError = (err: unknown): void => options.log.debug({ err }, 'job upkeep failed');
    this.poller = new Repeater(() => this.poll(), onError);
    this.renewer = new Repeater(() => this.renew(), onError);
    this.poller.every(POLL_INTERVAL_MS);
    this.renewer.every(options.lease.durationMs / 3);
  }

  get servedQueues(): string[] {
    return [...this.lanes.keys()];
  }

  enqueue(tx: Transaction, jobs: NewJob[]): void {
    for (const alike of groupBy(
      jobs,
      ({ queue, kind, bulk, delayMs }) => `${kind} ${bulk} ${!delayMs} ${queue}`,
    ).values()) {
      const [first] = alike as [NewJob];
      void this.enqueueWith(tx, first, first.delayMs ? 0 : alike.length, (values) =>
        insertJobs(tx, alike, values),
      );
      // The regular poll would find a job with a short delay much too late.
      if (first.delayMs && first.delayMs < POLL_INTERVAL_MS)
        tx.onEnd(() => setTimeout(() => void this.poller.request(), first.delayMs).unref());
    }
  }

  /**
   * Enqueues with the caller's own statement, which contains `INSERT_DUE_JOBS` and inserts at most
   * `dueCount` jobs that are due at once. Those that this node has room for are inserted already
   * leased to it, which saves a claim.
   */
  enqueueWith(
    tx: Transaction,
    group: JobGroup,
    dueCount: number,
    insert: (values: NamedValues) => Promise<InsertedJob[]>,
  ): Promise<InsertedJob[]> {
    const { queue, kind, bulk } = group;
    const lane = this.laneOf(group);
    const places = lane?.reserve(dueCount) ?? 0;
    let leased: Job[] = [];
    tx.onEnd((committed) => lane?.arrive(places, committed ? leased : []));
    const inserted = insert(insertionValues(group, places, this.options.lease));
    tx.after(inserted, (jobs) => {
      leased = jobs
        .filter((job) => job.isLeased)
        .map(({ id, ownerId, waitId, attemptsLeft }) => ({
          id,
          queue,
          kind,
          bulk,
          ownerId,
          waitId,
          attemptsLeft,
          fence: 0,
          failures: 0,
          rescues: 0,
        }));
      if (dueCount > 0 && leased.length < jobs.length) tx.wake(queueTopic(queue));
    });
    return inserted;
  }

  /** Leases jobs for a worker outside the service. Nothing renews such a lease. */
  claim(claim: Claim, durationMs: number): Promise<ClaimedJob[]> {
    return claimJobs({ ...this.options, lease: { ...this.options.lease, durationMs } }, claim);
  }

  serve(consumers: Consumer[]): void {
    for (const consumer of consumers) {
      const ordinary = new Lane(consumer, this.options, this.inTurn);
      const bulk = new Lane(consumer, this.options, this.inTurn, ordinary);
      this.lanes.set(consumer.queue, { ordinary, bulk });
      this.options.wakeUps.on(queueTopic(consumer.queue), this.poller.request);
    }
    void this.poller.request();
  }

  /** Lets running batches end within the deadline, and hands back everything else. */
  async stop(deadlineMs: number): Promise<void> {
    const drained = Promise.all([this.poller.stop(), ...this.allLanes.map((lane) => lane.drain())]);
    await Promise.race([drained, delay(deadlineMs, undefined, { ref: false })]);
    await Promise.all([this.renewer.stop(), ...this.allLanes.map((lane) => lane.abandon())]);
  }

  private readonly inTurn: InTurn = (work) => (this.lastTurn = this.lastTurn.then(work, work));

  private get allLanes(): Lane[] {
    return [...this.lanes.values()].flatMap(({ ordinary, bulk }) => [ordinary, bulk]);
  }

  private laneOf({ queue, bulk }: LaneName): Lane | undefined {
    return this.lanes.get(queue)?.[bulk ? 'bulk' : 'ordinary'];
  }

  private async poll(): Promise<void> {
    if (this.lanes.size === 0) return;
    this.allLanes.forEach((lane) => lane.pump());
    const due = await findDueLanes(this.options.database, this.servedQueues);
    for (const lane of due) this.laneOf(lane)?.noteDueJobs();
  }

  private async renew(): Promise<void> {
    const leased = this.allLanes.flatMap((lane) => lane.leased);
    if (leased.length > 0) await renewLeases(this.options.control, leased, this.options.lease);
  }
}
