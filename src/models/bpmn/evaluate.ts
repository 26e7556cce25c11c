import { isJsonObject, type Json } from '../../values/json.js';
import type { Budget } from '../feel/budget.js';
import type { Environment } from '../feel/environment.js';
import { FeelError } from '../feel/errors.js';
import { getEntry, isContext, keysOf, toJson, type FeelValue } from '../feel/values.js';
import { Failure } from './failure.js';
import { MAX_NAME_LENGTH } from './limits.js';
import type { Expression, Mapping } from './model.js';
import type { Variables } from './scope.js';

/** Turns a FeelError into a Failure that names the attribute. Any other error is returned as it is. */
export function explain(error: unknown, { label, errorType }: Omit<Expression, 'run'>): unknown {
  return error instanceof FeelError
    ? new Failure(errorType, `Cannot evaluate ${label}: ${error.message}`)
    : error;
}

export function evaluate(expression: Expression, environment: Environment): Json {
  try {
    return toJson(expression.run(environment), environment.budget);
  } catch (error) {
    throw explain(error, expression);
  }
}

/** Names the type and not the value, which may be a person's private answer. */
export function wrongType({ label, errorType }: Expression, wanted: string, value: Json): Failure {
  let found = `a ${typeof value}`;
  if (value === null) found = 'null';
  else if (value === '') found = 'an empty string';
  else if (Array.isArray(value)) found = 'a list';
  else if (isJsonObject(value)) found = 'a context';
  return new Failure(errorType, `Expected ${label} to be ${wanted}, but it is ${found}.`);
}

export function evaluateText(expression: Expression, environment: Environment): string {
  const value = evaluate(expression, environment);
  if (typeof value !== 'string' || value === '') throw wrongType(expression, 'a string', value);
  return checkName(expression, value);
}

/** Limits a name or a key, because these are stored in indexed text columns. */
export function checkName({ label, errorType }: Expression, name: string): string {
  if (name.length <= MAX_NAME_LENGTH && !name.includes('\0')) return name;
  throw new Failure(
    errorType,
    `Expected ${label} to have at most ${MAX_NAME_LENGTH} characters, and no NUL.`,
  );
}

export function evaluateCondition(expression: Expression, environment: Environment): boolean {
  const value = evaluate(expression, environment);
  if (typeof value !== 'boolean') throw wrongType(expression, 'true or false', value);
  return value;
}

/** An environment with some extra variables, which hide those of the same name in the outer one. */
export class Overlay implements Environment {
  readonly now: number;
  readonly budget: Budget;

  constructor(
    private readonly outer: Environment,
    readonly values = new Map<string, FeelValue>(),
  ) {
    this.now = outer.now;
    this.budget = outer.budget;
  }

  lookup(name: string): FeelValue | undefined {
    const value = this.values.get(name);
    return value === undefined ? this.outer.lookup(name) : value;
  }
}

/**
 * Runs mappings in order. Each sees the targets of the earlier ones, still as exact decimals and dates.
 * An input with a target such as `a.b` starts a new object `a`. Such an output adds to the `a` of
 * `destination`, which may differ from the `a` that the element sees.
 */
export function evaluateMappings(
  mappings: Mapping[],
  scope: Environment,
  destination?: Environment,
): Variables {
  const overlay = new Overlay(scope);
  /** The value to write for each target where that differs from the value that later mappings see. */
  let apart: Map<string, FeelValue> | undefined;
  for (const { source, variable, path } of mappings) {
    try {
      let value = source.run(overlay);
      if (path.length > 0) {
        const earlier = overlay.values.get(variable);
        const seen = destination ? overlay.lookup(variable) : earlier;
        const base =
          earlier === undefined ? destination?.lookup(variable) : (apart?.get(variable) ?? earlier);
        if (base !== seen)
          (apart ??= new Map()).set(variable, withEntry(base, path, 0, value, scope.budget));
        value = withEntry(seen, path, 0, value, scope.budget);
      } else {
        apart?.delete(variable);
      }
      overlay.values.set(variable, value);
    } catch (error) {
      throw explain(error, source);
    }
  }
  for (const [variable, value] of overlay.values) {
    try {
      const json = toJson(apart?.get(variable) ?? value, scope.budget);
      if (json !== value) overlay.values.set(variable, json);
    } catch (error) {
      const mapping = mappings.find((each) => each.variable === variable);
      throw mapping ? explain(error, mapping.source) : error;
    }
  }
  return overlay.values as Variables;
}

function withEntry(
  base: FeelValue | undefined,
  path: string[],
  depth: number,
  value: FeelValue,
  budget: Budget,
): FeelValue {
  const name = path[depth];
  if (name === undefined) return value;
  const context = base !== undefined && isContext(base) ? base : {};
  // Listing the keys charges the budget for the copy that is made below.
  keysOf(context, budget);
  const inner = getEntry(context, name);
  return { ...context, [name]: withEntry(inner, path, depth + 1, value, budget) };
}
