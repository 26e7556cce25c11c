import type { Database } from '../../database/database.js';
import type { Transaction } from '../../database/transaction.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import type { Log } from '../../log.js';
import { Repeater } from '../../repeater.js';
import type { Resource } from '../bpmn/protocol.js';
import { openWaits } from '../bpmn/state.js';
import type {
  DeployedDefinition,
  EngineParts,
  InstanceReport,
  InstanceTrace,
  Message,
  Start,
  WorkflowEngine,
} from '../engine.js';
import { type ModelNames, refuseReservedNames } from '../reserved.js';
import { Catalog } from './catalog.js';
import { engineConsumers } from './consumers.js';
import { compileFiles, deployFiles } from './deploy.js';
import { inspectInstances, traceInstances } from './inspect.js';
import { loadInstances, loadPortion } from './instances.js';
import { parseKey } from './keys.js';
import { publishMessage } from './messages.js';
import { pruneEngineState } from './prune.js';
import { findWait, type Runtime, Steps } from './steps.js';
import { DEFAULT_ATTEMPTS } from '../../jobs/job.js';

const PRUNE_INTERVAL_MS = 60_000;
const RESOLVING_SLICE_MS = 50;

interface EmbeddedOptions extends EngineParts {
  database: Database;
  jobs: JobQueue;
  /** Whether this node fires timers, delivers buffered messages and prunes. */
  isWorker: boolean;
  leaseMs: number;
  retentionMs: number;
  log: Log;
}

/** The token engine on our own PostgreSQL. */
export class EmbeddedEngine implements WorkflowEngine {
  readonly runtime: Runtime;
  private readonly pruner: Repeater;
  private ownNames: ModelNames[] = [];

  constructor(private readonly options: EmbeddedOptions) {
    const { database, jobs, workers, onIncidents, retentionMs, log } = options;
    this.runtime = {
      database,
      jobs,
      onIncidents,
      catalog: new Catalog(database),
      ownJobTypes: new Set(workers.map((worker) => worker.jobType)),
      now: Date.now,
      // Well within the time for which PostgreSQL lets a transaction sit idle.
      stepsDeadlineMs: options.leaseMs / 3,
    };
    this.pruner = new Repeater(
      () => pruneEngineState(database, retentionMs),
      (err) => log.warn({ err }, 'pruning failed'),
    );
  }

  async open(): Promise<void> {
    const { runtime } = this;
    const { database, jobs, ownResources, workers, serves, isWorker } = this.options;
    const files = await compileFiles(ownResources);
    runtime.catalog.pin((await deployFiles(database, runtime.catalog, files)).flat());
    this.ownNames = files;
    if (!isWorker) return;
    jobs.serve(engineConsumers(runtime, workers, serves));
    this.pruner.every(PRUNE_INTERVAL_MS);
    void this.pruner.request();
  }

  /** Its jobs are drained with the rest of the job queue. */
  close(): Promise<void> {
    return this.pruner.stop();
  }

  async deploy(resources: Resource[]): Promise<DeployedDefinition[]> {
    const files = await compileFiles(resources);
    refuseReservedNames(files, this.ownNames);
    return (await deployFiles(this.runtime.database, this.runtime.catalog, files)).flat();
  }

  async mayHaveProcess(processId: string): Promise<boolean> {
    await this.runtime.catalog.refresh();
    return this.runtime.catalog.find('process', processId) !== undefined;
  }

  async publishMessage(message: Message): Promise<void> {
    await publishMessage(this.runtime, message);
  }

  async start(tx: Transaction, processId: string, starts: Start[]): Promise<Map<Start, unknown>> {
    const definition = this.runtime.catalog.find('process', processId, true);
    if (!definition) throw new Error(`The process ${processId} is not deployed.`);
    const steps = await Steps.begin(this.runtime, tx);
    for (const start of starts) steps.start(definition, start.variables, start);
    await steps.save();
    return new Map();
  }

  async cancel(instanceKeys: string[]): Promise<Map<string, unknown>> {
    let ids = instanceKeys.map((key) => parseKey(key).instanceId);
    while (ids.length > 0) {
      ids = await Steps.run(this.runtime, async (steps) => {
        const { loaded, left } = await loadPortion(steps.tx, ids, true);
        for (const instance of loaded) {
          if (instance.status === 'active') steps.apply(instance, { kind: 'cancel' });
        }
        return left;
      });
    }
    return new Map();
  }

  inspect(instanceKeys: string[]): Promise<Map<string, InstanceReport>> {
    return inspectInstances(this.runtime.database, instanceKeys, this.options.unservedAfterMs);
  }

  async resolveIncidents(instanceKey: string): Promise<void> {
    const { instanceId } = parseKey(instanceKey);
    const found = (await loadInstances(this.runtime.database, [instanceId])).get(instanceId);
    let left = found ? openWaits(found.state).filter(({ kind }) => kind === 'incident') : [];
    // An instance may have thousands, each worth a whole step's work.
    while (left.length > 0) {
      left = await Steps.run(this.runtime, async (steps) => {
        const instance = (await loadInstances(steps.tx, [instanceId])).get(instanceId);
        const endsAt = performance.now() + RESOLVING_SLICE_MS;
        for (const [index, { id }] of left.entries()) {
          if (index > 0 && performance.now() > endsAt) return left.slice(index);
          // Resolving one incident may interrupt the branch that holds the next.
          if (instance && findWait(instance, id)) {
            steps.apply(instance, { kind: 'resolve-incident', waitId: id });
          }
        }
        return [];
      });
    }
    await this.runtime.database.query(
      `update aq.jobs set available_at = now(), failures = 0, attempts_left = $2
       where owner_id = $1 and available_at is null and starts_with(queue, 'engine:')`,
      [instanceId, DEFAULT_ATTEMPTS],
    );
  }

  trace(instanceKeys: string[]): Promise<Map<string, InstanceTrace>> {
    return traceInstances(this.runtime.database, instanceKeys);
  }

  async readModel(definitionKey: string): Promise<string | undefined> {
    const { catalog } = this.runtime;
    await catalog.refresh();
    const definition = catalog.findByKey(Number(definitionKey));
    return definition && (await catalog.readResource(definition.resourceId)).xml;
  }
}
