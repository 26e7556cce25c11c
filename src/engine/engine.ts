import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Resource } from '../models/bpmn/protocol.js';
import type { Journal, ModelVersion } from '../models/runs/journal.js';
import type { JsonObject } from '../values/json.js';
import type { CompiledResources } from './resources.js';
import type { OutsideWait, TaskAnswer, WaitBoard } from './waits.js';

/** What the service needs of a workflow engine. An outage is a Refusal with code UNAVAILABLE. */
export interface WorkflowEngine {
  readonly library: ModelLibrary;

  /**
   * Deploys the service's own models, and starts the workers of the job types that this node
   * serves. It succeeds while a remote engine is down.
   */
  open(): Promise<void>;
  /** Takes no more jobs, and lets those in hand end within the deadline. */
  close(deadlineMs: number): Promise<void>;

  /** All or nothing. A model that cannot run is a Refusal with code BAD_USER_INPUT. */
  deploy(resources: Resource[], onStored: OnStored): Promise<ModelVersion[]>;
  publishMessage(message: Message): Promise<void>;
  /** `tx` must have locked the business rows. Once it commits, the answer reaches the workflow. */
  answerTask(tx: Transaction, answer: TaskAnswer): Promise<void>;

  /**
   * Starts the service's own version of a process, and returns the starts that failed. An engine
   * in our database writes on `tx`; any other leaves it alone.
   */
  start(tx: Transaction, order: StartOrder): Promise<Map<Start, unknown>>;
  /**
   * Cancels the instances, and returns the errors of those that may still be running. An instance
   * that is not found counts as cancelled. One whose rows are locked fails promptly, here and in
   * `resolveIncidents`, with an error that `isLockTimeout` recognizes.
   */
  cancel(instanceKeys: string[]): Promise<Map<string, unknown>>;
  /**
   * The keys of the instances that may be stuck although they seem to be waiting. An engine that
   * cannot tell gives undefined, and is then asked to `inspect` them all.
   */
  findSuspects(): Promise<string[] | undefined>;
  /** Reports on each instance. One whose state the engine cannot yet tell is left out. */
  inspect(instanceKeys: string[]): Promise<Map<string, InstanceReport>>;
  /** Lets each instance go on from its incidents. Returns the keys for which that failed. */
  resolveIncidents(instanceKeys: string[]): Promise<Map<string, unknown>>;
  /** Says where each instance is and has been, for display. An instance that is not found is left out. */
  trace(instanceKeys: string[]): Promise<Map<string, InstanceTrace>>;
  /** The BPMN XML of a step's process. */
  readModel(definitionKey: string): Promise<string | undefined>;
}

/** What the wiring hands to either engine. */
export interface EngineParts {
  ownResources: Resource[];
  workers: WorkflowWorker[];
  /** Whether this node runs jobs of a type. */
  serves: (jobType: string) => boolean;
  /** How long a job may wait with no worker before its instance is reported as stuck. */
  unservedAfterMs: number;
  businessRows: BusinessRows;
  waitBoard: WaitBoard;
  /** Called in place of OnStored for a deployment that did not come through `deploy`. */
  onDeployed: (tx: Transaction, library: ModelLibrary, cause: Cause) => Promise<unknown>;
  /** Called in the transaction in which a command from the gateway changes one of our own instances. */
  onCommand: (tx: Transaction, businessId: number, action: string, actor: string) => void;
  onIncidents: (tx: Transaction, incidents: Incident[]) => Promise<void>;
}

/** The rows that the workers and `onIncidents` write for a business id, which is an assessment's id. */
export interface BusinessRows {
  /** They come before instances in the lock order. */
  lock(tx: Transaction, businessIds: number[]): Promise<unknown>;
  /** The ids with a row that another transaction has locked. It does not wait. */
  findLocked(tx: Transaction, businessIds: number[]): Promise<Set<number>>;
}

/**
 * Called under `lockDeployments` in the transaction that records a deployment, even if nothing changed.
 * If it throws while `canRefuse` is true, nothing is deployed. A remote engine cannot take files back,
 * so it calls this twice: in a rehearsal that is rolled back, and again once it has the files.
 */
export type OnStored = (
  tx: Transaction,
  deployed: ModelVersion[],
  stage: { canRefuse: boolean },
) => Promise<unknown>;

/** What the service knows of the models that an engine has. */
export interface ModelLibrary {
  /** False where models can also be deployed without the service knowing. */
  isComplete: boolean;
  resources: CompiledResources;
  /** The latest version of each process, decision and form. */
  readLatest(sql: Sql): Promise<ModelVersion[]>;
}

export interface Message {
  name: string;
  correlationKey: string;
  variables: JsonObject;
  timeToLiveMs: number;
  /** While a message with this name, key and id is buffered, another is a CONFLICT. */
  messageId?: string | undefined;
  /** Who published it through the gateway. */
  actor?: string;
}

export interface Start {
  /** The assessment's id, by which the engine names the instance in its reports. */
  businessId: number;
  variables: JsonObject;
  bulk: boolean;
}

export interface StartOrder {
  processId: string;
  /** The most starts that `chooseWaves` can return. */
  mostCount: number;
  /**
   * Returns the starts in waves, where each wave needs the results of those before it. `sql` is the
   * transaction only for an engine that writes on it. With `canChain`, the engine promises to run
   * this node's workers for each wave before it runs the next.
   */
  chooseWaves: (sql: Sql, canChain: boolean) => Promise<Start[][]>;
  /** Whether an engine in our database may also run this node's workers on `tx`, with no jobs. */
  isInline: boolean;
}

export interface Incident {
  businessId: number;
  instanceKey: string;
  step: string;
  message: string;
}

export interface InstanceReport {
  ended: boolean;
  /** Why it cannot go on without a person. */
  trouble?: { step: string; message: string } | undefined;
  /** What it waits for. Only an engine that cannot tell the WaitBoard of each change gives this. */
  waits?: OutsideWait[] | undefined;
  /** Once the instance has ended, the processes that it called, in order, as far as they are known. */
  called?: ModelVersion[] | undefined;
}

export function noWorkerFor(jobType: string): string {
  return `No worker serves the job type "${jobType}".`;
}

export interface InstanceTrace {
  /** The elements that have a token, outermost first. */
  steps: WorkflowStep[];
  since: Date;
  activities: Activity[];
}

export interface WorkflowStep {
  definitionKey: string;
  processId: string;
  elementId: string;
  hasIncident: boolean;
}

export interface Activity {
  elementId: string;
  node: string;
  at: Date;
}

export interface WorkflowJob {
  instanceKey: string;
  variables: JsonObject;
  /** What the process that the instance last called did, where the engine keeps that. */
  journal?: Journal | undefined;
}

export type JobOutcome = { kind: 'complete'; variables: JsonObject } | { kind: 'cancel-instance' };

export interface WorkflowWorker {
  jobType: string;
  /** Its jobs come from policies' processes, and not from the service's own. */
  isForPolicies?: boolean;
  /** The variables that it reads. */
  variableNames: string[];
  /** Returns one outcome for each job, in order. It may be given a job that it has done before. */
  handle(tx: Transaction, jobs: WorkflowJob[]): Promise<JobOutcome[]>;
}
