import { evaluate, evaluateText } from './evaluate.js';
import { subscribe, subscribeHandlers, throwSignal, throwUpwards, uncaught } from './events.js';
import { Failure, Overrun } from './failure.js';
import { chooseFlows, openReadyJoins, takeFlows } from './gateways.js';
import { callListener } from './listeners.js';
import { mapInputs, mapOutputs } from './mappings.js';
import type { Flow, FlowNode } from './model.js';
import { collect, spawnParallel, startLoop, writeCollection } from './multi-instance.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';
import { elementOf } from './snapshot.js';
import { callProcess, createJob, decide, finishWith, returnToCaller } from './tasks.js';
import { createUserTask } from './user-tasks.js';

/** Moves tokens until all of them wait. If a limit is reached, the rest keep their phase for a later step. */
export function moveTokens(run: Run): void {
  const { agenda } = run;
  do {
    // The iterator also visits what is added on the way.
    for (const scope of agenda) if (!scope.ended && scope.phase && !move(run, scope)) return;
    agenda.length = 0;
    openReadyJoins(run);
  } while (agenda.length > 0);
}

/**
 * Runs a token's next phase, and says whether the step may go on. A phase can fail only before it has
 * moved a token, so resolving the incident can safely run it again.
 */
function move(run: Run, scope: Scope): boolean {
  let { phase } = scope;
  const { behaviour } = scope.element;
  try {
    run.admit(scope);
    scope.phase = undefined;
    if (phase === 'activate') {
      mapInputs(run, scope);
      scope.listened = undefined;
    } else if (phase === 'complete') {
      run.closeAll(scope);
      mapOutputs(run, scope);
      scope.listened = undefined;
      phase = scope.index === undefined ? 'leave' : 'collect';
    }
    if (phase === 'activate' || phase === 'begin') {
      if (!callListener(run, scope, 'start')) begin(run, scope);
    } else if (phase === 'spawn') {
      spawnParallel(run, scope);
    } else if (phase === 'broadcast' && behaviour.kind === 'throw-signal') {
      throwSignal(run, scope, behaviour.name);
      run.schedule(scope, 'complete');
    } else if (!callListener(run, scope, 'end')) {
      if (scope.index === undefined) complete(run, scope);
      else collect(run, scope);
    }
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    scope.phase = phase;
    // A loop that is under way keeps its boundary events, since nothing would open them again.
    if (phase !== 'spawn') run.closeAll(scope);
    run.raise(scope, error.errorType, error.message);
    return !(error instanceof Overrun) && run.hasRoom();
  }
}

function begin(run: Run, scope: Scope): void {
  const { element } = scope;
  const { behaviour } = element;
  for (const boundary of element.boundaries) subscribe(run, scope, boundary);

  switch (behaviour.kind) {
    case 'job':
      return createJob(run, scope, behaviour);
    case 'user-task':
      return createUserTask(run, scope, behaviour);
    case 'script':
      return finishWith(
        run,
        scope,
        behaviour.resultVariable,
        evaluate(behaviour.expression, scope),
      );
    case 'decision':
      return finishWith(
        run,
        scope,
        behaviour.resultVariable,
        decide(run, scope, behaviour.decision),
      );
    case 'call':
      return callProcess(run, scope, behaviour);
    case 'process': {
      const { startEvent, process } = scope;
      scope.startEvent = undefined;
      return startAt(
        run,
        scope,
        elementOf(process, startEvent ?? process.model.noneStart?.id ?? ''),
      );
    }
    case 'sub-process':
      return startAt(run, scope, behaviour.start);
    case 'multi-instance':
      return startLoop(run, scope, behaviour);
    case 'catch':
      return subscribe(run, scope, element);
    case 'event-gateway':
      for (const { target } of element.outgoing) subscribe(run, scope, target);
      return;
    case 'parallel':
      return leave(run, scope, element.outgoing);
    case 'exclusive':
    case 'inclusive':
      return leave(
        run,
        scope,
        chooseFlows(scope, behaviour.kind === 'exclusive', behaviour.defaultFlowId),
      );
    case 'throw-error': {
      const code = evaluateText(behaviour.code, scope);
      if (throwUpwards(run, scope, 'error', code)) return;
      throw new Failure('UNHANDLED_ERROR_EVENT', uncaught(code));
    }
    case 'throw-escalation':
      throwUpwards(run, scope, 'escalation', evaluateText(behaviour.code, scope));
      return run.schedule(scope, 'complete');
    case 'throw-signal':
      // As in Zeebe, the signal is thrown on the next move, so that a parallel branch is waiting by then.
      return run.schedule(scope, 'broadcast');
    default:
      return run.schedule(scope, 'complete');
  }
}

/** The variables of the message, signal or error that started a scope belong to its start event. */
function startAt(run: Run, scope: Scope, event: FlowNode): void {
  run.spawn(scope, event, 'activate').result = scope.result;
  scope.result = undefined;
}

function complete(run: Run, scope: Scope): void {
  const { parent, element } = scope;
  const { behaviour } = element;
  if (!parent) {
    run.status = 'completed';
  } else if (behaviour.kind === 'process') {
    returnToCaller(run, scope, parent);
  } else if (behaviour.kind === 'terminate') {
    run.empty(parent);
    run.schedule(parent, 'complete');
  } else {
    // Event sub-processes subscribe after the start event, so that their keys can use what it wrote.
    if (behaviour.kind === 'start') subscribeHandlers(run, parent);
    if (behaviour.kind === 'multi-instance') writeCollection(run, scope, behaviour);
    leave(run, scope, element.outgoing);
  }
}

function leave(run: Run, scope: Scope, flows: Flow[]): void {
  const container = scope.parent ?? scope;
  run.remove(scope);
  takeFlows(run, container, flows);
  if (!container.children?.length && !container.arrivals?.size) run.schedule(container, 'complete');
}
