import { nextTick, parseTimer } from '../feel/timers.js';
import { checkName, evaluate, evaluateText, explain, wrongType } from './evaluate.js';
import type { FlowNode, Trigger } from './model.js';
import type { MessageWait, TimerWait } from './protocol.js';
import type { Run } from './run.js';
import type { Scope, Variables } from './scope.js';
import { elementOf } from './snapshot.js';

/** Makes a scope wait for an event: its own, one on its boundary, or one after its gateway. */
export function subscribe(run: Run, scope: Scope, event: FlowNode): void {
  const trigger = triggerOf(event);
  if (trigger?.kind === 'timer') {
    try {
      const timer = parseTimer(trigger.timer, trigger.value.run(scope), scope.now);
      run.open(scope, { kind: 'timer', ...timer, ...run.place(scope, event.id) });
    } catch (error) {
      throw explain(error, trigger.value);
    }
  } else if (trigger?.kind === 'message') {
    const name = evaluateText(trigger.name, scope);
    // The key of a boundary event does not see its activity's input mappings.
    const key = evaluate(trigger.correlationKey, event.host ? (scope.outer ?? scope) : scope);
    if (typeof key !== 'string' && typeof key !== 'number') {
      throw wrongType(trigger.correlationKey, 'a string or a number', key);
    }
    const correlationKey = checkName(trigger.correlationKey, String(key));
    run.open(scope, { kind: 'message', name, correlationKey, ...run.place(scope, event.id) });
  }
}

/** A timer fired or a message came. Returns the scope of the event, which is about to complete. */
export function occur(run: Run, scope: Scope, wait: TimerWait | MessageWait): Scope {
  run.noteAnswer(scope, wait);
  if (wait.elementId === scope.element.id) {
    run.closeAll(scope);
    run.schedule(scope, 'complete');
    return scope;
  }
  const event = elementOf(scope.process, wait.elementId);
  if (event.behaviour.kind !== 'boundary' || event.behaviour.interrupting)
    return divert(run, scope, event);
  run.close(scope, wait);
  const next = wait.kind === 'message' ? wait : nextTick(wait, scope.now);
  if (next) run.add(scope, { ...wait, ...next, ...run.place(scope, event.id) });
  return run.spawn(scope.parent ?? scope, event, 'complete');
}

/** Gives an error to the nearest boundary event that catches it, if any, and returns its scope. */
export function throwError(run: Run, scope: Scope, code: string): Scope | undefined {
  const catching = (wanted: string | undefined): FlowNode | undefined =>
    scope.element.boundaries.find((event) => {
      const trigger = triggerOf(event);
      return trigger?.kind === 'error' && trigger.code === wanted;
    });
  const event = catching(code) ?? catching(undefined);
  if (event) return divert(run, scope, event);
  return scope.parent && throwError(run, scope.parent, code);
}

export function uncaught(code: string, message = ''): string {
  return `No error boundary event catches the error "${code}"${message ? `: ${message}` : '.'}`;
}

/** Hands an element its result. With output mappings the result stays local, for them to read. */
export function deliver(scope: Scope, variables: Variables, from = scope): void {
  const local = scope.element.outputs.length > 0;
  for (const [name, value] of variables) {
    if (local) scope.setLocal(name, value);
    else from.propagate(name, value);
  }
}

function divert(run: Run, scope: Scope, event: FlowNode): Scope {
  run.remove(scope);
  return run.spawn(scope.parent ?? scope, event, 'complete');
}

function triggerOf({ behaviour }: FlowNode): Trigger | undefined {
  return behaviour.kind === 'catch' || behaviour.kind === 'boundary'
    ? behaviour.trigger
    : undefined;
}
