import type { Json, JsonObject } from '../../values/json.js';
import type { Budget } from '../feel/budget.js';
import type { Environment } from '../feel/environment.js';
import type { Deployed, Flow, FlowNode } from './model.js';
import type { Wait } from './protocol.js';
import type { Loop, Phase } from './state.js';

export type Variables = Map<string, Json>;

/** This loop takes a third of the time of `Object.entries`. */
export function variablesIn(object: JsonObject): Variables {
  const variables: Variables = new Map();
  for (const name in object) variables.set(name, object[name] as Json);
  return variables;
}

/** An active element or process during one step: a token, with its variables, waits and inner scopes. */
export class Scope implements Environment {
  /** An id is assigned only when one is needed, because most scopes end within the step. */
  id: number | undefined = undefined;
  phase: Phase | undefined = undefined;
  variables: Variables | undefined = undefined;
  children: Scope[] | undefined = undefined;
  waits: Wait[] | undefined = undefined;
  arrivals: Map<Flow, number> | undefined = undefined;
  loop: Loop | undefined = undefined;
  index: number | undefined = undefined;
  /** The variables that the element will write when it completes. No other scope may share this map. */
  result: Variables | undefined = undefined;
  listened: number | undefined = undefined;
  startEvent: string | undefined = undefined;
  ended = false;
  readonly processScope: Scope;
  /** The next scope to look in for a variable. A called process does not see its caller's. */
  readonly outer: Scope | undefined;

  constructor(
    readonly parent: Scope | undefined,
    readonly element: FlowNode,
    readonly process: Deployed,
    readonly now: number,
    readonly budget: Budget,
  ) {
    this.outer = element.behaviour.kind === 'process' ? undefined : parent;
    this.processScope = this.outer?.processScope ?? this;
    if (parent) (parent.children ??= []).push(this);
  }

  lookup(name: string): Json | undefined {
    const value = this.variables?.get(name);
    return value === undefined ? this.outer?.lookup(name) : value;
  }

  setLocal(name: string, value: Json): void {
    (this.variables ??= new Map()).set(name, value);
  }

  /**
   * Sets the variables as locals. It takes over the given map instead of copying it, because a called
   * process may return hundreds.
   */
  takeAsLocals(variables: Variables): void {
    for (const [name, value] of this.variables ?? []) {
      if (!variables.has(name)) variables.set(name, value);
    }
    this.variables = variables;
  }

  /** Writes to the nearest scope that has the name, else to the process. */
  propagate(name: string, value: Json): void {
    if (!this.outer || this.variables?.has(name)) this.setLocal(name, value);
    else this.outer.propagate(name, value);
  }

  visible(): Variables {
    const visible = this.outer?.visible() ?? new Map<string, Json>();
    for (const [name, value] of this.variables ?? []) visible.set(name, value);
    return visible;
  }

  get hasIncident(): boolean {
    return this.waits?.some(({ kind }) => kind === 'incident') ?? false;
  }

  /**
   * Where an element's outputs go. An instance in a loop keeps them, for the loop's output element to
   * read.
   */
  get outputScope(): Scope {
    return this.index === undefined ? (this.outer ?? this) : this;
  }
}
