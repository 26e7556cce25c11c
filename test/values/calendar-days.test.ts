import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { isMonthsAfter } from '../../src/values/calendar-days.js';

test('months are counted as the calendar does, also from the end of a long month', () => {
  const near = (most: number) => fc.integer({ min: -most, max: most });
  fc.assert(
    fc.property(fc.nat(1500), fc.nat(30), near(4), (days, months, off) => {
      const first = Temporal.PlainDate.from('2027-01-01').add({ days });
      const second = first.add({ months }).add({ days: off });
      expect(isMonthsAfter(String(first), months, String(second))).toBe(off > 0);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
