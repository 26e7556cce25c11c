import type { Budget } from '../feel/budget.js';
import { extreme } from '../feel/builtins/list-functions.js';
import { sum } from '../feel/builtins/number-functions.js';
import { same } from '../feel/comparison.js';
import { FeelError } from '../feel/errors.js';
import { type FeelNumber, isNumber } from '../feel/numbers.js';
import { type FeelValue, typeOf } from '../feel/values.js';

export interface Hit {
  /** The rule's row in the table, from 1. */
  row: number;
  result: FeelValue;
}

export interface HitPolicy {
  /** Rules after the first match are not tried. */
  stopsAtFirst?: boolean;
  /** The hits arrive ordered by the outputs' listed values instead of by row. */
  byPriority?: boolean;
  /** The table must have one output column. */
  singleOutput?: boolean;
  /** Called with at least one hit. */
  decide(hits: Hit[], budget: Budget): FeelValue;
}

const first = (hits: Hit[]): FeelValue => hits[0]?.result ?? null;
const all = (hits: Hit[]): FeelValue => hits.map(({ result }) => result);

function conflict(hits: Hit[], other: Hit, reason: string): FeelError {
  return new FeelError(`rules ${hits[0]?.row} and ${other.row} both match${reason}`);
}

function unique(hits: Hit[]): FeelValue {
  if (hits[1]) throw conflict(hits, hits[1], ', but the hit policy is UNIQUE');
  return first(hits);
}

function unanimous(hits: Hit[], budget: Budget): FeelValue {
  const other = hits.find(({ result }) => !same(result, first(hits), budget));
  if (other) throw conflict(hits, other, ' with different outputs, but the hit policy is ANY');
  return first(hits);
}

function aggregate(combine: (values: FeelNumber[], budget: Budget) => FeelValue): HitPolicy {
  const numberOf = ({ row, result }: Hit): FeelNumber => {
    if (isNumber(result)) return result;
    throw new FeelError(`rule ${row} must give a number to aggregate, but gives ${typeOf(result)}`);
  };
  return { singleOutput: true, decide: (hits, budget) => combine(hits.map(numberOf), budget) };
}

/** The key is a table's hit policy, followed by its aggregation if it has one. */
export const hitPolicies = new Map<string, HitPolicy>([
  ['UNIQUE', { decide: unique }],
  ['FIRST', { decide: first, stopsAtFirst: true }],
  ['ANY', { decide: unanimous }],
  ['PRIORITY', { decide: first, byPriority: true }],
  ['RULE ORDER', { decide: all }],
  ['OUTPUT ORDER', { decide: all, byPriority: true }],
  ['COLLECT', { decide: all }],
  ['COLLECT SUM', aggregate(sum)],
  ['COLLECT MIN', aggregate((values, budget) => extreme(values, -1, budget))],
  ['COLLECT MAX', aggregate((values, budget) => extreme(values, 1, budget))],
  ['COLLECT COUNT', { decide: (hits) => hits.length }],
]);
