import { setTimeout as delay } from 'node:timers/promises';
import pMap from 'p-map';
import { BY_SERVICE } from '../../cause.js';
import type { Transaction } from '../../database/transaction.js';
import { codeOf, Refusal } from '../../errors.js';
import { DEFAULT_ATTEMPTS } from '../../jobs/job.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import type { ModelVersion } from '../../models/runs/journal.js';
import type {
  EngineParts,
  InstanceReport,
  InstanceTrace,
  Message,
  OnStored,
  Start,
  WorkflowEngine,
} from '../engine.js';
import { type ModelNames, refuseReservedNames } from '../reserved.js';
import type { CamundaConnection } from './connection.js';
import { ignoring, unavailable } from './failures.js';
import { inspectInstances, traceInstances } from './inspect.js';
import { JobWorker, type JobWorkerOptions } from './job-worker.js';
import { CamundaLibrary } from './library.js';
import { readModelNames } from './model-names.js';
import type { Deployment, ProcessInstanceItem } from './protocol.js';
import { PARALLEL_SEARCHES, Searches } from './searches.js';

type CamundaOptions = EngineParts & Omit<JobWorkerOptions, 'ownProcessIds'>;

const NO_RECORD = {
  step: 'camunda',
  message: 'Camunda has no record of the workflow. If that lasts, retry afresh.',
};

/** Camunda 8, through its SDK. */
export class CamundaEngine implements WorkflowEngine {
  readonly library: CamundaLibrary;
  private readonly connection: CamundaConnection;
  private readonly searches: Searches;
  private readonly ownNames: ModelNames[];
  private ownDeployment: Promise<Deployment[]> | undefined;
  private workers: JobWorker[] = [];

  constructor(private readonly options: CamundaOptions) {
    this.connection = options.connection;
    this.library = new CamundaLibrary(options.database);
    this.searches = new Searches(this.connection);
    this.ownNames = options.ownResources.map(readModelNames);
  }

  /** The service's own models are deployed by the first start, so this needs no answer. */
  async open(): Promise<void> {
    const { workers, serves, ownResources } = this.options;
    await this.library.record(ownResources, undefined);
    const ownProcessIds = new Set(this.ownNames.flatMap(({ ids }) => ids));
    this.workers = workers
      .filter(({ jobType }) => serves(jobType))
      .map((worker) => new JobWorker(worker, { ...this.options, ownProcessIds }));
  }

  async close(deadlineMs: number): Promise<void> {
    const drained = Promise.all(this.workers.map((worker) => worker.stop())).then(() =>
      this.connection.drain(),
    );
    await Promise.race([drained, delay(deadlineMs, undefined, { ref: false })]);
    await this.connection.close();
  }

  async deploy(resources: Resource[], onStored: OnStored): Promise<ModelVersion[]> {
    refuseReservedNames(resources.map(readModelNames), this.ownNames);
    return this.library.record(resources, versionsIn(await this.deployFiles(resources)), onStored);
  }

  async publishMessage({
    name,
    correlationKey,
    messageId,
    timeToLiveMs,
    variables,
  }: Message): Promise<void> {
    await this.connection.send('publishMessage', {
      name,
      correlationKey,
      messageId,
      timeToLive: String(timeToLiveMs),
      variables: JSON.stringify(variables),
      tenantId: this.connection.tenantId,
    });
  }

  answerTask(): Promise<void> {
    return Promise.reject(unavailable('it has reported no such task.'));
  }

  findSuspects(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  /** A start whose outcome is unknown is made again: of two instances, the later cancels itself. */
  async start(_tx: Transaction, processId: string, starts: Start[]): Promise<Map<Start, unknown>> {
    if (starts.length === 0) return new Map();
    const { tenantId } = this.connection;
    const processDefinitionKey = await this.ownKeyOf(processId);
    return failuresOf(starts, async ({ variables }) => {
      const request = { processDefinitionKey, variables: JSON.stringify(variables), tenantId };
      if (await this.connection.send('createProcessInstance', request).catch(ignoring('NOT_FOUND')))
        return;
      // It has been deleted, or has yet to reach every partition.
      this.ownDeployment = undefined;
      throw unavailable(`it does not have ${processId}, which will be deployed again.`);
    });
  }

  cancel(instanceKeys: string[]): Promise<Map<string, unknown>> {
    return failuresOf(instanceKeys, (processInstanceKey) =>
      this.connection
        .send('cancelProcessInstance', { processInstanceKey })
        .catch(ignoring('NOT_FOUND')),
    );
  }

  /**
   * An instance that the searches lack may only be new, so the broker is asked by an empty write.
   * That it has none is worth a person's look, but is never taken for an end.
   */
  async inspect(instanceKeys: string[]): Promise<Map<string, InstanceReport>> {
    const reports = await inspectInstances(
      this.searches,
      instanceKeys,
      this.options.unservedAfterMs,
      (process) => this.modelOf(process),
    );
    const failures = await failuresOf(
      instanceKeys.filter((key) => !reports.has(key)),
      (elementInstanceKey) =>
        this.connection.send('setVariables', { elementInstanceKey, variables: '{}', local: true }),
    );
    for (const [key, failure] of failures) {
      if (codeOf(failure) === 'NOT_FOUND') reports.set(key, { ended: false, trouble: NO_RECORD });
    }
    return reports;
  }

  resolveIncidents(instanceKeys: string[]): Promise<Map<string, unknown>> {
    return failuresOf(instanceKeys, (key) => this.resolveIncidentsOf(key), PARALLEL_SEARCHES);
  }

  /** An assessment can still be read while Camunda is down. */
  async trace(instanceKeys: string[]): Promise<Map<string, InstanceTrace>> {
    return (
      (await traceInstances(this.searches, instanceKeys).catch(
        ignoring('UNAVAILABLE', 'NOT_FOUND'),
      )) ?? new Map()
    );
  }

  readModel(definitionKey: string): Promise<string | undefined> {
    return this.connection
      .read(`process-definitions/${encodeURIComponent(definitionKey)}/xml`)
      .catch(ignoring('NOT_FOUND'));
  }

  private async resolveIncidentsOf(instanceKey: string): Promise<void> {
    const incidents = await this.searches.findIncidents(instanceKey);
    if (!incidents) throw new Refusal('NOT_FOUND', NO_RECORD.message);
    for (const { incidentKey, jobKey } of incidents) {
      if (Number(jobKey) > 0) {
        await this.connection
          .send('updateJobRetries', { jobKey, retries: DEFAULT_ATTEMPTS })
          .catch(ignoring('NOT_FOUND'));
      }
      await this.connection.send('resolveIncident', { incidentKey }).catch(ignoring('NOT_FOUND'));
      this.searches.noteResolved(incidentKey);
    }
  }

  private async ownKeyOf(processId: string): Promise<string> {
    this.ownDeployment ??= this.deployOwn().catch((error: unknown) => {
      this.ownDeployment = undefined;
      throw error;
    });
    const found = (await this.ownDeployment).find(
      ({ process }) => process?.bpmnProcessId === processId,
    );
    if (!found?.process) throw new Error(`The process ${processId} is not deployed.`);
    return found.process.processDefinitionKey;
  }

  private async deployOwn(): Promise<Deployment[]> {
    const { ownResources, onDeployed } = this.options;
    const deployments = await this.deployFiles(ownResources);
    await this.library.record(ownResources, versionsIn(deployments), (tx) =>
      onDeployed(tx, this.library, BY_SERVICE),
    );
    return deployments;
  }

  /** A process that someone deployed straight to Camunda is copied when it is first seen to have run. */
  private async modelOf(process: ProcessInstanceItem): Promise<ModelVersion | undefined> {
    const { processDefinitionId: id, processDefinitionVersion: version } = process;
    const known = await this.library.findProcess(id, version);
    const xml = known ? undefined : await this.readModel(process.processDefinitionKey);
    if (xml === undefined) return known;
    const cause = { actor: 'camunda', reason: 'It was deployed outside the service.' };
    const [recorded] = await this.library.record(
      [{ name: `${id}.bpmn`, xml }],
      [{ kind: 'process', id, version }],
      (tx) => this.options.onDeployed(tx, this.library, cause),
    );
    return recorded;
  }

  private async deployFiles(files: Resource[]): Promise<Deployment[]> {
    const resources = files.map(({ name, xml }) => ({ name, content: Buffer.from(xml) }));
    const reply = await this.connection.send('deployResource', {
      resources,
      tenantId: this.connection.tenantId,
    });
    return (reply as { deployments: Deployment[] }).deployments;
  }
}

function versionsIn(deployments: Deployment[]): Omit<ModelVersion, 'resourceId'>[] {
  return deployments.flatMap(({ process, decision }): Omit<ModelVersion, 'resourceId'> | [] => {
    if (process) return { kind: 'process', id: process.bpmnProcessId, version: process.version };
    return decision
      ? { kind: 'decision', id: decision.dmnDecisionId, version: decision.version }
      : [];
  });
}

async function failuresOf<Item>(
  items: Item[],
  attempt: (item: Item) => Promise<unknown>,
  concurrency = Infinity,
): Promise<Map<Item, unknown>> {
  const failures = new Map<Item, unknown>();
  await pMap(items, (item) => attempt(item).catch((error: unknown) => failures.set(item, error)), {
    concurrency,
  });
  return failures;
}
