import { setTimeout as delay } from 'node:timers/promises';
import pMap from 'p-map';
import { BY_SERVICE } from '../../auth/cause.js';
import { Repeater } from '../../concurrency/repeater.js';
import type { Transaction } from '../../database/transaction.js';
import { Refusal } from '../../errors/errors.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import { DEFAULT_ATTEMPTS } from '../../jobs/job.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import type { ModelVersion } from '../../models/runs/journal.js';
import { withDeploymentClaim } from '../deployment-claims.js';
import type {
  EngineParts,
  InstanceReport,
  InstanceTrace,
  Message,
  OnStored,
  Start,
  StartOrder,
  WorkflowEngine,
} from '../engine.js';
import { keepMessage, pruneMessages } from '../kept-messages.js';
import { refuseReservedNames, type ModelNames } from '../reserved.js';
import type { TaskAnswer } from '../waits.js';
import { confirmExpiries } from './confirm-expiries.js';
import type { CamundaConnection } from './connection.js';
import { Definitions } from './definitions.js';
import { answerConsumer, queueAnswer } from './deliver-answers.js';
import { fileForCamunda, refuseJobWorkerTasks } from './deployed-files.js';
import type { TaskSources } from './describe-tasks.js';
import { ignoring, unavailable } from './failures.js';
import { Inspection, NO_RECORD } from './inspect.js';
import { JobWorker, type JobWorkerOptions } from './job-worker.js';
import { CamundaLibrary } from './library.js';
import { readModelNames } from './model-names.js';
import { forgetTroubles } from './noted-troubles.js';
import { Permissions } from './permissions.js';
import type { Deployment, ProcessInstanceItem } from './protocol.js';
import { PARALLEL_SEARCHES, Searches } from './searches.js';
import { Suspects } from './suspects.js';
import { TaskWatcher } from './task-watcher.js';
import { traceInstances } from './trace.js';

type CamundaOptions = EngineParts &
  Omit<JobWorkerOptions, 'ownProcessIds'> &
  Pick<TaskSources, 'businessIdNames'> & {
    jobs: JobQueue;
    /** Whether this node watches tasks and messages, and delivers answers. */
    isWorker: boolean;
  };

const WATCH_INTERVAL_MS = 500;
const MESSAGES_INTERVAL_MS = 2_000;
const PRUNE_INTERVAL_MS = 60_000;
// The searches usually lag by a second or two.
const MAX_EXPIRY_GRACE_MS = 30_000;

/** Camunda 8, through its SDK. */
export class CamundaEngine implements WorkflowEngine {
  readonly library: CamundaLibrary;
  private readonly connection: CamundaConnection;
  private readonly searches: Searches;
  private readonly definitions: Definitions;
  private readonly permissions: Permissions;
  private readonly suspects: Suspects;
  private readonly ownNames: ModelNames[];
  private readonly ownProcessIds: Set<string>;
  private readonly repeaters: Repeater[] = [];
  private ownDeployment: Promise<Deployment[]> | undefined;
  private workers: JobWorker[] = [];

  constructor(private readonly options: CamundaOptions) {
    this.connection = options.connection;
    this.library = new CamundaLibrary(options.database);
    this.searches = new Searches(this.connection);
    this.definitions = new Definitions(this.connection, this.library);
    this.permissions = new Permissions(this.connection);
    this.ownNames = options.ownResources.map(readModelNames);
    this.ownProcessIds = new Set(this.ownNames.flatMap(({ ids }) => ids));
    this.suspects = new Suspects(options.database, this.searches, this.ownProcessIds);
  }

  /** Works while Camunda is down, since the service's own models are deployed only when first started. */
  async open(): Promise<void> {
    const { options, searches, definitions, ownProcessIds } = this;
    const { database, workers, serves, ownResources, unservedAfterMs } = options;
    await this.library.record(ownResources, undefined);
    this.workers = workers
      .filter(({ jobType }) => serves(jobType))
      .map((worker) => new JobWorker(worker, { ...options, ownProcessIds }));
    if (!options.isWorker) return;
    options.jobs.serve([answerConsumer({ ...options, searches })]);
    const watcher = new TaskWatcher({ ...options, searches, definitions, ownProcessIds });
    const graceMs = Math.min(unservedAfterMs, MAX_EXPIRY_GRACE_MS);
    this.repeat('watching tasks', WATCH_INTERVAL_MS, () => watcher.look());
    this.repeat('checking messages', MESSAGES_INTERVAL_MS, () =>
      confirmExpiries(database, searches, graceMs),
    );
    this.repeat('pruning', PRUNE_INTERVAL_MS, () => pruneMessages(database));
  }

  async close(deadlineMs: number): Promise<void> {
    const drained = Promise.all(
      [...this.workers, ...this.repeaters].map((each) => each.stop()),
    ).then(() => this.connection.drain());
    await Promise.race([drained, delay(deadlineMs, undefined, { ref: false })]);
    await this.connection.close();
  }

  async deploy(resources: Resource[], onStored: OnStored): Promise<ModelVersion[]> {
    refuseReservedNames(resources.map(readModelNames), this.ownNames);
    resources.forEach(refuseJobWorkerTasks);
    return withDeploymentClaim(this.options.database, async () => {
      await this.library.rehearse(resources, onStored);
      const versions = versionsIn(await this.deployFiles(resources));
      return this.library.record(resources, versions, onStored);
    });
  }

  async publishMessage(message: Message): Promise<void> {
    const { name, correlationKey, messageId, timeToLiveMs, variables } = message;
    const reply = await this.connection.send('publishMessage', {
      name,
      correlationKey,
      messageId,
      timeToLive: String(timeToLiveMs),
      variables: JSON.stringify(variables),
      tenantId: this.connection.tenantId,
    });
    await keepMessage(this.options.database, message, {
      camundaKey: (reply as { key: string }).key,
    });
  }

  answerTask(tx: Transaction, answer: TaskAnswer): Promise<void> {
    return queueAnswer(tx, this.options.jobs, answer);
  }

  /** While Camunda is down this returns undefined, so `inspect` reports the outage if anything is running. */
  findSuspects(): Promise<string[] | undefined> {
    return this.suspects.find().catch(ignoring('UNAVAILABLE', 'NOT_FOUND', 'INVALID_STATE'));
  }

  /**
   * A start whose outcome is unknown is retried. If that makes two instances, the later one cancels itself.
   */
  async start(
    _tx: Transaction,
    { processId, chooseWaves }: StartOrder,
  ): Promise<Map<Start, unknown>> {
    const starts = (await chooseWaves(this.options.database, false)).flat();
    if (starts.length === 0) return new Map();
    const { tenantId } = this.connection;
    const processDefinitionKey = await this.ownKeyOf(processId);
    return failuresOf(starts, async ({ variables }) => {
      const request = { processDefinitionKey, variables: JSON.stringify(variables), tenantId };
      const reply = await this.connection
        .send('createProcessInstance', request)
        .catch(ignoring('NOT_FOUND'));
      if (!reply) {
        // The process has been deleted, or its deployment has yet to reach every partition.
        this.ownDeployment = undefined;
        throw unavailable(`it does not have ${processId}, which will be deployed again.`);
      }
      const { processInstanceKey } = reply as { processInstanceKey: string };
      const lack = await this.permissions.findLackAtStart(processInstanceKey);
      if (!lack) return;
      await this.cancel([processInstanceKey]);
      throw lack;
    });
  }

  async cancel(instanceKeys: string[]): Promise<Map<string, unknown>> {
    const failures = await failuresOf(instanceKeys, (processInstanceKey) =>
      this.connection
        .send('cancelProcessInstance', { processInstanceKey })
        .catch(ignoring('NOT_FOUND')),
    );
    await forgetTroubles(
      this.options.database,
      instanceKeys.filter((key) => !failures.has(key)),
    );
    return failures;
  }

  inspect(instanceKeys: string[]): Promise<Map<string, InstanceReport>> {
    const { searches, definitions, permissions } = this;
    const { database: sql, unservedAfterMs } = this.options;
    const findModel = this.modelOf.bind(this);
    return new Inspection({
      sql,
      searches,
      definitions,
      permissions,
      unservedAfterMs,
      findModel,
    }).of(instanceKeys);
  }

  resolveIncidents(instanceKeys: string[]): Promise<Map<string, unknown>> {
    return failuresOf(instanceKeys, (key) => this.resolveIncidentsOf(key), PARALLEL_SEARCHES);
  }

  /** Returns no traces while Camunda is down, so that an assessment can still be read. */
  async trace(instanceKeys: string[]): Promise<Map<string, InstanceTrace>> {
    return (
      (await traceInstances(this.searches, instanceKeys).catch(
        ignoring('UNAVAILABLE', 'NOT_FOUND', 'INVALID_STATE'),
      )) ?? new Map()
    );
  }

  readModel(definitionKey: string): Promise<string | undefined> {
    return this.definitions.xmlOf(definitionKey).catch(ignoring('NOT_FOUND'));
  }

  /** Runs `work` at intervals. Only the first of a series of failures is logged as a warning. */
  private repeat(what: string, intervalMs: number, work: () => Promise<void>): void {
    let isFailing = false;
    const repeater = new Repeater(
      () => work().then(() => void (isFailing = false)),
      (err) => {
        this.options.log[isFailing ? 'debug' : 'warn']({ err }, `${what} failed`);
        isFailing = true;
      },
    );
    repeater.every(intervalMs);
    this.repeaters.push(repeater);
  }

  private async resolveIncidentsOf(instanceKey: string): Promise<void> {
    const incidents = await this.searches.findIncidents(instanceKey);
    if (!incidents) throw new Refusal('NOT_FOUND', NO_RECORD.message);
    for (const { incidentKey, jobKey } of incidents.filter((each) => this.searches.isOpen(each))) {
      if (Number(jobKey) > 0) {
        await this.connection
          .send('updateJobRetries', { jobKey, retries: DEFAULT_ATTEMPTS })
          .catch(ignoring('NOT_FOUND'));
      }
      await this.connection.send('resolveIncident', { incidentKey }).catch(ignoring('NOT_FOUND'));
      this.searches.noteResolved(incidentKey);
      if (jobKey) await forgetTroubles(this.options.database, [jobKey]);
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
    const known = await this.library.find('process', id, version);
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
    const resources = files
      .map(fileForCamunda)
      .map(({ name, xml }) => ({ name, content: Buffer.from(xml) }));
    const reply = await this.connection.send('deployResource', {
      resources,
      tenantId: this.connection.tenantId,
    });
    return (reply as { deployments: Deployment[] }).deployments;
  }
}

function versionsIn(deployments: Deployment[]): Omit<ModelVersion, 'resourceId'>[] {
  return deployments.flatMap(
    ({ process, decision, form }): Omit<ModelVersion, 'resourceId'> | [] => {
      if (process) return { kind: 'process', id: process.bpmnProcessId, version: process.version };
      if (form) return { kind: 'form', id: form.formId, version: form.version };
      return decision
        ? { kind: 'decision', id: decision.dmnDecisionId, version: decision.version }
        : [];
    },
  );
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
