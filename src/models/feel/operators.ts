import type { Budget } from './budget.js';
import { compare, equals, not } from './comparison.js';
import { FeelError } from './errors.js';
import * as numbers from './numbers.js';
import { type FeelNumber, isNumber } from './numbers.js';
import {
  ClockReading,
  DayTimeDuration,
  FeelDate,
  FeelDateTime,
  FeelTemporal,
  FeelTime,
  YearMonthDuration,
} from './temporals.js';
import { textForNumber } from './text-for-number.js';
import { type FeelValue, deeper, getEntry, isContext } from './values.js';

export type Operation = (a: FeelValue, b: FeelValue, budget: Budget) => FeelValue;
type Duration = DayTimeDuration | YearMonthDuration;

const TEMPORAL_COST = 15;

export function isDuration(value: FeelValue): value is Duration {
  return value instanceof DayTimeDuration || value instanceof YearMonthDuration;
}

function shift(value: FeelValue, by: Duration, budget: Budget): FeelValue {
  budget.spend(TEMPORAL_COST);
  if (by instanceof YearMonthDuration) {
    if (value instanceof YearMonthDuration) return YearMonthDuration.of(value.rank + by.rank);
    if (value instanceof FeelDate) return value.plusMonths(by.rank);
    return value instanceof FeelDateTime ? value.plusMonths(by.rank, budget) : null;
  }
  if (value instanceof DayTimeDuration) return DayTimeDuration.of(value.rank + by.rank);
  if (value instanceof FeelTime) return FeelTime.of(value.local + by.rank, value.zone);
  if (value instanceof FeelDate) {
    return FeelDateTime.of(value.midnight + by.rank, null)?.date ?? null;
  }
  if (!(value instanceof FeelDateTime)) return null;
  return FeelDateTime.at(value.rank + by.rank, value.zone, budget);
}

function lengthOf(duration: Duration): FeelNumber {
  return numbers.toDecimal(String(duration.rank));
}

/** A duration of the same type as `like`, cut to whole months or nanoseconds. */
function resize(like: Duration, length: FeelNumber | null): Duration | null {
  if (length === null || Math.abs(numbers.toDouble(length)) > 1e30) return null;
  return like instanceof YearMonthDuration
    ? YearMonthDuration.of(numbers.toWhole(length))
    : DayTimeDuration.of(BigInt(numbers.toDecimal(length).trunc().toFixed()));
}

export function negate(value: FeelValue): FeelValue {
  if (isNumber(value)) return numbers.negate(value);
  if (value instanceof DayTimeDuration) return DayTimeDuration.of(-value.rank);
  return value instanceof YearMonthDuration ? YearMonthDuration.of(-value.rank) : null;
}

const add: Operation = (a, b, budget) => {
  if (isNumber(a)) return isNumber(b) ? numbers.add(a, b, budget) : null;
  if (typeof a === 'string' && typeof b === 'string') {
    budget.spendOnText(a.length + b.length);
    return a + b;
  }
  if (isDuration(b)) return shift(a, b, budget);
  return isDuration(a) ? shift(b, a, budget) : null;
};

const subtract: Operation = (a, b, budget) => {
  if (isNumber(a)) return isNumber(b) ? numbers.subtract(a, b, budget) : null;
  if (isDuration(b)) return add(a, negate(b), budget);
  budget.spend(TEMPORAL_COST);
  if (a instanceof FeelDate && b instanceof FeelDate) {
    return DayTimeDuration.of(a.midnight - b.midnight);
  }
  const alike = a instanceof ClockReading && b instanceof ClockReading && a.kind === b.kind;
  return alike ? DayTimeDuration.of(a.rank - b.rank) : null;
};

const multiply: Operation = (a, b, budget) => {
  if (isNumber(a) && isNumber(b)) return numbers.multiply(a, b, budget);
  const [duration, factor] = isNumber(a) ? [b, a] : [a, b];
  if (!isDuration(duration) || !isNumber(factor)) return null;
  budget.spend(TEMPORAL_COST * 3);
  if (duration.rank && !numbers.toDecimal(factor).isInteger()) {
    throw new FeelError(
      'a duration is multiplied by a fraction, which Camunda would drop: multiply and divide by whole numbers',
    );
  }
  return resize(duration, numbers.multiply(lengthOf(duration), factor, budget));
};

const divide: Operation = (a, b, budget) => {
  if (isNumber(a)) return isNumber(b) ? numbers.divide(a, b, budget) : null;
  if (!isDuration(a)) return null;
  budget.spend(TEMPORAL_COST * 3);
  if (isNumber(b)) return resize(a, numbers.divide(lengthOf(a), b, budget));
  if (!isDuration(b) || a.type !== b.type || !b.rank) return null;
  // Camunda divides two durations as whole numbers.
  return numbers.parseNumber(String(BigInt(a.rank) / BigInt(b.rank)));
};

/** Only `+` means anything for two texts, and text never scales a duration. */
function arithmetic(symbol: string, operate: Operation): Operation {
  const isTextAndOperand = (a: FeelValue, b: FeelValue): boolean =>
    typeof a === 'string' &&
    (isNumber(b) || typeof b === 'string' || (isDuration(b) && '*/'.includes(symbol)));
  return (a, b, budget) =>
    operate(a, b, budget) ??
    (isTextAndOperand(a, b) || isTextAndOperand(b, a)
      ? textForNumber(`arithmetic (${symbol})`, budget)
      : null);
}

function ordering(test: (order: number) => boolean): Operation {
  return (a, b, budget) => {
    const order = compare(a, b, budget);
    return order === null ? null : test(order);
  };
}

/** Each gives null for operands of the wrong types, but see `textForNumber`. */
export const operators = {
  '+': arithmetic('+', add),
  '-': arithmetic('-', subtract),
  '*': arithmetic('*', multiply),
  '/': arithmetic('/', divide),
  '**': arithmetic('**', (a, b, budget) =>
    isNumber(a) && isNumber(b) ? numbers.power(a, b, budget) : null,
  ),
  '=': (a, b, budget) => equals(a, b, budget),
  '!=': (a, b, budget) => not(equals(a, b, budget)),
  '<': ordering((order) => order < 0),
  '<=': ordering((order) => order <= 0),
  '>': ordering((order) => order > 0),
  '>=': ordering((order) => order >= 0),
} satisfies Record<string, Operation>;

export type Operator = keyof typeof operators;

export function isOperator(text: string): text is Operator {
  return Object.hasOwn(operators, text);
}

/** `value.name`. On a list it gives the list of each item's property. */
export function propertyOf(value: FeelValue, name: string, budget: Budget, depth = 0): FeelValue {
  if (isContext(value)) return getEntry(value, name) ?? null;
  if (Array.isArray(value)) {
    budget.spend(value.length + 2);
    return value.map((item) => propertyOf(item, name, budget, deeper(depth)));
  }
  if (!(value instanceof FeelTemporal)) return null;
  budget.spend(TEMPORAL_COST / 3);
  return value.property(name);
}

/** The 0-based index of a FEEL position, where 1 is the first and -1 the last. */
export function indexAt(position: FeelNumber, length: number): number {
  const whole = numbers.toWhole(position);
  return whole > 0 ? whole - 1 : length + whole;
}
