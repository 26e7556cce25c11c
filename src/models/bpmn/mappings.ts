import { isSameJson } from '../../values/json.js';
import { evaluateMappings } from './evaluate.js';
import type { Run } from './run.js';
import type { Scope, Variables } from './scope.js';

export function mapInputs(run: Run, scope: Scope): void {
  if (scope.element.inputs.length === 0) return;
  const inputs = evaluateMappings(scope.element.inputs, scope);
  run.reserveVariables(inputs);
  run.recordValues('inputs', scope, inputs);
  scope.takeAsLocals(inputs);
}

/**
 * Writes an element's result. If the element has output mappings, the result stays local for them to
 * read.
 */
export function mapOutputs(run: Run, scope: Scope): void {
  const { result, element, outputScope } = scope;
  scope.result = undefined;
  if (element.outputs.length === 0) return result && propagateResult(scope, result);
  if (result) scope.takeAsLocals(result);
  const outputs = evaluateMappings(element.outputs, scope, outputScope);
  run.reserveVariables(outputs);
  run.recordValues('wrote', scope, outputs);
  for (const [name, value] of outputs) outputScope.propagate(name, value);
}

function propagateResult(scope: Scope, result: Variables): void {
  const { behaviour, inputs } = scope.element;
  const passedIn =
    behaviour.kind === 'call' ? new Set(inputs.map(({ variable }) => variable)) : undefined;
  for (const [name, value] of result) {
    // As in Zeebe, an input that a called process returns unchanged goes on to the caller's scope.
    const passesOn = passedIn?.has(name) && isSameJson(scope.lookup(name) ?? null, value);
    ((passesOn && scope.outer) || scope).propagate(name, value);
  }
}
