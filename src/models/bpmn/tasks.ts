import { isJsonObject, type Json } from '../../json.js';
import { UNPACK_JOB, UNPACK_NEEDS_CONTEXT } from '../../workflow-names.js';
import type { Evaluation } from '../dmn/evaluation.js';
import { FeelError } from '../feel/errors.js';
import { type FeelValue, toJson, typeOf } from '../feel/values.js';
import { evaluate, evaluateText, explain, wrongType } from './evaluate.js';
import { deliver } from './events.js';
import { Failure } from './failure.js';
import { MAX_CALL_DEPTH } from './limits.js';
import type { CallBehaviour, Expression, JobBehaviour } from './model.js';
import type { EvaluatedDecision } from './records.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';

const DEFAULT_RETRIES = 3;

export function createJob(run: Run, scope: Scope, job: JobBehaviour): void {
  const type = evaluateText(job.type, scope);
  if (type === UNPACK_JOB && run.context.isOwn) return unpackVariables(run, scope);
  const retries = job.retries ? evaluateRetries(job.retries, scope) : DEFAULT_RETRIES;
  run.open(scope, {
    kind: 'job',
    type,
    retries,
    headers: job.headers,
    ...run.place(scope, scope.element.id),
  });
}

/** Done within the step, since it needs nothing from outside. On Camunda a worker does the same. */
function unpackVariables(run: Run, scope: Scope): void {
  const variables = scope.lookup('variables');
  if (!isJsonObject(variables)) throw new Failure('EXTRACT_VALUE_ERROR', UNPACK_NEEDS_CONTEXT);
  const entries = Object.entries<Json>(variables);
  run.reserveVariables(entries);
  run.closeAll(scope);
  run.recordValues('wrote', scope, entries);
  deliver(scope, entries);
  run.schedule(scope, 'complete');
}

export function decide(run: Run, scope: Scope, decisionId: Expression): Json {
  const id = evaluateText(decisionId, scope);
  const decision = run.context.findDecision(id);
  if (!decision) throw new Failure('CALLED_DECISION_ERROR', `No decision "${id}" is deployed.`);
  try {
    const { recording } = run.context;
    const trace: Evaluation[] | undefined = recording && [];
    const result = toJson(decision.model.evaluate(scope, trace), scope.budget);
    if (trace) {
      const evaluated = trace.map((evaluation) => reportOf(evaluation, recording === 'values'));
      run.record({ kind: 'decision', ...run.placeOf(scope), called: decision.ref, evaluated });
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
  const id = evaluateText(call.processId, scope);
  const process = run.context.findProcess(id);
  if (!process) throw new Failure('CALLED_ELEMENT_ERROR', `No process "${id}" is deployed.`);
  const { root, noneStart } = process.model;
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
  const child = run.spawn(scope, root, undefined, process);
  child.variables = variables;
  run.spawn(child, noneStart, 'activate');
  if (isCalledByRoot) run.recordCall(process.ref);
}

export function returnToCaller(run: Run, process: Scope, caller: Scope): void {
  const { behaviour, outputs } = caller.element;
  const around = caller.parent?.element.behaviour;
  // Its copy of a loop's outputs is stale, and would undo what the other instances have added.
  if (around?.kind === 'multi-instance' && around.output)
    process.variables?.delete(around.output.collection);
  if (outputs.length > 0 || (behaviour.kind === 'call' && behaviour.returnsAll)) {
    deliver(caller, process.variables ?? [], caller.outputScope);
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
