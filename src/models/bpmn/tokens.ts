import type { Json } from '../../json.js';
import { evaluate, evaluateMappings, evaluateText } from './evaluate.js';
import { deliver, subscribe, throwError, uncaught } from './events.js';
import { Failure, Overrun } from './failure.js';
import { chooseFlows, releaseJoins, takeFlow } from './gateways.js';
import type { Flow } from './model.js';
import { collect, startLoop } from './multi-instance.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';
import { callProcess, createJob, decide, returnToCaller } from './tasks.js';
import { createUserTask } from './user-tasks.js';

/** Moves tokens until all wait. Past a limit it stops, and the rest keep their phase for later. */
export function moveTokens(run: Run): void {
  const { agenda } = run;
  do {
    // The iterator also visits what is added on the way.
    for (const scope of agenda) if (!scope.ended && !move(run, scope)) return;
    agenda.length = 0;
    releaseJoins(run);
  } while (agenda.length > 0);
}

/** Each phase fails before it has moved a token, so that resolving its incident can run it again. */
function move(run: Run, scope: Scope): boolean {
  let { phase } = scope;
  try {
    run.admit(scope);
    scope.phase = undefined;
    if (phase === 'activate') {
      activate(run, scope);
      return true;
    }
    if (phase === 'complete') mapOutputs(run, scope);
    if (scope.index === undefined) {
      complete(run, scope);
    } else {
      phase = 'collect';
      collect(run, scope);
    }
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    scope.phase = phase;
    run.closeAll(scope);
    run.raise(scope, error.errorType, error.message);
    return !(error instanceof Overrun) && run.hasRoom();
  }
}

function activate(run: Run, scope: Scope): void {
  const { element } = scope;
  const { behaviour } = element;
  if (element.inputs.length > 0) {
    const inputs = evaluateMappings(element.inputs, scope, 'input');
    run.reserveVariables(inputs);
    run.recordValues('inputs', scope, inputs);
    for (const [name, value] of inputs) scope.setLocal(name, value);
  }
  for (const boundary of element.boundaries) subscribe(run, scope, boundary);

  switch (behaviour.kind) {
    case 'job':
      return createJob(run, scope, behaviour);
    case 'user-task':
      return createUserTask(run, scope, behaviour);
    case 'script':
      return finish(run, scope, behaviour.resultVariable, evaluate(behaviour.expression, scope));
    case 'decision':
      return finish(run, scope, behaviour.resultVariable, decide(run, scope, behaviour.decisionId));
    case 'call':
      return callProcess(run, scope, behaviour);
    case 'sub-process':
      run.spawn(scope, behaviour.start, 'activate');
      return;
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
      if (!throwError(run, scope, code)) throw new Failure('UNHANDLED_ERROR_EVENT', uncaught(code));
      return;
    }
    default:
      return run.schedule(scope, 'complete');
  }
}

function finish(run: Run, scope: Scope, name: string, value: Json): void {
  const result = [[name, value] as const];
  run.reserveVariables(result);
  run.recordValues('wrote', scope, result);
  deliver(scope, result);
  run.schedule(scope, 'complete');
}

function mapOutputs(run: Run, scope: Scope): void {
  run.closeAll(scope);
  if (scope.element.outputs.length === 0) return;
  const outputs = evaluateMappings(scope.element.outputs, scope, 'output');
  run.reserveVariables(outputs);
  run.recordValues('wrote', scope, outputs);
  const target = scope.outputScope;
  for (const [name, value] of outputs) target.propagate(name, value);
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
    if (behaviour.kind === 'multi-instance' && behaviour.output) {
      const name = behaviour.output.collection;
      const collected = scope.lookup(name) ?? null;
      run.recordValues('wrote', scope, [[name, collected]]);
      parent.propagate(name, collected);
    }
    leave(run, scope, element.outgoing);
  }
}

function leave(run: Run, scope: Scope, flows: Flow[]): void {
  const container = scope.parent ?? scope;
  run.remove(scope);
  for (const flow of flows) takeFlow(run, container, flow);
  if (!container.children?.length && !container.arrivals?.size) run.schedule(container, 'complete');
}
