import { checkName, evaluate, evaluateText, explain, wrongType } from './evaluate.js';
import { Failure } from './failure.js';
import { MAX_SIGNAL_CHAIN } from './limits.js';
import type { Expression, FlowNode, Trigger } from './model.js';
import type { MessageWait, SignalWait, TimerWait } from './protocol.js';
import type { Run } from './run.js';
import { firstFiring, nextFiring } from './schedules.js';
import type { Scope } from './scope.js';
import { elementOf } from './snapshot.js';

/** Each thrown signal costs the engine a row and a job, so this price limits how many a step can throw. */
const SIGNAL_COST = 1_000;

/**
 * Makes a scope wait for an event. The event is the scope's own element, one of its boundary events,
 * the start of an event sub-process in it, or a target of its event-based gateway.
 */
export function subscribe(run: Run, scope: Scope, event: FlowNode): void {
  const trigger = triggerOf(event);
  if (trigger?.kind === 'timer') {
    try {
      const timer = firstFiring(trigger.timer, trigger.value.run(scope), scope.now);
      run.open(scope, { kind: 'timer', ...timer, ...run.place(scope, event.id) });
    } catch (error) {
      throw explain(error, trigger.value);
    }
  } else if (trigger?.kind === 'signal') {
    const name = evaluateText(trigger.name, scope);
    run.open(scope, { kind: 'signal', name, ...run.place(scope, event.id) });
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

/**
 * Makes a scope wait for the start events of its event sub-processes. If one of them fails, the waits
 * that were opened for the others are closed again.
 */
export function subscribeHandlers(run: Run, scope: Scope): void {
  try {
    for (const event of scope.element.handlers) subscribe(run, scope, event);
  } catch (error) {
    closeInnerWaits(run, scope);
    throw error;
  }
}

/** Closes all of a scope's waits except those of its boundary events. */
function closeInnerWaits(run: Run, scope: Scope): void {
  for (const wait of scope.waits ?? []) {
    if (!scope.element.boundaries.some(({ id }) => id === wait.elementId)) run.close(scope, wait);
  }
}

/** Handles a timer, message or signal that has arrived. Returns the scope that takes its variables. */
export function occur(run: Run, scope: Scope, wait: TimerWait | MessageWait | SignalWait): Scope {
  if (wait.elementId === scope.element.id) {
    run.closeAll(scope);
    run.schedule(scope, 'complete');
    return scope;
  }
  const event = elementOf(scope.process, wait.elementId);
  if (!interrupts(event)) {
    run.close(scope, wait);
    const next = wait.kind === 'timer' ? nextFiring(wait, scope.now) : wait;
    if (next) run.add(scope, { ...wait, ...next, ...run.place(scope, event.id) });
  }
  return enter(run, scope, event);
}

/** Gives an error or an escalation to the nearest event that catches it, and returns that scope. */
export function throwUpwards(
  run: Run,
  scope: Scope,
  kind: 'error' | 'escalation',
  code: string,
  from?: Scope,
): Scope | undefined {
  const { handlers, boundaries } = scope.element;
  // Once an event sub-process has interrupted its scope, no other event sub-process may start there.
  const inner = from?.element.behaviour;
  const isInterrupted = inner?.kind === 'sub-process' && interrupts(inner.start);
  const catching = (wanted: string | undefined): FlowNode | undefined =>
    [...(isInterrupted ? [] : handlers), ...boundaries].find((event) => {
      const trigger = triggerOf(event);
      return trigger?.kind === kind && 'code' in trigger && trigger.code === wanted;
    });
  const event = catching(code) ?? catching(undefined);
  if (event) return enter(run, scope, event);
  return scope.parent && throwUpwards(run, scope.parent, kind, code, scope);
}

export function uncaught(code: string, message = ''): string {
  return `No error boundary event catches the error "${code}"${message ? `: ${message}` : '.'}`;
}

/** The instance's own waits get the signal within the step, so a replay needs no record of it. */
export function throwSignal(run: Run, thrower: Scope, expression: Expression): void {
  const name = evaluateText(expression, thrower);
  if ((run.context.signalChain ?? 0) >= MAX_SIGNAL_CHAIN) {
    throw new Failure(
      'LIMIT_EXCEEDED',
      `More than ${MAX_SIGNAL_CHAIN} signals followed from one another. Do they loop for ever?`,
    );
  }
  const variables = new Map(thrower.variables);
  const scopes = [run.root];
  const receivers: [Scope, SignalWait][] = [];
  for (const scope of scopes) {
    scopes.push(...(scope.children ?? []));
    for (const wait of scope.waits ?? []) {
      if (wait.kind === 'signal' && wait.name === name) receivers.push([scope, wait]);
    }
  }
  for (let copy = 0; copy <= receivers.length; copy++) run.reserveVariables(variables);
  run.charge(SIGNAL_COST + scopes.length);
  run.signals.push({ name, variables: Object.fromEntries(variables) });
  for (const [scope, wait] of receivers) {
    if (scope.waits?.includes(wait)) occur(run, scope, wait).result = new Map(variables);
  }
}

/** Starts the path of an event that a scope has caught. */
function enter(run: Run, scope: Scope, event: FlowNode): Scope {
  if (event.behaviour.kind !== 'start' || !event.container) {
    if (interrupts(event)) run.remove(scope);
    return run.spawn(scope.parent ?? scope, event, 'complete');
  }
  if (interrupts(event)) {
    run.empty(scope);
    closeInnerWaits(run, scope);
  }
  // If a limit stopped the scope just before it completed, it now has more to do.
  scope.phase = undefined;
  return run.spawn(scope, event.container, 'activate');
}

function interrupts({ behaviour }: FlowNode): boolean {
  return 'interrupting' in behaviour ? behaviour.interrupting === true : behaviour.kind === 'catch';
}

function triggerOf({ behaviour }: FlowNode): Trigger | undefined {
  return 'trigger' in behaviour ? behaviour.trigger : undefined;
}
