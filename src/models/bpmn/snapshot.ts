import type { JsonObject } from '../../values/json.js';
import type { Budget } from '../feel/budget.js';
import type { Deployed, FlowNode } from './model.js';
import { Scope, variablesIn, type Variables } from './scope.js';
import type { StoredScope } from './state.js';

/** Builds a step's scopes, root first. Whatever a step may change is copied, so `stored` stays as it is. */
export function restoreScopes(
  stored: StoredScope[],
  processByKey: (key: number) => Deployed,
  now: number,
  budget: Budget,
): Scope[] {
  const scopes = new Map<number | undefined, Scope>();
  for (const entry of stored) {
    const parent = scopes.get(entry.parent);
    const process = entry.process ? processByKey(entry.process.key) : parent?.process;
    if (!process) throw new Error(`The stored scope ${entry.id} is in no process.`);
    const around = parent?.element.behaviour;
    let element = process.model.root;
    if (around?.kind === 'multi-instance') element = around.inner;
    else if (entry.element !== undefined) element = elementOf(process, entry.element);

    const scope = new Scope(parent, element, process, now, budget);
    scope.id = entry.id;
    scope.phase = entry.phase;
    scope.index = entry.index;
    scope.listened = entry.listened;
    scope.startEvent = entry.startEvent;
    if (entry.result) scope.result = variablesIn(entry.result);
    scope.waits = entry.waits?.slice();
    if (entry.variables) scope.variables = variablesIn(entry.variables);
    if (entry.loop) scope.loop = { ...entry.loop };
    for (const [gateway, flowId, count] of entry.arrivals ?? []) {
      const flow = elementOf(process, gateway).incoming.find(({ id }) => id === flowId);
      if (!flow) throw new Error(`The process ${process.ref.id} has no flow "${flowId}".`);
      (scope.arrivals ??= new Map()).set(flow, count);
    }
    scopes.set(entry.id, scope);
  }
  return [...scopes.values()];
}

export function storeScopes(
  scope: Scope,
  idOf: (scope: Scope) => number,
  stored: StoredScope[] = [],
): StoredScope[] {
  const entry: StoredScope = { id: idOf(scope) };
  if (scope.parent) entry.parent = idOf(scope.parent);
  if (scope.outer) entry.element = scope.element.id;
  else entry.process = scope.process.ref;
  if (scope.variables?.size) entry.variables = objectOf(scope.variables);
  if (scope.phase) entry.phase = scope.phase;
  if (scope.waits?.length) entry.waits = scope.waits;
  if (scope.result) entry.result = objectOf(scope.result);
  if (scope.listened) entry.listened = scope.listened;
  if (scope.startEvent) entry.startEvent = scope.startEvent;
  if (scope.loop) entry.loop = scope.loop;
  if (scope.index !== undefined) entry.index = scope.index;
  if (scope.arrivals?.size) {
    entry.arrivals = [...scope.arrivals].map(([flow, count]) => [flow.target.id, flow.id, count]);
  }
  stored.push(entry);
  for (const child of scope.children ?? []) storeScopes(child, idOf, stored);
  return stored;
}

/** This loop takes a third of the time of `Object.fromEntries`. */
function objectOf(variables: Variables): JsonObject {
  // Assigning to this name would set the prototype.
  if (variables.has('__proto__')) return Object.fromEntries(variables);
  const object: JsonObject = {};
  variables.forEach((value, name) => (object[name] = value));
  return object;
}

export function elementOf(process: Deployed, id: string): FlowNode {
  const element = process.model.elements.get(id);
  if (!element) throw new Error(`The process ${process.ref.id} has no element "${id}".`);
  return element;
}
