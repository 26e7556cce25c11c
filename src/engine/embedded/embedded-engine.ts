import { Repeater } from '../../concurrency/repeater.js';
import type { Database } from '../../database/database.js';
import { isolateFailures } from '../../database/isolate-failures.js';
import type { Transaction } from '../../database/transaction.js';
import { findStuckOwners } from '../../jobs/find-stuck-jobs.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import type { Log } from '../../logging/log.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import type { ModelVersion } from '../../models/runs/journal.js';
import type {
  EngineParts,
  InstanceReport,
  InstanceTrace,
  Message,
  ModelLibrary,
  OnStored,
  Start,
  StartOrder,
  WorkflowEngine,
} from '../engine.js';
import { refuseReservedNames, type ModelNames } from '../reserved.js';
import { readResource } from '../resources.js';
import type { TaskAnswer } from '../waits.js';
import { answerTask } from './answer-task.js';
import { Catalog } from './catalog.js';
import { changeInstances } from './change-instances.js';
import { engineConsumers } from './consumers.js';
import { compileFiles, deployFiles } from './deploy.js';
import { findLockedCommands } from './find-locked.js';
import { inspectInstances, traceInstances } from './inspect.js';
import { newInstanceIds } from './instances.js';
import { keyOf, parseKey } from './keys.js';
import { publishMessage } from './messages.js';
import { findParkedSignals } from './parked-signals.js';
import { pruneEngineState } from './prune.js';
import { resolveIncidents } from './resolve-incidents.js';
import type { Runtime } from './runtime.js';
import { Steps } from './steps.js';
import { BATCHED_ALLOWANCE, runInline } from './take-turns.js';

const PRUNE_INTERVAL_MS = 60_000;

interface EmbeddedOptions extends EngineParts {
  database: Database;
  jobs: JobQueue;
  /** Whether this node fires timers, delivers buffered messages and prunes. */
  isWorker: boolean;
  leaseMs: number;
  retentionMs: number;
  log: Log;
}

/** The BPMN engine that runs inside the service, and keeps its state in the service's PostgreSQL. */
export class EmbeddedEngine implements WorkflowEngine {
  readonly runtime: Runtime;
  private readonly pruner: Repeater;
  private ownNames: ModelNames[] = [];

  constructor(private readonly options: EmbeddedOptions) {
    const { database, jobs, workers, businessRows, onIncidents, retentionMs, log } = options;
    this.runtime = {
      database,
      jobs,
      businessRows,
      waitBoard: options.waitBoard,
      onDeployed: options.onDeployed,
      onCommand: options.onCommand,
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

  get library(): ModelLibrary {
    return this.runtime.catalog;
  }

  async open(): Promise<void> {
    const { runtime } = this;
    const { jobs, ownResources, workers, serves, isWorker } = this.options;
    const files = await compileFiles(ownResources);
    runtime.catalog.pin((await deployFiles(runtime, files)).flat());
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

  async deploy(resources: Resource[], onStored: OnStored): Promise<ModelVersion[]> {
    const files = await compileFiles(resources);
    refuseReservedNames(files, this.ownNames);
    return (await deployFiles(this.runtime, files, onStored)).flat();
  }

  async publishMessage(message: Message): Promise<void> {
    await publishMessage(this.runtime, message);
  }

  answerTask(tx: Transaction, answer: TaskAnswer): Promise<void> {
    return answerTask(this.runtime, tx, answer);
  }

  async start(
    tx: Transaction,
    { processId, mostCount, chooseWaves, isInline }: StartOrder,
  ): Promise<Map<Start, unknown>> {
    const { workers, serves } = this.options;
    const definition = this.runtime.catalog.find('process', processId, true);
    if (!definition) throw new Error(`The process ${processId} is not deployed.`);
    const inline = workers.filter(({ jobType }) => isInline && serves(jobType));
    const [steps, ids, waves] = await Promise.all([
      Steps.begin(this.runtime, tx, BATCHED_ALLOWANCE),
      newInstanceIds(tx, mostCount),
      chooseWaves(tx, inline.length === workers.length),
    ]);
    const instances = waves.map((wave) =>
      wave.map((start) => steps.start(definition, start.variables, { ...start, id: ids.shift() })),
    );
    await runInline(steps, instances, inline);
    await steps.save();
    return new Map();
  }

  cancel(instanceKeys: string[]): Promise<Map<string, unknown>> {
    return this.failuresAmong(instanceKeys, (ids, lockWaitMs) =>
      changeInstances(this.runtime, ids, lockWaitMs, (steps, instance) =>
        steps.apply(instance, { kind: 'cancel' }),
      ),
    );
  }

  async findSuspects(): Promise<string[]> {
    const { database, unservedAfterMs } = this.options;
    const stuck = await findStuckOwners(database, 'instance', unservedAfterMs);
    const unreached = (await findParkedSignals(database)).map(({ instanceId }) => instanceId);
    return [...stuck, ...unreached].map((id) => keyOf(id));
  }

  inspect(instanceKeys: string[]): Promise<Map<string, InstanceReport>> {
    return inspectInstances(this.runtime, instanceKeys, this.options.unservedAfterMs);
  }

  resolveIncidents(instanceKeys: string[]): Promise<Map<string, unknown>> {
    return this.failuresAmong(instanceKeys, (ids, lockWaitMs) =>
      resolveIncidents(this.runtime, ids, lockWaitMs),
    );
  }

  trace(instanceKeys: string[]): Promise<Map<string, InstanceTrace>> {
    return traceInstances(this.runtime.database, instanceKeys);
  }

  async readModel(definitionKey: string): Promise<string | undefined> {
    const { catalog } = this.runtime;
    await catalog.refresh();
    const definition = catalog.findByKey(Number(definitionKey));
    return definition && (await readResource(this.runtime.database, definition.resourceId)).xml;
  }

  private failuresAmong(
    keys: string[],
    act: (ids: number[], lockWaitMs: number) => Promise<void>,
  ): Promise<Map<string, unknown>> {
    const idOf = (key: string): number => parseKey(key).instanceId;
    return isolateFailures(keys, (part, lockWaitMs) => act(part.map(idOf), lockWaitMs), {
      findLocked: (part) => findLockedCommands(this.runtime, part, idOf),
    });
  }
}
