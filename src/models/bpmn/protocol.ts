import type { JsonObject } from '../../values/json.js';
import type { Timer } from '../feel/timers.js';
import type { DefinitionRef, StepRecord } from './records.js';

/** A model or a form as it was deployed. For a form, `xml` is JSON text. */
export interface Resource {
  name: string;
  xml: string;
}

interface WaitBase {
  /** Unique within the root instance, never reused, and below 2^32. The root's scope is 0. */
  id: number;
  elementId: string;
  /** The scope of the waiting element; `set-variables` takes it. */
  scopeId: number;
  /** The scope of the process that contains the element: 0 for the root, or that of a called process. */
  processScopeId: number;
  process: DefinitionRef;
}

export type ListenerEvent = 'start' | 'end';

export interface JobWait extends WaitBase {
  kind: 'job';
  type: string;
  retries: number;
  headers: Record<string, string>;
  /** Set for the job of an execution listener. */
  listener?: ListenerEvent;
}

export interface TimerWait extends WaitBase {
  kind: 'timer';
  /** Milliseconds since the epoch. */
  dueAt: number;
  /** Set for a cycle. Firing it closes this wait and opens the next. */
  repeat?: Timer['repeat'];
  cron?: string;
}

export interface SignalWait extends WaitBase {
  kind: 'signal';
  name: string;
}

export interface Signal {
  name: string;
  variables: JsonObject;
}

export interface MessageWait extends WaitBase {
  kind: 'message';
  name: string;
  correlationKey: string;
}

export interface TaskDetails {
  assignee?: string | undefined;
  candidateGroups: string[];
  candidateUsers: string[];
  /** In milliseconds since the epoch. */
  dueAt?: number | undefined;
  followUpAt?: number | undefined;
  priority: number;
}

export interface TaskWait extends WaitBase, TaskDetails {
  kind: 'task';
  name: string;
  headers: Record<string, string>;
  /** The targets of its input mappings. */
  inputNames: string[];
  openedAt: number;
  form?: DefinitionRef | undefined;
  externalForm?: string | undefined;
  /** The schema that the task's answer must meet. It is set only in the service's own instances. */
  schema?: JsonObject | undefined;
}

export interface IncidentWait extends WaitBase {
  kind: 'incident';
  /** Zeebe's error type, such as JOB_NO_RETRIES or EXTRACT_VALUE_ERROR. */
  errorType: string;
  message: string;
  /** The job that the incident blocks. That job stays open until the incident is resolved. */
  jobId?: number;
}

/** Something outside the instance that a token waits for. */
export type Wait = JobWait | TaskWait | TimerWait | MessageWait | SignalWait | IncidentWait;

/** Something that happened outside the instance. */
export type Command =
  | { kind: 'complete-job'; waitId: number; variables: JsonObject }
  | { kind: 'complete-task'; waitId: number; variables: JsonObject; by?: string | undefined }
  | { kind: 'update-task'; waitId: number; changes: Partial<TaskDetails> }
  | { kind: 'raise-job-incident'; waitId: number; message: string }
  | { kind: 'throw-error'; waitId: number; code: string; message: string; variables: JsonObject }
  | { kind: 'fire-timer'; waitId: number }
  | { kind: 'correlate-message' | 'receive-signal'; waitId: number; variables: JsonObject }
  | { kind: 'resolve-incident'; waitId: number }
  | { kind: 'set-variables'; scopeId: number; variables: JsonObject; local: boolean }
  | { kind: 'cancel' };

export type InstanceStatus = 'active' | 'completed' | 'cancelled';

/** What a step changed. A wait that opened and closed within the step is in neither `opened` nor `closed`. */
export interface StepResult<State> {
  state: State;
  status: InstanceStatus;
  opened: Wait[];
  closed: Wait[];
  /** The signals that the step threw, for other instances. This instance's waits have already had them. */
  signals: Signal[];
  /** Empty unless the context asks for a recording. */
  records: StepRecord[];
}
