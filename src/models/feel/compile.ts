import { Compiler } from './compiler.js';
import type { Environment } from './environment.js';
import { plainSpaces } from './masking.js';
import { parseExpression, parseUnaryTests } from './parse.js';
import { type Code, type Run, Scope } from './scope.js';
import { INPUT } from './syntax.js';
import type { FeelValue } from './values.js';

export type Expression = (env: Environment) => FeelValue;
export type UnaryTests = (input: FeelValue, env: Environment) => boolean;

/**
 * Code that can call outer functions may be part of a recursion, so its depth counts towards the stack
 * limit.
 */
function guarded(code: Code, outer: Scope | undefined): Code {
  if (!outer) return code;
  const run: Run = (env, frame) => env.budget.nest(code.height, () => code.run(env, frame));
  return { ...code, run };
}

/**
 * Compiles FEEL source, without its leading `=`. Throws FeelSyntaxError. The names in `outer` are
 * those of the environment that may be called as functions.
 */
export function compileExpression(source: string, outer?: Scope): Expression {
  const code = new Compiler(source.length).compile(parseExpression(source), outer ?? new Scope());
  const { run, cost } = guarded(code, outer);
  return (env) => {
    env.budget.spend(cost);
    return run(env, null);
  };
}

/** Compiles a decision table's input entry. An empty one, like `-`, lets every input pass. */
export function compileUnaryTests(source: string, outer?: Scope): UnaryTests {
  const parsed = plainSpaces(source).trim() === '' ? null : parseUnaryTests(source);
  if (!parsed) return () => true;
  const code = new Compiler(source.length, true).compileTests(parsed.tests, outer ?? new Scope());
  const { run, cost } = guarded(code, outer);
  const passing = !parsed.negated;
  return (input, env) => {
    env.budget.spend(cost);
    return run(env, { name: INPUT, value: input, parent: null }) === passing;
  };
}
