import { Compiler } from './compiler.js';
import type { Environment } from './environment.js';
import { parseExpression, parseUnaryTests } from './parse.js';
import { Scope } from './scope.js';
import { INPUT } from './syntax.js';
import type { FeelValue } from './values.js';

export type Expression = (env: Environment) => FeelValue;
export type UnaryTests = (input: FeelValue, env: Environment) => boolean;

/** Compiles FEEL source, without its leading `=`. Throws FeelSyntaxError. */
export function compileExpression(source: string): Expression {
  const { run, cost } = new Compiler(source.length).compile(parseExpression(source), new Scope());
  return (env) => {
    env.budget.spend(cost);
    return run(env, null);
  };
}

/** Compiles a decision table's input entry. An empty one, like `-`, lets every input pass. */
export function compileUnaryTests(source: string): UnaryTests {
  const parsed = source.trim() === '' ? null : parseUnaryTests(source);
  if (!parsed) return () => true;
  const { run, cost } = new Compiler(source.length, true).compileTests(parsed.tests, new Scope());
  const passing = !parsed.negated;
  return (input, env) => {
    env.budget.spend(cost);
    return run(env, { name: INPUT, value: input, parent: null }) === passing;
  };
}
