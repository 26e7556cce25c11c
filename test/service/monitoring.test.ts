import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { watchOldestTransactions } from '../../src/database/oldest-transactions.js';
import { JOB_TYPES, RETRY_SCHEDULER, WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { startMailServer } from '../delivery/receivers.js';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { ActivityDocument, ClusterDocument } from '../support/operations.generated.js';
import { prepareCluster, startCluster } from '../support/postgres.js';
import { API_ONLY, startEmbedded as start, submitThree, without } from '../support/stages.js';
import { connect } from '../support/system.js';

async function metricsOf(url: string) {
  const { text } = await supertest(url).get('/metrics').expect(200);
  const samples = [...text.matchAll(/^assessment_queue_(\S+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

test('the overview, the queue depths and the metrics agree with what waits', async () => {
  const system = await start(without(WRAP_UP_JOB));
  const stuck = await system.submit(await system.withoutIncome());
  await submitThree(system);
  await system.waitFor(stuck.id, ({ problem }) => problem);

  const { overview, queues } = await eventually(async () => {
    const cluster = await system.ministry.request(ClusterDocument);
    return cluster.queues.some(({ name, waiting }) => name === WRAP_UP_JOB && waiting) && cluster;
  });

  expect(overview).toEqual({
    paused: false,
    backlog: 4,
    problemCount: 1,
    oldestWaitingSince: expect.any(String),
  });
  expect(queues).toEqual(
    JOB_TYPES.toSorted().map((name) => ({
      name,
      waiting: Number(name === WRAP_UP_JOB),
      running: 0,
      delayed: 0,
      parked: 0,
    })),
  );
  const metrics = await metricsOf(system.node.url);
  expect(metrics).toMatchObject({
    backlog: 4,
    problems: 1,
    paused: 0,
    live_nodes: 1,
    rescued_jobs_total: 0,
    latency_seconds_count: 0,
    'operations_total{operation="submitApplication",code="OK"}': 2,
    'operation_duration_seconds_count{operation="submitApplication"}': 2,
    'oldest_transaction_seconds{holder="prepared"}': 0,
    [`jobs{queue="${WRAP_UP_JOB}",state="waiting"}`]: 1,
    [`tick_overdue_seconds{scheduler="${RETRY_SCHEDULER}"}`]: 0,
  });
  expect(metrics.oldest_waiting_seconds).toBeGreaterThan(0);
});

test('completions show in the latency metric and in the activity', async () => {
  const system = await start(API_ONLY);
  const id = await submitThree(system);
  await system.node.schedulers.execution.tick();
  const worker = await system.addNode();
  await system.finished(id);
  await eventually(async () => (await metricsOf(worker.url)).latency_seconds_count === 3);
  await worker.stop();
  // Only whole periods are shown.
  await system.sql(`update aq.activity_samples set at = at - interval '1 minute'`);

  const { activity } = await system.ministry.request(ActivityDocument, {});

  expect(activity).toHaveLength(60);
  expect(Math.max(...activity.map(({ backlog }) => backlog))).toBe(3);
  const busy = activity.filter(({ completed }) => completed > 0);
  expect(busy.reduce((sum, { completed }) => sum + completed, 0)).toBe(3);
  expect(busy[0].meanLatencyMs).toBeGreaterThan(0);
  expect(busy[0].maxLatencyMs).toBeGreaterThanOrEqual(busy[0].meanLatencyMs!);
});

test('while the database is down a node is live but not ready, and shows no stale gauge', async () => {
  const cluster = await startCluster();
  afterTest(() => cluster.stop());
  const { node } = await start({ DATABASE_URL: cluster.url, LOG_LEVEL: 'silent' });
  const statusOf = async (probe: string) =>
    (await supertest(node.url).get(`/health/${probe}`)).status;
  expect([await statusOf('live'), await statusOf('ready')]).toEqual([200, 200]);

  await cluster.stop();

  expect([await statusOf('live'), await statusOf('ready')]).toEqual([200, 503]);
  expect((await metricsOf(node.url)).backlog).toBeNaN();
  await cluster.start();
  await eventually(async () => (await statusOf('ready')) === 200);
});

test('the manual lists exactly the metrics that there are', async () => {
  const { node } = await start(API_ONLY);
  const manual = readFileSync(new URL('../../docs/monitoring.md', import.meta.url), 'utf8');

  const { text } = await supertest(node.url).get('/metrics');
  const namesIn = (source: string, pattern: RegExp) =>
    [...source.matchAll(pattern)].map(([, name]) => name).sort();
  expect(namesIn(manual, /^\| `(\w+)\S* +\| (?:cluster|node) /gm)).toEqual(
    namesIn(text, /^# TYPE assessment_queue_(\w+)/gm),
  );
});

test('every series that the alerts name is served', async () => {
  const system = await start((await startMailServer()).settings);
  const rules = readFileSync('deploy/prometheus/alerts.yaml', 'utf8');

  const served = Object.keys(await metricsOf(system.node.url));

  const named = [...rules.matchAll(/assessment_queue_(\w+)(?:\{(\w+="\w+")\})?/g)];
  const unserved = named.filter(
    ([, name, label = '']) =>
      !served.some((series) => series.split('{')[0] === name && series.includes(label)),
  );
  expect(named.length).toBeGreaterThan(15);
  expect(unserved.map(([selector]) => selector)).toEqual([]);
});

test('a role with no privileges learns the age of all that blocks vacuum, and of nothing else', async () => {
  const cluster = await startCluster({ max_prepared_transactions: '1', autovacuum: 'off' });
  afterTest(() => cluster.stop());
  const admin = await connect(cluster.url);
  await admin.query('create role plain');
  await admin.query('create database other');
  const elsewhere = await connect(cluster.url.replace(/postgres$/, 'other'));
  const watcher = await connect(cluster.url);
  await watcher.query('set role plain');
  const read = watchOldestTransactions({ query: async (text) => (await watcher.query(text)).rows });
  /** It reads twice, since the start of another role's transaction is hidden. */
  const holders = async () =>
    [...(await read().then(read))].filter(([, seconds]) => seconds > 0).map(([holder]) => holder);
  const SNAPSHOT = 'begin isolation level repeatable read; select 1';

  await admin.query('begin; select 1');
  await elsewhere.query(SNAPSHOT);
  expect(await holders()).toEqual([]);

  await admin.query(`rollback; ${SNAPSHOT}`);
  expect(await holders()).toEqual(['session']);
  await admin.query('rollback');

  await elsewhere.query('create table written ()');
  expect(await holders()).toEqual(['session']);
  await elsewhere.query(`prepare transaction 'forgotten'`);
  expect(await holders()).toEqual(['prepared']);
  await elsewhere.query(`rollback prepared 'forgotten'`);
  expect(await holders()).toEqual([]);

  await admin.query(`select pg_create_physical_replication_slot('standby')`);
  const standby = await prepareCluster({
    max_prepared_transactions: '1',
    hot_standby_feedback: 'on',
    primary_slot_name: 'standby',
  });
  await standby.copy(cluster, { asStandby: true });
  await standby.start();
  afterTest(() => standby.stop());
  await eventually(async () => (await holders()).includes('replica'));
  await standby.stop();
  expect(await holders()).toEqual(['replica']);
  await eventually(() =>
    admin.query(`select pg_drop_replication_slot('standby')`).catch(() => false),
  );
  expect(await holders()).toEqual([]);
});
