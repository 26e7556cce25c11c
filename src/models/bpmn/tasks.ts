import { isJsonObject, type Json } from '../../values/json.js';
import { UNPACK_JOB, UNPACK_NEEDS_CONTEXT } from '../../workflow-contract/names.js';
import type { Evaluation } from '../dmn/evaluation.js';
import { FeelError } from '../feel/errors.js';
import { toJson, typeOf, type FeelValue } from '../feel/values.js';
import { resolve } from './bindings.js';
import { evaluate, evaluateText, explain, wrongType } from './evaluate.js';
import { Failure } from './failure.js';
import { MAX_CALL_DEPTH } from './limits.js';
import type { CallBehaviour, Expression, JobBehaviour, Reference } from './model.js';
import type { ListenerEvent } from './protocol.js';
import type { EvaluatedDecision } from './records.js';
import type { Run } from './run.js';
import { variablesIn, type Scope, type Variables } from './scope.js';

const DEFAULT_RETRIES = 3;

export function createJob(
  run: Run,
  scope: Scope,
  job: JobBehaviour,
  listener?: ListenerEvent,
): void {
  const type = evaluateText(job.type, scope);
  if (type === UNPACK_JOB && run.context.isOwn && !listener) return unpackVariables(run, scope);
  const retries = job.retries ? evaluateRetries(job.retries, scope) : DEFAULT_RETRIES;
  run.open(scope, {
    kind: 'job',
    type,
    retries,
    headers: job.headers,
    ...(listener && { listener }),
    ...run.place(scope, scope.element.id),
  });
}

/** Ends an activity that needs nothing from outside. As in Zeebe, its result is written on its next move. */
function finish(run: Run, scope: Scope, result: Variables): void {
  run.reserveVariables(result);
  run.recordValues('wrote', scope, result);
  scope.result = result;
  run.schedule(scope, 'complete');
}

export function finishWith(run: Run, scope: Scope, name: string, value: Json): void {
  finish(run, scope, new Map<string, Json>().set(name, value));
}

/** Unpacks within the step, since it needs nothing from outside. On Camunda a worker does the same. */
function unpackVariables(run: Run, scope: Scope): void {
  const variables = scope.lookup('variables');
  if (!isJsonObject(variables)) throw new Failure('EXTRACT_VALUE_ERROR', UNPACK_NEEDS_CONTEXT);
  finish(run, scope, variablesIn(variables));
}

export function decide(run: Run, scope: Scope, reference: Reference): Json {
  const decision = resolve(reference, scope, (id, binding) =>
    run.context.findDecision(id, binding),
  );
  const { id } = decision.ref;
  try {
    const { recording } = run.context;
    const trace: Evaluation[] | undefined = recording && [];
    const result = toJson(decision.model.evaluate(scope, trace), scope.budget);
    if (trace) {
      const evaluated = trace.map((evaluation) => reportOf(evaluation, recording === 'values'));
      run.record({ ...run.placeOf('decision', scope), called: decision.ref, evaluated });
    }
    return result;
  } catch (error) {
    throw explain(error, { label: `the decision "${id}"`, errorType: 'DECISION_EVALUATION_ERROR' });
  }
}

function reportOf(
  { id, ruleIds, inputs, output }: Evaluation,
  withValues: boolean,
): EvaluatedDecision {
  if (!withValues) return { id, ruleIds };
  const shown = inputs.map(({ label, value }) => ({ label, value: shownAsJson(value) }));
  return { id, ruleIds, inputs: shown, output: shownAsJson(output) };
}

/** A value that only a decision sees may have no JSON form, and showing it must not fail the step. */
function shownAsJson(value: FeelValue): Json {
  try {
    return toJson(value);
  } catch (error) {
    if (error instanceof FeelError) return `(${typeOf(value)})`;
    throw error;
  }
}

export function callProcess(run: Run, scope: Scope, call: CallBehaviour): void {
  const process = resolve(call.process, scope, (id, binding) =>
    run.context.findProcess(id, binding),
  );
  const { id, root, noneStart } = process.model;
  if (!noneStart) {
    throw new Failure(
      'CALLED_ELEMENT_ERROR',
      `The process "${id}" has no start event without a trigger.`,
    );
  }
  if (callDepth(scope) >= MAX_CALL_DEPTH) {
    throw new Failure(
      'CALLED_ELEMENT_ERROR',
      `Call activities nest more than ${MAX_CALL_DEPTH} deep. Does "${id}" call itself?`,
    );
  }
  const variables = call.passesAll ? scope.visible() : new Map(scope.variables);
  run.reserveVariables(variables);
  const isCalledByRoot = scope.processScope === run.root;
  run.record({ kind: 'process', process: process.ref, isCalledByRoot });
  run.spawn(scope, root, 'activate', process).variables = variables;
  if (isCalledByRoot) run.recordCall(process.ref);
}

export function returnToCaller(run: Run, process: Scope, caller: Scope): void {
  const { behaviour, outputs } = caller.element;
  // The called process's copy of a loop's outputs is stale, and would undo what other instances added.
  for (let around = caller.outer; around; around = around.outer) {
    const loop = around.element.behaviour;
    if (loop.kind === 'multi-instance' && loop.output)
      process.variables?.delete(loop.output.collection);
  }
  if (outputs.length > 0 || (behaviour.kind === 'call' && behaviour.returnsAll)) {
    caller.result = process.variables;
  }
  run.remove(process);
  run.schedule(caller, 'complete');
}

function callDepth({ processScope: { parent } }: Scope): number {
  return parent ? callDepth(parent) + 1 : 0;
}

function evaluateRetries(expression: Expression, scope: Scope): number {
  const value = evaluate(expression, scope);
  if (
    (typeof value === 'number' || typeof value === 'string') &&
    /^\s*\d{1,9}\s*$/.test(String(value))
  ) {
    return Number(value);
  }
  throw wrongType(expression, 'a whole number from 0', value);
}
