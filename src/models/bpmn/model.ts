import type { Decision } from '../dmn/load-decisions.js';
import type { Environment } from '../feel/environment.js';
import type { FeelValue } from '../feel/values.js';
import type { Form } from '../forms/load-form.js';
import type { ListenerEvent } from './protocol.js';
import type { DefinitionRef } from './records.js';

/** A compiled attribute, with the words that an incident uses for it. */
export interface Expression {
  label: string;
  errorType: string;
  run: (environment: Environment) => FeelValue;
}

export interface Mapping {
  source: Expression;
  variable: string;
  /** The rest of a nested target: `['b', 'c']` for `a.b.c`. */
  path: string[];
}

export interface Flow {
  id: string;
  source: FlowNode;
  target: FlowNode;
  condition: Expression | undefined;
}

export type Trigger =
  | { kind: 'timer'; timer: 'date' | 'duration' | 'cycle'; value: Expression }
  | { kind: 'message'; name: Expression; correlationKey: Expression }
  | { kind: 'signal'; name: Expression }
  | { kind: 'error' | 'escalation'; code: string | undefined };

export type TimerTrigger = Extract<Trigger, { kind: 'timer' }>;

/** A process, a decision or a form that an element names, and which version of it. */
export interface Reference {
  kind: 'process' | 'decision' | 'form';
  id: Expression;
  binding: 'latest' | 'deployment' | { versionTag: string };
}

export interface JobBehaviour {
  kind: 'job';
  type: Expression;
  retries: Expression | undefined;
  headers: Record<string, string>;
}

export interface UserTaskBehaviour {
  kind: 'user-task';
  name: string;
  /** The Modeler's older implementation, which Zeebe hands to a job worker. */
  isForJobWorker: boolean;
  headers: Record<string, string>;
  assignee: Expression | undefined;
  candidateGroups: Expression | undefined;
  candidateUsers: Expression | undefined;
  dueDate: Expression | undefined;
  followUpDate: Expression | undefined;
  priority: Expression | undefined;
  form?: Reference;
  embeddedForm?: Form;
  externalForm?: Expression;
}

export interface CallBehaviour {
  kind: 'call';
  process: Reference;
  passesAll: boolean;
  returnsAll: boolean;
}

/**
 * The body of a multi-instance activity, which contains its instances. The body has the activity's id,
 * flows and boundary events, and each instance runs `inner`.
 */
export interface LoopBehaviour {
  kind: 'multi-instance';
  inner: FlowNode;
  sequential: boolean;
  collection: Expression;
  inputElement: string | undefined;
  output: { collection: string; element: Expression; local: string | undefined } | undefined;
  completionCondition: Expression | undefined;
}

export type Behaviour =
  | JobBehaviour
  | UserTaskBehaviour
  | CallBehaviour
  | LoopBehaviour
  | { kind: 'pass' | 'terminate' | 'process' }
  | { kind: 'parallel' | 'event-gateway' }
  | { kind: 'exclusive' | 'inclusive'; defaultFlowId: string | undefined }
  | { kind: 'sub-process'; start: FlowNode }
  | { kind: 'script'; expression: Expression; resultVariable: string }
  | { kind: 'decision'; decision: Reference; resultVariable: string }
  | { kind: 'catch'; trigger: Trigger }
  | { kind: 'boundary'; trigger: Trigger; interrupting: boolean }
  /** Only the start event of an event sub-process has a trigger here. */
  | { kind: 'start'; trigger?: Trigger; interrupting?: boolean }
  | { kind: 'throw-error' | 'throw-escalation'; code: Expression }
  | { kind: 'throw-signal'; name: Expression };

export interface FlowNode {
  id: string;
  behaviour: Behaviour;
  inputs: Mapping[];
  outputs: Mapping[];
  incoming: Flow[];
  /** In the order of the file. */
  outgoing: Flow[];
  boundaries: FlowNode[];
  /** The activity that a boundary event is attached to. */
  host: FlowNode | undefined;
  /** The start events of the event sub-processes that lie directly in it. */
  handlers: FlowNode[];
  /** The sub-process that it lies in. */
  container: FlowNode | undefined;
  listeners: Record<ListenerEvent, JobBehaviour[]> | undefined;
}

export interface ProcessModel {
  id: string;
  name: string | undefined;
  /** The job types that are not expressions. */
  jobTypes: string[];
  /** The names of the messages that start the process. */
  messageStarts: string[];
  hasNoneStart: boolean;
  root: FlowNode;
  noneStart: FlowNode | undefined;
  startsByMessage: Map<string, FlowNode>;
  startsBySignal: Map<string, FlowNode>;
  startsByTimer: Map<string, TimerTrigger>;
  /**
   * Every element by id, including those in sub-processes. A multi-instance activity is listed as its
   * body.
   */
  elements: Map<string, FlowNode>;
}

export interface Deployed {
  ref: DefinitionRef;
  model: ProcessModel;
}

export interface DeployedDecision {
  ref: DefinitionRef;
  model: Decision;
}

export interface DeployedForm {
  ref: DefinitionRef;
  model: Form;
}

export function flowNode(id: string, behaviour: Behaviour): FlowNode {
  return {
    id,
    behaviour,
    inputs: [],
    outputs: [],
    incoming: [],
    outgoing: [],
    boundaries: [],
    host: undefined,
    handlers: [],
    container: undefined,
    listeners: undefined,
  };
}
