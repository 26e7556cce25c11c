import type { Builtin } from './builtins/builtin.js';
import { overloadsOf } from './builtins/catalog.js';
import type { Environment } from './environment.js';
import { FeelSyntaxError } from './errors.js';
import { type Code, type Frame, combine, findLocal } from './scope.js';
import type { Call } from './syntax.js';
import { textForNumber } from './text-for-number.js';
import { FeelFunction, type FeelValue } from './values.js';

const CALL_COST = 3;
const CLOSURE_COST = 8;

type Arrange = (values: FeelValue[]) => FeelValue[];

export function runAll(parts: readonly Code[], env: Environment, frame: Frame | null): FeelValue[] {
  const values = [];
  for (const part of parts) values.push(part.run(env, frame));
  return values;
}

/** How a call's values map to the parameters of one overload, or null if they do not fit it. */
function arrangement(builtin: Builtin, { names, values }: Call): Arrange | null {
  const { parameters, variadic } = builtin;
  const required = parameters.filter((parameter) => !parameter.optional).length;
  if (values.length < required) return null;
  if (variadic && !names) {
    const fixed = parameters.length - 1;
    if (fixed > 0) return (all) => [...all.slice(0, fixed), all.slice(fixed)];
    return (all) => (all.length === 1 && Array.isArray(all[0]) ? all : [all]);
  }
  if (values.length > parameters.length) return null;
  if (!names) return (all) => all;
  const places = parameters.map(({ spellings }) => names.findIndex((n) => spellings.includes(n)));
  const given = places.filter((place) => place >= 0).length;
  if (given < names.length || places.slice(0, required).includes(-1)) return null;
  const order = places.slice(0, places.findLastIndex((place) => place >= 0) + 1);
  return (all) => order.map((place) => all[place] ?? null);
}

function accepts({ parameters }: Builtin, values: FeelValue[]): boolean {
  return values.every((value, index) => parameters[index]?.accepts(value));
}

function hasTextForNumber({ parameters }: Builtin, values: FeelValue[]): boolean {
  return parameters.some(
    (parameter, index) =>
      typeof values[index] === 'string' && parameter.accepts(0) && !parameter.accepts(''),
  );
}

/** Null if no built-in function has this name and these parameters. */
export function callBuiltin(name: string, call: Call, parts: Code[]): Code | null {
  const candidates = overloadsOf(name).flatMap((builtin) => {
    const arrange = arrangement(builtin, call);
    return arrange ? [{ builtin, arrange }] : [];
  });
  if (candidates.length === 0) return null;
  const run: Code['run'] = (env, frame) => {
    const given = runAll(parts, env, frame);
    for (const { builtin, arrange } of candidates) {
      const values = arrange(given);
      if (accepts(builtin, values)) return builtin.invoke(values, env);
    }
    const isText = candidates.some(({ builtin, arrange }) =>
      hasTextForNumber(builtin, arrange(given)),
    );
    return isText ? textForNumber(`${name}()`, env.budget) : null;
  };
  return combine(parts, run, CALL_COST);
}

export function unknownFunction(name: string, { position }: Call): FeelSyntaxError {
  const signatures = overloadsOf(name).map(({ parameters }) => {
    const names = parameters.map((each) => `${each.spellings[0]}${each.optional ? '?' : ''}`);
    return `${name}(${names.join(', ')})`;
  });
  const cause = signatures.length
    ? `wrong arguments for ${[...new Set(signatures)].join(' or ')}`
    : `unknown function "${name}"`;
  return new FeelSyntaxError(position, cause);
}

/** Calls what `callee` gives, or runs `otherwise` if that is not a function. */
export function callValue(callee: Code, { names }: Call, parts: Code[], otherwise?: Code): Code {
  const places = names && new Map(names.map((name, index) => [name, index]));
  const run: Code['run'] = (env, frame) => {
    const target = callee.run(env, frame);
    if (!(target instanceof FeelFunction)) return otherwise ? otherwise.run(env, frame) : null;
    const { parameters } = target;
    const values = runAll(parts, env, frame);
    if (!places) return values.length === parameters.length ? target.invoke(values) : null;
    env.budget.spend(parameters.length);
    if (parameters.filter((name) => places.has(name)).length < places.size) return null;
    return target.invoke(parameters.map((name) => values[places.get(name) ?? -1] ?? null));
  };
  return combine([callee, ...parts], run, CALL_COST);
}

/** Looks up a function by name. It skips locals that are not functions, so `{count: count(items)}` works. */
export function localFunction(name: string, cost: number): Code {
  const isFunction = (value: FeelValue): boolean => value instanceof FeelFunction;
  return combine(
    [],
    (env, frame) => findLocal(frame, name, isFunction) ?? env.lookup(name) ?? null,
    cost,
  );
}

export function defineFunction(parameters: readonly string[], body: Code): Code {
  const run: Code['run'] = (env, outer) =>
    new FeelFunction(parameters, (values) => {
      env.budget.spend(body.cost + parameters.length + CALL_COST);
      let frame = outer;
      for (const [index, name] of parameters.entries()) {
        frame = { name, value: values[index] ?? null, parent: frame };
      }
      return env.budget.nest(body.height + 2, () => body.run(env, frame));
    });
  return combine([], run, CLOSURE_COST);
}
