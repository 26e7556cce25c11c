import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { JOB_TYPES, RETRY_SCHEDULER, WRAP_UP_JOB } from '../../src/workflow-names.js';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { ActivityDocument, ClusterDocument } from '../support/operations.generated.js';
import { startCluster } from '../support/postgres.js';
import { API_ONLY, startEmbedded as start, submitThree, without } from '../support/stages.js';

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
  const manual = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');

  const { text } = await supertest(node.url).get('/metrics');
  const namesIn = (source: string, pattern: RegExp) =>
    [...source.matchAll(pattern)].map(([, name]) => name).sort();
  expect(namesIn(manual, /^\| `(\w+)\S* +\| (?:cluster|node) /gm)).toEqual(
    namesIn(text, /^# TYPE assessment_queue_(\w+)/gm),
  );
});
