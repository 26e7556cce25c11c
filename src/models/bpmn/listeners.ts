import type { ListenerEvent } from './protocol.js';
import type { Run } from './run.js';
import type { Scope, Variables } from './scope.js';
import type { Phase } from './state.js';
import { createJob } from './tasks.js';

/** Creates the job of an element's next execution listener. False if all have answered. */
export function callListener(run: Run, scope: Scope, event: ListenerEvent): boolean {
  const listener = scope.element.listeners?.[event][scope.listened ?? 0];
  if (listener) createJob(run, scope, listener, event);
  return listener !== undefined;
}

/** The phase that calls these listeners. */
export function listeningPhase(event: ListenerEvent): Phase {
  return event === 'start' ? 'begin' : 'leave';
}

/** A start listener's variables are the element's own. An end listener's go to the scope around it. */
export function takeListenerAnswer(
  run: Run,
  scope: Scope,
  event: ListenerEvent,
  variables: Variables,
): void {
  const target = event === 'start' ? scope : (scope.outer ?? scope);
  for (const [name, value] of variables) target.setLocal(name, value);
  scope.listened = (scope.listened ?? 0) + 1;
  run.schedule(scope, listeningPhase(event));
}
