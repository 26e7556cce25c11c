import type { Json, JsonObject } from '../../values/json.js';
import { UnknownWait } from './failure.js';
import type { InstanceStatus, Wait } from './protocol.js';
import type { DefinitionRef } from './records.js';

/** Waits that were answered one after another, with no pause between them, as in an endless loop. */
export interface Streak {
  /** How much of MAX_QUICK_ROUNDS the streak has used, from 0 to 1. */
  used: number;
  /** When the streak's last wait was answered. */
  at: number;
  /** Waits with a lower id were already open then, so they are parallel and do not lengthen the streak. */
  from: number;
}

export const STATE_FORMAT = 1;

/**
 * What a token does next. It is stored only behind an incident, to be run again. In order:
 * - `activate` maps the inputs, and `begin` runs the start listeners and then the element itself;
 * - `spawn` starts a loop's next parallel instance, and `broadcast` throws a signal;
 * - `complete` maps the outputs;
 * - `leave`, or `collect` in a loop, runs the end listeners and then moves the token on.
 */
export type Phase = 'activate' | 'begin' | 'spawn' | 'broadcast' | 'complete' | 'leave' | 'collect';

/** The progress of a multi-instance activity. */
export interface Loop {
  items: Json[];
  started: number;
}

/** An active element, or a process. What is empty is left out. */
export interface StoredScope {
  id: number;
  parent?: number;
  /** A scope has either an element of the enclosing process, or a process of its own. */
  element?: string;
  process?: DefinitionRef;
  variables?: JsonObject;
  phase?: Phase;
  waits?: Wait[];
  /** The tokens that wait at this scope's joining gateways: gateway, incoming flow, how many. */
  arrivals?: [string, string, number][];
  loop?: Loop;
  /** For an instance of a multi-instance activity, its index, from 0. */
  index?: number;
  /** The variables that the element will write when it completes. */
  result?: JsonObject;
  /** How many of its start listeners, or of its end listeners, have answered. */
  listened?: number;
  /** The event that a process will start at, if that has a trigger. */
  startEvent?: string;
}

/** A root instance and the processes that it called, as plain JSON. */
export interface InstanceState {
  format: typeof STATE_FORMAT;
  status: InstanceStatus;
  nextId: number;
  /** An upper bound on the size of the state, so that a step need not measure all of it. */
  size: number;
  called: DefinitionRef[];
  streak?: Streak;
  /** The root first, and each scope before those inside it. */
  scopes: StoredScope[];
}

export function openWaits(state: InstanceState): Wait[] {
  return state.scopes.flatMap((scope) => scope.waits ?? []);
}

/** Yields the open waits for a signal, and skips any that was closed by answering an earlier one. */
export function* waitsForSignal(instance: { state: InstanceState }, name: string): Generator<Wait> {
  for (const wait of openWaits(instance.state)) {
    if (wait.kind !== 'signal' || wait.name !== name) continue;
    if (openWaits(instance.state).some(({ id }) => id === wait.id)) yield wait;
  }
}

/** What a job in this scope sees: the variables of its own process, the nearest winning. */
export function visibleVariables(state: InstanceState, scopeId: number): JsonObject {
  let visible: JsonObject = {};
  let wanted: number | undefined = scopeId;
  for (let index = state.scopes.length - 1; index >= 0; index--) {
    const scope = state.scopes[index];
    if (!scope || scope.id !== wanted) continue;
    if (scope.variables) visible = { ...scope.variables, ...visible };
    if (scope.process) return visible;
    wanted = scope.parent;
  }
  throw new UnknownWait(`The scope ${scopeId} is not active.`);
}

export function rootVariables(state: InstanceState): JsonObject {
  return state.scopes[0]?.variables ?? {};
}

/** The processes that the root called directly, each once, the most recently called last. */
export function calledProcesses(state: InstanceState): DefinitionRef[] {
  return state.called;
}

/** Where the tokens are, with the call activities and sub-processes around them, outermost first. */
export function activeElements(
  state: InstanceState,
): { process: DefinitionRef; elementId: string }[] {
  const processes = new Map<number | undefined, DefinitionRef>();
  const active = new Map<string, { process: DefinitionRef; elementId: string }>();
  for (const scope of state.scopes) {
    const process = scope.process ?? processes.get(scope.parent);
    if (!process) continue;
    processes.set(scope.id, process);
    for (const elementId of [
      scope.element,
      ...(scope.arrivals ?? []).map(([gateway]) => gateway),
    ]) {
      if (elementId !== undefined)
        active.set(`${process.key} ${elementId}`, { process, elementId });
    }
  }
  return [...active.values()];
}
