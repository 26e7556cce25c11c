import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { readOverview } from '../cluster/overview.js';
import { readTaskCounts } from '../cluster/read-task-counts.js';
import { readSchedulers } from '../cluster/scheduler-states.js';
import type { Sql } from '../database/connection.js';
import { watchOldestTransactions } from '../database/oldest-transactions.js';
import { readDeliveries, type DeliveryState } from '../delivery/read-deliveries.js';
import { readNodes } from '../jobs/read-nodes.js';
import { readQueueDepths } from '../jobs/read-queue-depths.js';
import { JOB_TYPES } from '../workflow-contract/names.js';

export const PREFIX = 'assessment_queue_';
const LATENCY_BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300, 3600];
// /metrics takes no token, so scraping it must not be a way to load the database.
const REUSE_MS = 1_000;

interface Sources {
  sql: Sql;
  schedules: Record<string, string>;
  subscriberCount: () => number;
}

type Sample = [value: number, labels?: Record<string, string>];

/** What /metrics shows. Counters are this node's; gauges from the database are the cluster's. */
export class Metrics {
  readonly registry = new Registry();
  readonly latency = new Histogram({
    name: `${PREFIX}latency_seconds`,
    help: 'Time from creation to Completed, for assessments that this node completed.',
    buckets: LATENCY_BUCKETS,
    registers: [this.registry],
  });
  readonly rescues = new Counter({
    name: `${PREFIX}rescued_jobs_total`,
    help: 'Jobs that this node took over after their lease ran out.',
    registers: [this.registry],
  });

  constructor({ sql, schedules, subscriberCount }: Sources) {
    collectDefaultMetrics({ register: this.registry });
    const overview = briefly(() => readOverview(sql));
    const queues = briefly(() => readQueueDepths(sql, JOB_TYPES));
    const schedulers = briefly(() => readSchedulers(sql, schedules));
    const nodes = briefly(() => readNodes(sql));
    this.gauge('subscribers', 'Open subscriptions on this node.', [], () =>
      Promise.resolve([[subscriberCount()]]),
    );
    this.gauge('backlog', 'Assessments still to complete.', [], async () => [
      [(await overview()).backlog],
    ]);
    this.gauge('problems', 'Problems that need a person.', [], async () => [
      [(await overview()).problemCount],
    ]);
    this.gauge('paused', '1 while assessments are paused.', [], async () => [
      [Number((await overview()).paused)],
    ]);
    this.gauge('oldest_waiting_seconds', 'Age of the oldest that has not begun.', [], async () => {
      const since = (await overview()).oldestWaitingSince;
      return [[since ? (Date.now() - since.getTime()) / 1000 : 0]];
    });
    const tasks = briefly(() => readTaskCounts(sql));
    this.gauge('open_tasks', 'Tasks that wait for a person.', ['audience'], async () =>
      (await tasks()).map(({ audience, open }) => [open, { audience }]),
    );
    this.gauge('overdue_tasks', 'Open tasks past their due date.', ['audience'], async () =>
      (await tasks()).map(({ audience, overdue }) => [overdue, { audience }]),
    );
    const deliveries = briefly(() => readDeliveries(sql));
    const byChannel = (
      name: string,
      help: string,
      valueOf: (state: DeliveryState) => number,
    ): void =>
      this.gauge(`delivery_${name}`, help, ['channel'], async () =>
        (await deliveries()).map((state) => [valueOf(state), { channel: state.channel }]),
      );
    byChannel('lag_seconds', 'Age of the oldest thing unsent.', (state) => state.lagSeconds);
    byChannel('failing', '1 while nothing gets through.', (state) => Number(!!state.failingSince));
    byChannel('refused', 'E-mails that will be tried again.', (state) => state.refusedCount);
    this.gauge('live_nodes', 'Nodes with a recent heartbeat.', [], async () => [
      [(await nodes()).filter(({ alive }) => alive).length],
    ]);
    this.gauge('jobs', 'Jobs by queue and state.', ['queue', 'state'], async () =>
      (await queues()).flatMap((depth) =>
        (['waiting', 'running', 'delayed', 'parked'] as const).map((state): Sample => [
          depth[state],
          { queue: depth.name, state },
        ]),
      ),
    );
    this.gauge('tick_overdue_seconds', 'How long a tick has been due.', ['scheduler'], async () =>
      (await schedulers()).map(({ name, overdueSeconds }) => [overdueSeconds, { scheduler: name }]),
    );
    const transactions = briefly(watchOldestTransactions(sql));
    this.gauge(
      'oldest_transaction_seconds',
      'Age of the oldest open transaction that blocks vacuum.',
      ['holder'],
      async () => [...(await transactions())].map(([holder, seconds]) => [seconds, { holder }]),
    );
  }

  /** While the database is down a gauge shows NaN, or no series, rather than a stale figure. */
  private gauge(
    name: string,
    help: string,
    labelNames: string[],
    read: () => Promise<Sample[]>,
  ): void {
    new Gauge({
      name: PREFIX + name,
      help,
      labelNames,
      registers: [this.registry],
      async collect() {
        const samples = await read().catch((): Sample[] => (labelNames.length > 0 ? [] : [[NaN]]));
        this.reset();
        for (const [value, labels = {}] of samples) this.set(labels, value);
      },
    });
  }
}

function briefly<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let last: { value: Promise<Value>; at: number } | undefined;
  return () => {
    if (!last || performance.now() - last.at > REUSE_MS)
      last = { value: read(), at: performance.now() };
    return last.value;
  };
}
