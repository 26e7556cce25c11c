import type { Budget } from '../budget.js';
import {
  type FeelContext,
  type FeelValue,
  deeper,
  getEntry,
  isContext,
  keysOf,
  setEntry,
} from '../values.js';
import { anything, builtin, context, list, string } from './builtin.js';

const ENTRY_COST = 3;

function merge(contexts: readonly FeelContext[], budget: Budget): FeelContext {
  const merged: FeelContext = {};
  for (const source of contexts) {
    for (const key of keysOf(source, budget)) {
      budget.spend(ENTRY_COST);
      setEntry(merged, key, source[key] ?? null);
    }
  }
  return merged;
}

function put(
  target: FeelValue | undefined,
  keys: readonly string[],
  value: FeelValue,
  budget: Budget,
  depth = 0,
): FeelValue {
  const key = keys[depth];
  if (key === undefined) return value;
  budget.spend(ENTRY_COST);
  budget.spendOnText(key.length);
  const copy = merge(isContext(target) ? [target] : [], budget);
  setEntry(copy, key, put(getEntry(copy, key), keys, value, budget, deeper(depth)));
  return copy;
}

function isPath(keys: FeelValue[]): keys is string[] {
  return keys.length > 0 && keys.every((key) => typeof key === 'string');
}

function valueAt(source: FeelValue, key: string): FeelValue {
  return isContext(source) ? (getEntry(source, key) ?? null) : null;
}

export const contextFunctions = [
  builtin('get value', [context('context', 'm'), string('key')], ([source, key]) =>
    valueAt(source, key),
  ),
  builtin('get value', [context('context', 'm'), list('keys', 'key')], ([source, keys]) =>
    isPath(keys) ? keys.reduce(valueAt, source) : null,
  ),
  builtin('get entries', [context('context', 'm')], ([source], { budget }) => {
    const keys = keysOf(source, budget);
    budget.spend(keys.length * ENTRY_COST);
    return keys.map((key) => ({ key, value: source[key] ?? null }));
  }),
  builtin(
    'context put',
    [context('context'), string('key'), anything('value')],
    ([target, key, value], { budget }) => put(target, [key], value, budget),
    { constantTime: true },
  ),
  builtin(
    'context put',
    [context('context'), list('keys'), anything('value')],
    ([target, keys, value], { budget }) => (isPath(keys) ? put(target, keys, value, budget) : null),
  ),
  builtin(
    'context merge',
    [list('contexts')],
    ([contexts], { budget }) => (contexts.every(isContext) ? merge(contexts, budget) : null),
    { variadic: true },
  ),
  builtin('context', [list('entries')], ([entries], { budget }) => {
    const result: FeelContext = {};
    for (const entry of entries) {
      const key = valueAt(entry, 'key');
      const value = isContext(entry) ? getEntry(entry, 'value') : undefined;
      if (typeof key !== 'string' || value === undefined) return null;
      budget.spend(ENTRY_COST);
      budget.spendOnText(key.length);
      setEntry(result, key, value);
    }
    return result;
  }),
];
