import type { Json, JsonObject } from '../../values/json.js';
import { Budget } from './budget.js';
import { FeelError } from './errors.js';
import { isNumber, toDouble, type FeelNumber } from './numbers.js';
import { FeelTemporal } from './temporals.js';

/** Plain JSON is a FEEL value as it is. No value is ever changed once it is built. */
export type FeelValue =
  | null
  | boolean
  | string
  | FeelNumber
  | FeelTemporal
  | FeelRange
  | FeelFunction
  | FeelValue[]
  | FeelContext;

export interface FeelContext {
  [name: string]: FeelValue;
}

export class FeelRange {
  constructor(
    readonly start: FeelValue,
    readonly end: FeelValue,
    readonly includesStart: boolean,
    readonly includesEnd: boolean,
  ) {}
}

export class FeelFunction {
  constructor(
    readonly parameters: readonly string[],
    readonly invoke: (values: FeelValue[]) => FeelValue,
  ) {}
}

const MAX_DEPTH = 200;
const MAX_STORED_CHARACTERS = 4 * 1024 * 1024;
const CONVERSION_COST = 20;

export function isContext(value: FeelValue | undefined): value is FeelContext {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    !isNumber(value) &&
    !(value instanceof FeelTemporal || value instanceof FeelRange || value instanceof FeelFunction)
  );
}

/** Reads own entries only, so that nothing of the host's prototypes is reachable. */
export function getEntry(context: FeelContext, key: string): FeelValue | undefined {
  return Object.hasOwn(context, key) ? context[key] : undefined;
}

/** Adds to a context that is still being built. `__proto__` is a key like any other. */
export function setEntry(context: FeelContext, key: string, value: FeelValue): void {
  if (key !== '__proto__') context[key] = value;
  else {
    const descriptor = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(context, key, descriptor);
  }
}

/** Lists a context's keys and charges the budget, because listing those of a large object is slow. */
export function keysOf(context: FeelContext, budget: Budget): string[] {
  const keys = Object.keys(context);
  budget.spend(keys.length * (keys.length > 100 ? 6 : 1));
  return keys;
}

export function typeOf(value: FeelValue): string {
  if (value === null) return 'null';
  if (typeof value !== 'object') return typeof value;
  if (Array.isArray(value)) return 'list';
  if (isNumber(value)) return 'number';
  if (value instanceof FeelTemporal) return value.type;
  if (value instanceof FeelRange) return 'range';
  return value instanceof FeelFunction ? 'function' : 'context';
}

/** Whether a value is of a type that is wrapped in `listDepth` lists. Null is of every type. */
export function conforms(
  value: FeelValue,
  type: string,
  listDepth: number,
  budget: Budget,
  depth = 0,
): boolean {
  if (value === null) return true;
  if (depth === listDepth) return type === 'Any' || typeOf(value) === type;
  if (!Array.isArray(value)) return false;
  budget.spend(value.length);
  return value.every((item) => conforms(item, type, listDepth, budget, deeper(depth)));
}

/** Every walk over a value takes its next depth from here, which protects the stack. */
export function deeper(depth: number): number {
  if (depth >= MAX_DEPTH) throw new FeelError(`a value is nested more than ${MAX_DEPTH} deep`);
  return depth + 1;
}

/**
 * Counts characters as it converts, because a value with shared parts can be small in memory but huge
 * as text.
 */
class JsonConversion {
  private characters = 0;

  constructor(private readonly budget: Budget) {}

  convert(value: FeelValue, depth: number): Json {
    this.count(typeof value === 'string' ? value.length + 3 : 4);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return this.convertList(value, deeper(depth));
    if (isContext(value)) return this.convertContext(value, deeper(depth));
    this.budget.spend(CONVERSION_COST);
    if (value instanceof FeelTemporal) return this.convert(value.toIso(), depth);
    // Zeebe stores null for a range or a function.
    if (!isNumber(value)) return null;
    const double = toDouble(value);
    if (!Number.isFinite(double)) throw new FeelError('a number is too large to store');
    return double + 0;
  }

  private count(characters: number): void {
    this.budget.spend(1 + (characters >> 6));
    if ((this.characters += characters) > MAX_STORED_CHARACTERS) {
      throw new FeelError('a value is too large to store: the limit is about 4 MB');
    }
  }

  private convertList(list: FeelValue[], depth: number): Json[] {
    let result = list;
    for (let index = 0; index < list.length; index++) {
      const item = list[index] ?? null;
      const converted = this.convert(item, depth);
      if (converted === item) continue;
      if (result === list) result = list.slice();
      result[index] = converted;
    }
    return result as Json[];
  }

  private convertContext(context: FeelContext, depth: number): JsonObject {
    let result = context;
    for (const key of keysOf(context, this.budget)) {
      this.count(key.length);
      const item = context[key] ?? null;
      const converted = this.convert(item, depth);
      if (converted === item) continue;
      if (result === context) result = { ...context };
      setEntry(result, key, converted);
    }
    return result as JsonObject;
  }
}

/** The value as Zeebe stores it. Whatever is JSON already is shared, not copied. */
export function toJson(value: FeelValue, budget?: Budget): Json {
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return value;
  return new JsonConversion(budget ?? new Budget()).convert(value, 0);
}
