import { expect, test } from '@jest/globals';
import { CSV_HEADER, errorsOf, read } from './samples.js';

const fileWith = (...dates) => [
  CSV_HEADER,
  ...dates.map((date) => `046454286,2026000123,"${date}"`),
];
const datesOf = async (...dates) =>
  (await read(...fileWith(...dates))).records.map((record) => record.withdrawalDate);

test.each([
  '20261030',
  '2026/10/30',
  '2026.10.30',
  '30/10/2026',
  '10/30/2026',
  '30.10.2026',
  '10/30/26',
  '30-Oct-26',
  '30OCT2026',
  '2026-Oct-30',
  'Oct. 30, 2026',
  'Friday, October 30th, 2026',
  '30th of October 2026',
  '2026-10-30 00:00:00',
  '2026-10-30T23:59:59.000-07:00',
  '2026-10-30T00:00:00Z',
  '10/30/2026 1:05\u202FPM',
  '2026-10-30, 1:05:00 p.m. PDT',
])('%s is 30 October 2026', async (date) => {
  expect(await datesOf(date)).toEqual(['2026-10-30']);
});

test.each([
  [
    ['03/04/2026', '30/10/2026'],
    ['2026-04-03', '2026-10-30'],
  ],
  [
    ['10/30/2026', '3/4/2026'],
    ['2026-10-30', '2026-03-04'],
  ],
  [
    ['3/4/26', '10/30/26'],
    ['2026-03-04', '2026-10-30'],
  ],
  [
    ['04/04/2026', '2028-02-29', 'Sept 1 2026'],
    ['2026-04-04', '2028-02-29', '2026-09-01'],
  ],
  [
    ['30/10/2026', '10/31/2026'],
    ['2026-10-30', '2026-10-31'],
  ],
  [
    ['15-déc-26', '1er août 2026', '3 f\uFFFDvr. 2026', 'mardi 7 juil. 2026', '2 mars 2026'],
    ['2026-12-15', '2026-08-01', '2026-02-03', '2026-07-07', '2026-03-02'],
  ],
])('%j together are %j', async (written, dates) => {
  expect(await datesOf(...written)).toEqual(dates);
});

test.each([
  [
    ['03/04/2026', '2026-10-30', '30 Oct 2026', '04/04/2026'],
    /ambiguous: the day or the month could come first.*YYYY-MM-DD/,
  ],
  [
    ['03/04/2026', '30/10/2026', '10/30/2026'],
    /ambiguous: line 3 puts the day first and line 4 the month.*YYYY-MM-DD/,
  ],
  [['26/10/30'], /ambiguous: the day or the year/],
  [['2026-02-29'], /impossible/],
  [['2026-13-01'], /impossible/],
  [['31/11/26'], /impossible/],
  [['0026-10-30'], /impossible/],
  [['46325'], /plain number/],
  [['30 jui 2026'], /not a date/],
  [['30-Oct'], /not a date/],
  [['30 Octopus 2026'], /not a date/],
])('the first of %j is refused with its cause', async (dates, message) => {
  const errors = await errorsOf(...fileWith(...dates));
  expect(errors).toEqual([expect.stringMatching(message)]);
  expect(errors[0]).toMatch(/^2: /);
});
