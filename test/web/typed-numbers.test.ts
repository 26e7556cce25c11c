import { expect, test } from '@jest/globals';
import { DOLLARS, PLAIN } from '../../web/forms/typed-numbers.js';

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
