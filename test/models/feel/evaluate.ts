import { Budget } from '../../../src/models/feel/budget.js';
import { compileExpression } from '../../../src/models/feel/compile.js';
import { toJson } from '../../../src/models/feel/values.js';

const NOW = Date.parse('2031-03-09T22:15:30.250Z');

export function environment(variables = {}, budget = new Budget()) {
  const lookup = (name) => (Object.hasOwn(variables, name) ? variables[name] : undefined);
  return { lookup, now: NOW, budget };
}

export function evaluate(source, variables = {}) {
  const env = environment(variables);
  return toJson(compileExpression(source)(env), env.budget);
}

/** Reads lines of `expression => result as JSON`. */
export function examples(strings: TemplateStringsArray) {
  return strings.raw[0]
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.trim().split(' => '))
    .map(([source, result]) => [source, JSON.parse(result)]);
}
