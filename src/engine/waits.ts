import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { TaskDetails } from '../models/bpmn/protocol.js';
import type { JsonObject } from '../values/json.js';

/** Something other than a person that a policy waits for. */
export interface OutsideWait {
  /** Unique within the instance. */
  key: string;
  kind: 'message' | 'signal' | 'timer' | 'job';
  elementId: string;
  /** A message's name, or a job's type. */
  name?: string;
  correlationKey?: string;
  /** In milliseconds since the epoch. */
  dueAt?: number;
}

export interface InstanceWaits {
  businessId: number;
  instanceKey: string;
  /** All that it waits for now. */
  waits: OutsideWait[];
}

export interface OpenedTask extends TaskDetails {
  key: string;
  businessId: number;
  instanceKey: string;
  elementId: string;
  name: string;
  /** Its input mappings. */
  variables: JsonObject;
  schema: JsonObject | undefined;
}

export type KnownTask = Pick<OpenedTask, 'key' | 'instanceKey' | 'elementId'>;

export interface TaskAnswer {
  key: string;
  variables: JsonObject;
  by: string;
}

/** Where an engine reports what the service's own instances wait for. A report may be repeated. */
export interface WaitBoard {
  replaceWaits(tx: Transaction, instances: InstanceWaits[]): void;
  /**
   * Returns the answers that are already known, for the engine to apply. Like `closeTasks` and
   * `withdrawAnswered`, it locks business rows.
   */
  openTasks(tx: Transaction, tasks: OpenedTask[]): Promise<TaskAnswer[]>;
  closeTasks(tx: Transaction, keys: string[]): Promise<void>;
  /** For tasks that had ended before their answers reached the engine. */
  withdrawAnswered(tx: Transaction, keys: string[]): Promise<void>;
  findAnswers(sql: Sql, keys: string[]): Promise<TaskAnswer[]>;

  /**
   * Finds tasks, whether open or closed. This and the methods below are for an engine that polls for changes.
   */
  findTasks(sql: Sql, keys: string[]): Promise<KnownTask[]>;
  listOpenTasks(sql: Sql): Promise<string[]>;
  isAnyRunning(sql: Sql): Promise<boolean>;
}
