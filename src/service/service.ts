import 'reflect-metadata';
import { createAuthenticator } from '../auth/authenticator.js';
import { ActivityRecorder } from '../cluster/activity.js';
import { adoptEngine } from '../cluster/cluster.js';
import { startDelivery } from '../delivery/start-delivery.js';
import { EmbeddedEngine } from '../engine/embedded/embedded-engine.js';
import { UsageError } from '../errors/errors.js';
import { Feed } from '../feed/feed.js';
import type { Gateway } from '../gateway/gateway.js';
import { BATCH_WORKS } from '../imports/catalog.js';
import { Heartbeat } from '../jobs/heartbeat.js';
import { JobQueue } from '../jobs/job-queue.js';
import type { Log } from '../logging/log.js';
import { addSampleOffering } from '../offerings/sample-offering.js';
import { switchExampleYear } from '../policies/program-years.js';
import { preparePolicies } from '../policies/set-policy.js';
import { executionDuty } from '../scheduler/execution.js';
import { retryDuty } from '../scheduler/retry.js';
import { Scheduler } from '../scheduler/scheduler.js';
import { Metrics } from '../server/metrics.js';
import { hasGateway, type Settings } from '../settings/settings.js';
import { batchItemConsumer } from '../workers/apply-batch-item.js';
import { associateWorker } from '../workers/associate-workflow-instance.js';
import { cancelConsumer } from '../workers/cancel-application-assessment.js';
import { reportIncidents } from '../workers/incidents.js';
import { loadDataWorker } from '../workers/load-assessment-data.js';
import { previewConsumer } from '../workers/preview-policy.js';
import { startConsumer } from '../workers/start-application-assessment.js';
import { wrapUpWorker } from '../workers/workflow-wrap-up.js';
import { EXECUTION_SCHEDULER, JOB_TYPES, RETRY_SCHEDULER } from '../workflow-contract/names.js';
import { createEngine } from './create-engine.js';
import { startApi } from './start-api.js';
import { startTracing } from './start-tracing.js';
import { Service, supervise, type Parts, type Start } from './supervise.js';

const HANDLER_DEADLINE_MS = 60_000;

export type { Service };

export async function startService(settings: Settings, log: Log): Promise<Service> {
  const unknown = settings.jobTypes?.find((type) => !JOB_TYPES.includes(type));
  if (unknown)
    throw new UsageError(`JOB_TYPES may list only ${JOB_TYPES.join(', ')}; not ${unknown}.`);
  return supervise(settings, log, startParts);
}

async function startParts(start: Start): Promise<Parts> {
  const { settings, node, log, teardown, storage } = start;
  const { roles, retryAfterMs } = settings;
  const { database, control, em, wakeUps, link, dataKey } = storage;
  await adoptEngine(database, settings.engine);
  if (roles.includes('api'))
    await database.transaction((tx) => switchExampleYear(tx, settings.hasExampleYear));
  if (settings.databaseUrl === undefined && settings.hasExampleYear)
    await addSampleOffering(database);
  const { tracer, ...traced } = await startTracing(start);

  const schedules = {
    [EXECUTION_SCHEDULER]: settings.executionSchedule,
    [RETRY_SCHEDULER]: settings.retrySchedule,
  };
  const feed = new Feed(database, () => link.era!.id, wakeUps, log);
  const activity = new ActivityRecorder(database, log);
  teardown.add(() => Promise.all([feed.stop(), activity.stop()]));
  const metrics = new Metrics({
    sql: database,
    schedules,
    subscriberCount: () => feed.subscriberCount,
  });

  const lease = { node, durationMs: settings.leaseMs };
  const jobs = new JobQueue({
    database,
    control,
    wakeUps,
    lease,
    log,
    backOffMs: settings.backOffMs,
    handlerDeadlineMs: HANDLER_DEADLINE_MS,
    onRescued: (count) => metrics.rescues.inc(count),
  });
  const serves = (type: string): boolean =>
    roles.includes('worker') && (settings.jobTypes?.includes(type) ?? true);
  const wrapUp = wrapUpWorker(jobs, (latencyMs) => {
    activity.noteCompleted(latencyMs);
    metrics.latency.observe(latencyMs / 1000);
  });
  const workers = [associateWorker, loadDataWorker, wrapUp].map(traced.worker);
  const onIncidents = traced.incidents(reportIncidents);
  const needs = { database, jobs, node, log, workers, serves, onIncidents };
  const engine = await createEngine(settings, { ...needs, unservedAfterMs: retryAfterMs });

  const authenticator = await createAuthenticator(settings);
  let gateway: Gateway | undefined;
  if (engine instanceof EmbeddedEngine && hasGateway(settings) && roles.includes('api')) {
    const { Gateway } = await import('../gateway/gateway.js');
    gateway = new Gateway({ settings, runtime: engine.runtime, wakeUps, authenticator, log });
  }

  const servedQueues = (): string[] => [
    ...new Set([
      ...JOB_TYPES.filter(serves),
      ...jobs.servedQueues,
      ...(gateway?.servedQueues ?? []),
    ]),
  ];
  const heartbeat = new Heartbeat({ control, lease, roles, servedQueues, log });
  await heartbeat.start();
  teardown.add(() => heartbeat.stop());

  const schedulerOptions = { database, wakeUps, node, log };
  const batches = { works: BATCH_WORKS, dataKey };
  const execution = executionDuty(
    { database, jobs, batches, retryAfterMs, steps: traced.steps },
    settings.executionSchedule,
  );
  const retry = retryDuty({ database, jobs, engine, retryAfterMs }, settings.retrySchedule);
  const schedulers = {
    execution: new Scheduler(execution, schedulerOptions),
    retry: new Scheduler(retry, schedulerOptions),
  };
  // These drain side by side, so that the whole stop keeps to one deadline.
  const draining: (() => Promise<unknown>)[] = [
    () => jobs.stop(teardown.drainMs),
    () => engine.close(teardown.drainMs),
    async () => gateway?.close(teardown.drainMs),
    () => schedulers.execution.stop(),
    () => schedulers.retry.stop(),
  ];
  teardown.add(() => Promise.all(draining.map((drain) => drain())));

  await engine.open();
  await preparePolicies({ database, engine });
  if (roles.includes('worker')) {
    const { leaseMs, backOffMs } = settings;
    draining.push(
      await startDelivery({ database, feed, leaseMs, backOffMs, log, tracer }, jobs, settings),
    );
  }
  const isReady = (): Promise<boolean> => link.isWritable();
  const server = await startApi(
    { settings, log, authenticator, isReady, metrics: metrics.registry, tracer },
    { database, em, engine, feed, jobs, schedules, dataKey },
  );
  draining.push(() => server.close());
  await gateway?.open();

  const consumers = [startConsumer(engine, jobs), cancelConsumer(database, engine)];
  jobs.serve(consumers.filter(({ queue }) => serves(queue)).map(traced.consumer));
  if (roles.includes('worker'))
    jobs.serve([previewConsumer(database, engine.library, jobs), batchItemConsumer(batches)]);
  if (roles.includes('scheduler'))
    Object.values(schedulers).forEach((scheduler) => scheduler.start());
  const { url, withdraw } = server;
  return { url, withdraw, engine, gateway: gateway?.addresses ?? {}, schedulers };
}
