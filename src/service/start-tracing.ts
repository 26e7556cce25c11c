import { setTimeout as delay } from 'node:timers/promises';
import { StepTracer } from '../assessments/step-tracer.js';
import type { EngineParts, WorkflowWorker } from '../engine/engine.js';
import type { Consumer } from '../jobs/job.js';
import type { Tracer } from '../tracing/tracer.js';
import { assessmentIdOf } from '../workers/assessment-of-job.js';
import type { Start } from './supervise.js';

/** How long a stop waits for the receiver to take the last spans. */
const FLUSH_PATIENCE_MS = 3000;

const asItIs = <Part>(part: Part): Part => part;

export interface Tracing {
  tracer?: Tracer;
  steps?: StepTracer;
  worker: (worker: WorkflowWorker) => WorkflowWorker;
  /** Wraps a consumer. Its jobs must be owned by assessments. */
  consumer: (consumer: Consumer) => Consumer;
  incidents: (report: EngineParts['onIncidents']) => EngineParts['onIncidents'];
}

/** While tracing is off, the SDK is not loaded and nothing is wrapped. */
export async function startTracing({
  settings,
  node,
  log,
  teardown,
  storage,
}: Start): Promise<Tracing> {
  if (!settings.traceProtocol) return { worker: asItIs, consumer: asItIs, incidents: asItIs };
  const { startTracer } = await import('../tracing/open-telemetry.js');
  const tracer = await startTracer(settings.traceProtocol, node, log);
  const steps = new StepTracer(storage.database, tracer, log);
  const flush = (): Promise<void> => steps.stop().then(() => tracer.stop());
  teardown.add(
    () => Promise.race([flush(), delay(FLUSH_PATIENCE_MS, 0, { ref: false })]),
    FLUSH_PATIENCE_MS,
  );
  return {
    tracer,
    steps,
    worker: (worker) => traceWorker(steps, worker),
    consumer: (consumer) => traceConsumer(steps, consumer),
    incidents: (report) => (tx, incidents) => {
      const ids = incidents.map(({ businessId }) => businessId);
      const run = (): Promise<void> => report(tx, incidents);
      return steps.trace(tx, { name: 'incident', ids, run, failedIds: () => ids });
    },
  };
}

function traceWorker(steps: StepTracer, worker: WorkflowWorker): WorkflowWorker {
  const handle: WorkflowWorker['handle'] = (tx, jobs) =>
    steps.trace(tx, {
      name: worker.jobType,
      ids: jobs.map(assessmentIdOf),
      run: () => worker.handle(tx, jobs),
    });
  return { ...worker, handle };
}

function traceConsumer(steps: StepTracer, consumer: Consumer): Consumer {
  const traced =
    (handle: Consumer['handle']): Consumer['handle'] =>
    (tx, jobs) =>
      steps.trace(tx, {
        name: consumer.queue,
        ids: jobs.map(({ ownerId }) => ownerId),
        run: () => handle(tx, jobs),
        failedIds: (failures) => [...(failures?.keys() ?? [])].map(({ ownerId }) => ownerId),
      });
  const { handle, handleAhead } = consumer;
  return { ...consumer, handle: traced(handle), handleAhead: handleAhead && traced(handleAhead) };
}
