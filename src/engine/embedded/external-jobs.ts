import { LRUCache } from 'lru-cache';
import { Repeater } from '../../concurrency/repeater.js';
import type { WakeUps } from '../../database/wake-ups.js';
import { findDueLanes, type ClaimedJob } from '../../jobs/claim-jobs.js';
import { releaseJobs } from '../../jobs/fenced-writes.js';
import { queueTopic } from '../../jobs/job.js';
import type { Log } from '../../logging/log.js';
import type { JobWait } from '../../models/bpmn/protocol.js';
import { visibleVariables } from '../../models/bpmn/state.js';
import type { JsonObject } from '../../values/json.js';
import { loadPortion } from './instances.js';
import { externalQueue } from './queues.js';
import type { Runtime } from './runtime.js';
import { findWait } from './steps.js';

const POLL_INTERVAL_MS = 250;
const MAX_JOBS = 250;
const MAX_REMEMBERED_TYPES = 1_000;
// Bulk jobs yield to others, but go first this often, so that they are never starved.
const BULK_TURN = 4;

export interface JobRequest {
  type: string;
  maxJobs: number;
  leaseMs: number;
  /** Leaves out jobs that were already available at this time. */
  since?: number;
}

export interface LeasedJob {
  row: ClaimedJob;
  wait: JobWait;
  variables: JsonObject;
}

interface ExternalJobOptions {
  runtime: Runtime;
  wakeUps: WakeUps;
  /** How long a job type counts as served after a worker last asked for it. */
  servedForMs: number;
  log: Log;
}

/** Leases jobs to workers outside the service. */
export class ExternalJobs {
  private readonly waiting = new Map<() => void, string>();
  private readonly lastAsked: LRUCache<string, true>;
  private readonly poller: Repeater;

  constructor(private readonly options: ExternalJobOptions) {
    this.lastAsked = new LRUCache({ max: MAX_REMEMBERED_TYPES, ttl: options.servedForMs });
    this.poller = new Repeater(
      () => this.poll(),
      (err) => options.log.debug({ err }, 'looking for due jobs failed'),
    );
  }

  start(): void {
    this.poller.every(POLL_INTERVAL_MS);
  }

  get servedQueues(): string[] {
    return [...new Set([...this.waiting.values(), ...this.lastAsked.keys()])];
  }

  /** Yields jobs as they become available. It looks at least once, and no more after `until`. */
  async *take(request: JobRequest, until: AbortSignal): AsyncGenerator<LeasedJob[]> {
    const queue = externalQueue(request.type);
    let resume = (): void => undefined;
    const wake = (): void => resume();
    const stopListening = this.options.wakeUps.on(queueTopic(queue), wake);
    until.addEventListener('abort', wake);
    this.waiting.set(wake, queue);
    try {
      do {
        // The promise is made before the claim, so that a wake-up during the claim is not lost.
        const woken = new Promise<void>((resolve) => (resume = resolve));
        const jobs = await this.lease(queue, request);
        if (jobs.length > 0) yield jobs;
        else if (!until.aborted) await woken;
      } while (!until.aborted);
    } finally {
      stopListening();
      until.removeEventListener('abort', wake);
      this.waiting.delete(wake);
      this.lastAsked.set(queue, true);
    }
  }

  /** For jobs that could not be delivered. */
  handBack(jobs: LeasedJob[]): Promise<void> {
    return releaseJobs(
      this.options.runtime.database,
      jobs.map(({ row }) => row),
    );
  }

  stop(): Promise<void> {
    return this.poller.stop();
  }

  private async lease(
    queue: string,
    { maxJobs, leaseMs, since }: JobRequest,
  ): Promise<LeasedJob[]> {
    const { runtime } = this.options;
    const claim = {
      queue,
      limit: Math.min(maxJobs, MAX_JOBS),
      // The lane is chosen at random, because a counter could fall into step with the order of
      // workers' polls.
      bulk: Math.random() * BULK_TURN < 1,
      fromEitherLane: true,
      maxAgeMs: since === undefined ? undefined : Date.now() - since,
    };
    const rows = await runtime.jobs.claim(claim, leaseMs);
    const { loaded, left } = await loadPortion(
      runtime.database,
      rows.map((row) => row.ownerId),
    );
    if (left.length > 0)
      await releaseJobs(
        runtime.database,
        rows.filter((row) => left.includes(row.ownerId)),
      );
    const instances = new Map(loaded.map((instance) => [instance.id, instance]));
    return rows.flatMap((row) => {
      const instance = instances.get(row.ownerId);
      const wait = instance && findWait(instance, row.waitId);
      if (!instance || wait?.kind !== 'job') return [];
      return [{ row, wait, variables: visibleVariables(instance.state, wait.scopeId) }];
    });
  }

  /** No wake-up announces the end of a lease or a back-off. */
  private async poll(): Promise<void> {
    if (this.waiting.size === 0) return;
    const lanes = await findDueLanes(this.options.runtime.database, [
      ...new Set(this.waiting.values()),
    ]);
    const dueQueues = new Set(lanes.map((lane) => lane.queue));
    for (const [wake, queue] of this.waiting) if (dueQueues.has(queue)) wake();
  }
}
