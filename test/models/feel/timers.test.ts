import { expect, test } from '@jest/globals';
import { compileExpression } from '../../../src/models/feel/compile.js';
import { FeelError } from '../../../src/models/feel/errors.js';
import { nextTick, parseTimer } from '../../../src/models/feel/timers.js';
import { environment } from './evaluate.js';

const now = Date.parse('2030-01-31T00:00:00Z');
const HOUR = 3_600_000;
const timer = (kind, source) => parseTimer(kind, compileExpression(source)(environment()), now);

test.each([
  ['date', '"2030-02-01T09:00:00+01:00"', '2030-02-01T08:00:00Z'],
  ['date', '"2030-02-01T09:00:00+09:00[Asia/Tokyo]"', '2030-02-01T00:00:00Z'],
  ['date', '@"2030-02-01T09:00:00@Asia/Tokyo"', '2030-02-01T00:00:00Z'],
  ['duration', '" PT0.5S "', '2030-01-31T00:00:00.500Z'],
  ['duration', '"P2W"', '2030-02-14T00:00:00Z'],
  ['duration', '"P1M1DT2H"', '2030-03-01T02:00:00Z'],
  ['duration', '@"PT12H" * 3', '2030-02-01T12:00:00Z'],
  ['duration', '@"P1Y"', '2031-01-31T00:00:00Z'],
])('the timer %s %s is due at %s', (kind, source, due) => {
  expect(timer(kind, source)).toEqual({ dueAt: Date.parse(due) });
});

test.each([
  ['"R/PT1H"', now + HOUR, null],
  ['"R3/PT1H"', now + HOUR, 2],
  ['cycle(1, @"PT1H")', now + HOUR, 0],
  ['"R2/2030-01-31T05:00:00Z/PT1H"', now + 5 * HOUR, 1],
])('the cycle %s knows its first firing and how many follow', (source, dueAt, remaining) => {
  expect(timer('cycle', source)).toEqual({ dueAt, repeat: { intervalMs: HOUR, remaining } });
});

test.each([
  ['date', '"2030-02-01T09:00:00"'],
  ['date', '@"2030-02-01"'],
  ['date', 'null'],
  ['duration', '"12 hours"'],
  ['duration', '5000'],
  ['duration', '"P99999999999D"'],
  ['cycle', '"R/PT0S"'],
  ['cycle', '"R0/PT1H"'],
  ['cycle', '"R/PT0.5S"'],
  ['cycle', '"R/P9000Y"'],
  ['cycle', '"0 0 9 * * MON"'],
])('the timer %s %s is refused with what is expected', (kind, source) => {
  expect(() => timer(kind, source)).toThrow(FeelError);
  expect(() => timer(kind, source)).toThrow(`a timer ${kind} must be`);
});

test('a cycle in months follows the calendar, and ends after its count', () => {
  const first = timer('cycle', '"R3/2030-01-15T09:00:00Z/P1M"');
  const second = nextTick(first, first.dueAt)!;
  const third = nextTick(second, second.dueAt)!;
  expect([second.dueAt, third.dueAt]).toEqual(
    ['2030-02-15T09:00:00Z', '2030-03-15T09:00:00Z'].map(Date.parse),
  );
  expect(nextTick(third, third.dueAt)).toBeUndefined();
});

test('a cycle ends with the calendar', () => {
  const first = timer('cycle', '"R/P5000Y"');
  expect(first.dueAt).toBe(Date.parse('7030-01-31T00:00:00Z'));
  expect(nextTick(first, first.dueAt)).toBeUndefined();
});

test('a date may have both an offset and a zone, as in models that are already deployed', () => {
  expect(parseTimer('date', '2030-01-31T09:00:00+01:00@Europe/Paris', 0)).toEqual({
    dueAt: Date.parse('2030-01-31T08:00:00Z'),
  });
});
