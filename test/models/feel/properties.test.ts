import { describe, expect, test } from '@jest/globals';
import { Decimal } from 'decimal.js';
import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { builtins } from '../../../src/models/feel/builtins/catalog.js';
import { compileExpression, compileUnaryTests } from '../../../src/models/feel/compile.js';
import { FeelError, FeelSyntaxError } from '../../../src/models/feel/errors.js';
import { toJson } from '../../../src/models/feel/values.js';
import { environment, evaluate } from './evaluate.js';

const seed = 2031;

/** Only our own two errors may escape, and a result must survive being stored. */
function expectOrderly(source, run) {
  let result;
  try {
    result = toJson(run());
  } catch (error) {
    if (error instanceof FeelError) return;
    if (!(error instanceof FeelSyntaxError)) throw error;
    expect(error.position).toBeLessThanOrEqual(source.length);
    return;
  }
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
}

test('damaged source gives a value or a clear error, never a crash', () => {
  const sound = fc.constantFrom(
    'if a.b[item > 1][1] between 1 and 2 then {x: -1.5e3, "y": [x..2)} else null',
    'for i in 1..3, j in a.b return some k in partial satisfies k in (< i, j) or `c d`',
    '{f: function(x: number) x ** 2 /* c */, r: f(x: date and time("2030-01-01").day)}.r // d',
    'not(get or else(a, @"P1D") instance of days and time duration, [1..2], ? != "\\"")',
  );
  const splinter = fc.oneof(
    fc.constantFrom(...'()[]{}"`\\.,:@?-*/<=\n', '..', ' in ', ' and ', '/*', ''),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(90), fc.nat(6), splinter), { maxLength: 3 });
  const env = () => environment({ a: { b: [1, 2] } });
  const property = fc.property(sound, edits, (original, changes) => {
    const source = changes.reduce(
      (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
      original,
    );
    expectOrderly(source, () => compileExpression(source)(env()));
    expectOrderly(source, () => compileUnaryTests(source)(1, env()));
  });
  fc.assert(property, { seed, numRuns: 2000 });
});

test('no built-in function or operator crashes, whatever it is given', () => {
  const value = fc.constantFrom(
    ...'null true 0 1 -1 2.5 1/3 1e15 -1e300 1e6000 1e-6000 [] [1,2] [null] [[1],"a"]'.split(' '),
    ...'"" "a" "(" "$9" "UTC" "P999999999999999999Y" {} {a:1} [1..2] (function(a,b)a)'.split(' '),
    ...'today() now() date(240000,1,1) @"10:00" @"-P3M" @"P200000Y" @"P80000000D"'.split(' '),
    '@"2030-01-01T00:00:00@Asia/Tokyo"',
  );
  const call = fc.constantFrom(...builtins).chain(({ name, parameters: { length } }) => {
    const values = fc.array(value, { minLength: length, maxLength: length });
    return values.map((all) => `${name}(${all.join(', ')})`);
  });
  const operation = fc
    .tuple(value, fc.constantFrom('+', '-', '*', '/', '**', '<', '=', 'in'), value)
    .map(([a, operator, b]) => `(${a}) ${operator} (${b})`);
  const property = fc.property(fc.oneof(call, operation), (source) => {
    const expression = compileExpression(source);
    expectOrderly(source, () => expression(environment()));
  });
  fc.assert(property, { seed, numRuns: 4000 });
});

describe('the shortcuts in doubles agree with 34-digit decimals', () => {
  const Exact = Decimal.clone({ precision: 34, rounding: Decimal.ROUND_HALF_EVEN });
  const small = fc.integer({ min: -9999, max: 9999 });
  const digits = fc.oneof(
    small,
    small.map((n) => n * 5),
    fc.integer(),
    fc.maxSafeInteger(),
  );
  const number = fc
    .tuple(digits, fc.nat(10))
    .map(([all, places]) => Number(`${all}e-${places}`) + 0);

  test.each([
    ['+', 'plus'],
    ['-', 'minus'],
    ['*', 'times'],
    ['/', 'dividedBy'],
  ])('in a %s b', (operator, method) => {
    const expression = compileExpression(`string(a ${operator} b)`);
    const property = fc.property(
      number,
      number.filter(Boolean),
      (a, b) => expression(environment({ a, b })) === new Exact(a)[method](b).toFixed(),
    );
    fc.assert(property, { seed, numRuns: 3000 });
  });

  test.each([
    ['decimal', Decimal.ROUND_HALF_EVEN],
    ['floor', Decimal.ROUND_FLOOR],
    ['ceiling', Decimal.ROUND_CEIL],
    ['round up', Decimal.ROUND_UP],
    ['round down', Decimal.ROUND_DOWN],
    ['round half up', Decimal.ROUND_HALF_UP],
    ['round half down', Decimal.ROUND_HALF_DOWN],
  ])('in %s', (name, mode) => {
    const expression = compileExpression(`string(${name}(a, places))`);
    const property = fc.property(
      number,
      fc.nat(8),
      (a, places) =>
        expression(environment({ a, places })) === new Exact(a).toDP(places, mode).toFixed(),
    );
    fc.assert(property, { seed, numRuns: 2000 });
  });
});

test('date arithmetic agrees with Temporal', () => {
  const span = fc.integer({ min: -5000, max: 5000 });
  const property = fc.property(span, span, (days, months) => {
    const start = Temporal.PlainDate.from('1970-01-01').add({ days: days * 7 + (months % 7) });
    const source = `{d: date(start), r: [d + @"P1M" * months, d + @"P1D" * days, d.weekday, week of year(d)]}.r`;
    expect(evaluate(source, { start: start.toString(), days, months })).toEqual([
      start.add({ months }).toString(),
      start.add({ days }).toString(),
      start.dayOfWeek,
      start.weekOfYear,
    ]);
  });
  fc.assert(property, { seed, numRuns: 300 });
});
