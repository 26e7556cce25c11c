import { expect, test } from '@jest/globals';
import { centsOf } from '../../web/ui/format.js';

test('typed dollars become exact cents, or are refused', () => {
  const typed = ['0', '19.99', '1.1', ' $1,234,567.89 ', '12 000 $', '12\u00a0000', '5.'];
  const cents = [0, 1999, 110, 123_456_789, 1_200_000, 1_200_000, 500];
  expect(typed.map((text) => centsOf(text, 'Income'))).toEqual(cents);
  for (const text of ['', '-5', '12,50', '12.000', '1e3', '12k', '1,2345']) {
    expect(() => centsOf(text, 'Income')).toThrow('Income must be an amount in dollars');
  }
});
