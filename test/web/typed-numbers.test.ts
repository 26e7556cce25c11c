import { expect, test } from '@jest/globals';
import { notationsIn } from '../../web/forms/typed-numbers.js';

const { dollars: DOLLARS, plain: PLAIN } = notationsIn('en-CA');

test('typed dollars become exact cents, or are refused', () => {
  const typed = ['0', '19.99', '1.1', ' $1,234,567.89 ', '12 000 $', '12\u00a0000', '5.', '-5'];
  const cents = [0, 1999, 110, 123_456_789, 1_200_000, 1_200_000, 500, -500];
  expect(typed.map(DOLLARS.read)).toEqual(cents);
  const unreadable = ['', '--5', '12,50', '12.000', '1e3', '12k', '1,2345', '9'.repeat(16)];
  expect(unreadable.filter((text) => DOLLARS.read(text) !== undefined)).toEqual([]);
});

test('a typed number is read only if it keeps its value', () => {
  const typed = ['0', '100', ' 007 ', '-1.50', '.1', '2.', '0.0000001', '9007199254740991'];
  expect(typed.map(PLAIN.read)).toEqual([0, 100, 7, -1.5, 0.1, 2, 1e-7, 2 ** 53 - 1]);
  const unreadable = ['', '.', '-', '1,5', '0x10', '20261234567890123', '0.12345678901234567891'];
  expect(unreadable.filter((text) => PLAIN.read(text) !== undefined)).toEqual([]);
});

test.each<[string, 'dollars' | 'plain', Record<string, number | undefined>]>([
  [
    'fr-CA',
    'dollars',
    { '1 234,56': 123_456, '1\u202f234,5 $': 123_450, '12.50': 1250, '12,000': undefined },
  ],
  [
    'fr-CA',
    'plain',
    { '0,5': 0.5, '1.234': 1.234, '1,234': undefined, '1,2340': 1.234, '0,125': 0.125 },
  ],
  [
    'de',
    'dollars',
    { '1.234,56': 123_456, '12.000': 1_200_000, '12.50': 1250, '1,2,3': undefined },
  ],
  ['de', 'plain', { '1.234': undefined, '1.234.567': 1_234_567, '−2,5': -2.5 }],
  ['de-CH', 'dollars', { '1’234.50': 123_450, "1'234": 123_400, '1,234': undefined }],
  ['en-IN', 'plain', { '12,34,567': 1_234_567, '1,234': 1234, '0,123': undefined }],
])('in %s, %s are read as written there, and never guessed', (locale, kind, expected) => {
  const { read, show } = notationsIn(locale)[kind];
  expect(Object.keys(expected).map(read)).toEqual(Object.values(expected));
  expect(read(show(123_456))).toBe(123_456);
});
