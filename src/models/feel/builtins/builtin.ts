import type { Environment } from '../environment.js';
import { type FeelNumber, isNumber } from '../numbers.js';
import { FeelDate, FeelDateTime } from '../temporals.js';
import { type FeelContext, type FeelValue, isContext } from '../values.js';

export interface Parameter<Value = FeelValue | undefined> {
  /** The documented name first, then others that Camunda accepts. */
  spellings: readonly string[];
  accepts(value: FeelValue | undefined): value is Value & (FeelValue | undefined);
  optional?: boolean;
}

interface Traits {
  /** The last parameter collects the remaining values as a list. */
  variadic?: boolean;
  /** The same values can give another result, so it is never worked out at compile time. */
  volatile?: boolean;
  /** Units for one call. The lengths of lists and strings are charged on top. */
  cost?: number;
  /** The work does not grow with the values, so their lengths are not charged. */
  constantTime?: boolean;
}

/** One overload. A call whose values no overload accepts gives null. */
export interface Builtin extends Traits {
  name: string;
  parameters: readonly Parameter[];
  invoke(values: FeelValue[], env: Environment): FeelValue;
}

export function builtin<Values extends (FeelValue | undefined)[]>(
  name: string,
  parameters: [...{ [Index in keyof Values]: Parameter<Values[Index]> }],
  run: (values: Values, env: Environment) => FeelValue,
  traits: Traits = {},
): Builtin {
  const { cost = 0, constantTime } = traits;
  const invoke: Builtin['invoke'] = (values, env) => {
    env.budget.spend(cost);
    if (!constantTime) {
      for (const value of values) {
        if (typeof value === 'string') env.budget.spendOnText(value.length);
        else if (Array.isArray(value)) env.budget.spend(value.length);
      }
    }
    return run(values as Values, env);
  };
  return { ...traits, name, parameters, invoke };
}

type ParameterType<Value> = (...spellings: string[]) => Parameter<Value>;

export function parameterType<Value extends FeelValue>(
  accepts: (value: FeelValue | undefined) => value is Value,
): ParameterType<Value> {
  return (...spellings) => ({ spellings, accepts });
}

/** A trailing parameter that a call may leave out. */
export function optional<Value>(parameter: Parameter<Value>): Parameter<Value | undefined> {
  return { ...parameter, optional: true };
}

export const anything = parameterType((value): value is FeelValue => value !== undefined);
export const number = parameterType<FeelNumber>(isNumber);
export const string = parameterType((value) => typeof value === 'string');
export const stringOrNull = parameterType((value) => value === null || typeof value === 'string');
export const list = parameterType((value) => Array.isArray(value));
export const context = parameterType<FeelContext>(isContext);
export const dated = parameterType(
  (value) => value instanceof FeelDate || value instanceof FeelDateTime,
);
