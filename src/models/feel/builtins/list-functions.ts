import type { Budget } from '../budget.js';
import { compare, same } from '../comparison.js';
import { isNumber, toDouble, toWhole } from '../numbers.js';
import { indexAt } from '../operators.js';
import { FeelTemporal } from '../temporals.js';
import { FeelFunction, type FeelValue, deeper, isContext, keysOf } from '../values.js';
import {
  type Builtin,
  anything,
  builtin,
  list,
  number,
  optional,
  parameterType,
} from './builtin.js';

const variadic = { variadic: true };
const quick = { constantTime: true };
const callable = parameterType((value) => value instanceof FeelFunction);

interface Tally {
  value: FeelValue;
  count: number;
}

/** Each distinct value with how often it occurs, in order of first appearance. */
export function tally(items: readonly FeelValue[], budget: Budget): Tally[] {
  const tallies: Tally[] = [];
  const buckets = new Map<FeelValue, Tally[]>();
  for (const value of items) {
    budget.spend(4);
    if (typeof value === 'string') budget.spendOnText(value.length);
    const key = bucketOf(value, budget);
    const bucket = buckets.get(key) ?? [];
    const seen = bucket.find((each) => same(each.value, value, budget));
    if (seen) seen.count++;
    else {
      const first = { value, count: 1 };
      tallies.push(first);
      bucket.push(first);
      buckets.set(key, bucket);
    }
  }
  return tallies;
}

/** Equal values share a bucket; unequal ones mostly do not, which keeps a tally near linear. */
function bucketOf(value: FeelValue, budget: Budget, depth = 0): string | number | boolean | null {
  if (typeof value === 'string') return value.slice(0, 200);
  if (typeof value !== 'object' || value === null) return value;
  budget.spend(10);
  if (isNumber(value)) return toDouble(value);
  if (value instanceof FeelTemporal) return Number(value.rank);
  if (depth > 0) return null;
  const parts = isContext(value) ? keysOf(value, budget).map((key) => value[key] ?? null) : value;
  if (!Array.isArray(parts)) return null;
  budget.spend(parts.length * 4);
  const keys = parts.map((part) => String(bucketOf(part, budget, 1)));
  return keys.sort().join().slice(0, 1000);
}

function distinct(items: readonly FeelValue[], budget: Budget, atLeast = 1): FeelValue[] {
  return tally(items, budget)
    .filter(({ count }) => count >= atLeast)
    .map(({ value }) => value);
}

function flatten(items: readonly FeelValue[], levels: number, budget: Budget): FeelValue[] {
  const flat: FeelValue[] = [];
  const collect = (inner: readonly FeelValue[], depth: number): void => {
    budget.spend(inner.length);
    for (const item of inner) {
      if (Array.isArray(item) && depth < levels) collect(item, deeper(depth));
      else flat.push(item);
    }
  };
  collect(items, 0);
  return flat;
}

/** The least item when `sign` is -1, the greatest when it is 1. */
export function extreme(items: readonly FeelValue[], sign: number, budget: Budget): FeelValue {
  let best = items[0] ?? null;
  for (const item of items) {
    const order = item === best && isNumber(item) ? 0 : compare(item, best, budget);
    if (order === null) return null;
    if (order * sign > 0) best = item;
  }
  return best;
}

function sort(items: readonly FeelValue[], precedes: FeelFunction): FeelValue {
  if (precedes.parameters.length !== 2) return null;
  let valid = true;
  const before = (a: FeelValue, b: FeelValue): boolean => {
    const verdict = precedes.invoke([a, b]);
    valid &&= typeof verdict === 'boolean';
    return verdict === true;
  };
  const sorted = items.toSorted((a, b) => (before(a, b) ? -1 : Number(before(b, a))));
  return valid ? sorted : null;
}

export const listFunctions: Builtin[] = [
  builtin('count', [list('list')], ([items]) => items.length, quick),
  builtin('is empty', [list('list')], ([items]) => items.length === 0, quick),
  builtin('list contains', [list('list'), anything('element')], ([items, element], { budget }) =>
    items.some((item) => same(item, element, budget)),
  ),
  builtin('index of', [list('list'), anything('match')], ([items, match], { budget }) =>
    items.flatMap((item, index) => (same(item, match, budget) ? index + 1 : [])),
  ),
  builtin('min', [list('list')], ([items], { budget }) => extreme(items, -1, budget), variadic),
  builtin('max', [list('list')], ([items], { budget }) => extreme(items, 1, budget), variadic),
  builtin(
    'sublist',
    [list('list'), number('start position', 'start'), optional(number('length'))],
    ([items, start, length]) => {
      if (toWhole(start) === 0) return null;
      const from = indexAt(start, items.length);
      const to = length === undefined ? items.length : from + toWhole(length);
      return items.slice(Math.max(from, 0), Math.max(to, 0));
    },
  ),
  builtin('append', [list('list'), list('items')], ([items, more]) => items.concat(more), variadic),
  builtin('append', [list('list'), anything('items')], ([items, item]) => [...items, item]),
  builtin('concatenate', [list('lists')], ([all], { budget }) => flatten(all, 1, budget), variadic),
  builtin(
    'insert before',
    [list('list'), number('position'), anything('newItem')],
    ([items, position, item]) => {
      if (toWhole(position) === 0) return null;
      return items.toSpliced(Math.max(indexAt(position, items.length), 0), 0, item);
    },
  ),
  builtin('remove', [list('list'), number('position')], ([items, position]) => {
    if (toWhole(position) === 0) return null;
    const index = indexAt(position, items.length);
    return index < 0 ? items : items.toSpliced(index, 1);
  }),
  builtin('reverse', [list('list')], ([items]) => items.toReversed()),
  builtin(
    'union',
    [list('list', 'lists')],
    ([all], { budget }) => distinct(flatten(all, 1, budget), budget),
    variadic,
  ),
  builtin('distinct values', [list('list')], ([items], { budget }) => distinct(items, budget)),
  builtin('duplicate values', [list('list')], ([items], { budget }) => distinct(items, budget, 2)),
  builtin('flatten', [list('list')], ([items], { budget }) => flatten(items, Infinity, budget)),
  builtin('sort', [list('list'), callable('precedes')], ([items, by]) => sort(items, by)),
  builtin('partition', [list('list'), number('size')], ([items, size], { budget }) => {
    const width = Math.min(toWhole(size), items.length + 1);
    if (width < 1) return null;
    const length = Math.ceil(items.length / width);
    budget.spend(length * 2);
    return Array.from({ length }, (_, index) => items.slice(index * width, (index + 1) * width));
  }),
];
