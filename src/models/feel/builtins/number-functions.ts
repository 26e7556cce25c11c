import { Decimal } from 'decimal.js';
import type { Budget } from '../budget.js';
import {
  type FeelNumber,
  add,
  compareNumbers,
  divide,
  fromDouble,
  isNumber,
  modulo,
  multiply,
  negate,
  round,
  subtract,
  toDouble,
  toWhole,
} from '../numbers.js';
import { textForNumber } from '../text-for-number.js';
import type { FeelValue } from '../values.js';
import {
  type Builtin,
  type Parameter,
  builtin,
  list,
  number,
  optional,
  string,
} from './builtin.js';
import { tally } from './list-functions.js';

const ROUNDING_MODES = new Map<string, Decimal.Rounding>([
  ['UP', Decimal.ROUND_UP],
  ['DOWN', Decimal.ROUND_DOWN],
  ['CEILING', Decimal.ROUND_CEIL],
  ['FLOOR', Decimal.ROUND_FLOOR],
  ['HALF_UP', Decimal.ROUND_HALF_UP],
  ['HALF_DOWN', Decimal.ROUND_HALF_DOWN],
  ['HALF_EVEN', Decimal.ROUND_HALF_EVEN],
]);

/** The mode UNNECESSARY gives the value only if it needs no rounding. */
function roundByName(value: FeelNumber, places: number, name: string, budget: Budget): FeelValue {
  const mode = ROUNDING_MODES.get(name);
  if (mode !== undefined) return round(value, places, mode, budget);
  const cut = name === 'UNNECESSARY' ? round(value, places, Decimal.ROUND_DOWN, budget) : null;
  return cut !== null && compareNumbers(cut, value, budget) === 0 ? value : null;
}

function rounding(
  name: string,
  mode: Decimal.Rounding,
  scale: Parameter<FeelNumber | undefined> = number('scale'),
): Builtin {
  return builtin(name, [number('n'), scale], ([value, places = 0], { budget }) =>
    round(value, toWhole(places), mode, budget),
  );
}

/** Camunda works these out in doubles as well. */
function inDoubles(name: string, calculate: (value: number) => number): Builtin {
  return builtin(name, [number('number')], ([value]) => fromDouble(calculate(toDouble(value))), {
    cost: 10,
  });
}

function parity(name: string, remainder: number): Builtin {
  return builtin(
    name,
    [number('number')],
    ([value], { budget }) => modulo(value, 2, budget) === remainder,
  );
}

function statistic(
  name: string,
  calculate: (values: FeelNumber[], budget: Budget) => FeelValue,
  whenEmpty: FeelValue = null,
): Builtin {
  return builtin(
    name,
    [list('list')],
    ([items], { budget }) => {
      if (items.length === 0) return whenEmpty;
      if (items.every(isNumber)) return calculate(items, budget);
      return items.some((item) => typeof item === 'string')
        ? textForNumber(`${name}()`, budget)
        : null;
    },
    { variadic: true },
  );
}

export function sum(values: readonly FeelNumber[], budget: Budget): FeelNumber {
  return values.reduce((total, value) => add(total, value, budget), 0);
}

function mean(values: readonly FeelNumber[], budget: Budget): FeelNumber {
  return divide(sum(values, budget), values.length, budget) ?? 0;
}

function ascending(values: readonly FeelNumber[], budget: Budget): FeelNumber[] {
  budget.spend(values.length * Math.ceil(Math.log2(values.length + 1) / 2));
  return values.toSorted((a, b) => compareNumbers(a, b, budget));
}

function median(values: FeelNumber[], budget: Budget): FeelNumber {
  const middle = (values.length - 1) / 2;
  return mean(ascending(values, budget).slice(Math.floor(middle), Math.ceil(middle) + 1), budget);
}

function standardDeviation(values: FeelNumber[], budget: Budget): FeelValue {
  const centre = mean(values, budget);
  const squares = values.map((value) => {
    const distance = subtract(value, centre, budget);
    return multiply(distance, distance, budget);
  });
  const variance = divide(sum(squares, budget), values.length - 1, budget);
  return variance === null ? null : fromDouble(Math.sqrt(toDouble(variance)));
}

function mode(values: FeelNumber[], budget: Budget): FeelValue {
  const tallies = tally(ascending(values, budget), budget);
  const most = tallies.reduce((highest, { count }) => Math.max(highest, count), 0);
  return tallies.filter(({ count }) => count === most).map(({ value }) => value);
}

export const numberFunctions = [
  rounding('decimal', Decimal.ROUND_HALF_EVEN),
  builtin('decimal', [number('n'), number('scale'), string('mode')], ([value, places, name], env) =>
    roundByName(value, toWhole(places), name.toUpperCase(), env.budget),
  ),
  rounding('floor', Decimal.ROUND_FLOOR, optional(number('scale'))),
  rounding('ceiling', Decimal.ROUND_CEIL, optional(number('scale'))),
  rounding('round up', Decimal.ROUND_UP),
  rounding('round down', Decimal.ROUND_DOWN),
  rounding('round half up', Decimal.ROUND_HALF_UP),
  rounding('round half down', Decimal.ROUND_HALF_DOWN),
  builtin('abs', [number('number', 'n')], ([value], { budget }) =>
    compareNumbers(value, 0, budget) < 0 ? negate(value) : value,
  ),
  builtin('modulo', [number('dividend'), number('divisor')], ([dividend, divisor], { budget }) =>
    modulo(dividend, divisor, budget),
  ),
  inDoubles('sqrt', Math.sqrt),
  inDoubles('log', Math.log),
  inDoubles('exp', Math.exp),
  parity('odd', 1),
  parity('even', 0),
  builtin('random number', [], () => Math.random(), { volatile: true }),
  statistic('sum', sum),
  statistic('product', (values, budget) => values.reduce((a, b) => multiply(a, b, budget))),
  statistic('mean', mean),
  statistic('median', median),
  statistic('stddev', standardDeviation),
  statistic('mode', mode, []),
];
