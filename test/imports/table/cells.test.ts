import { expect, test } from '@jest/globals';
import {
  masked,
  readCents,
  readDecimal,
  readText,
  readYesNo,
} from '../../../src/imports/table/cells.js';
import { dateReaderFor } from '../../../src/imports/table/dates.js';

const fault = (cause) => ({ fault: expect.stringMatching(cause) });

test.each([
  ['$3,500.00', 350000],
  ['3\u202F500,00\u00A0$', 350000],
  ['3,500', 350000],
  ['3500,5', 350050],
  ['1.234.567,89', 123456789],
  ['CA$ 19.99', 1999],
  ['3500.0000000001', 350000],
  ['-$12.50', -1250],
  ['($12.50)', -1250],
  ['3.500', fault(/ambiguous/)],
  ['3500.005', fault(/fraction of a cent/)],
  ['35,00,0', fault(/not a number/)],
  ['3 50', fault(/not a number/)],
  ['3$50', fault(/not a number/)],
  ['US$5', fault(/not a number/)],
  ['1.2E+07', fault(/scientific/)],
  ['9'.repeat(15), fault(/too large/)],
  ['', fault(/^The tuition is missing/)],
])('%j in cents is %j', (written, cents) => {
  expect(readCents('tuition', written)).toEqual(cents);
});

test.each([
  ['1.234', 1.234],
  ['0,125', 0.125],
  ['1,234.5', 1234.5],
  ['$1,234', 1234],
  ['1 234,567', 1234.567],
  ['\u22122,5', -2.5],
  ['1e-7', 1e-7],
  ['1,234', fault(/ambiguous/)],
  ['1,234 $', fault(/ambiguous/)],
  ['60 %', fault(/percentage/)],
])('%j as a decimal is %j', (written, value) => {
  expect(readDecimal('load', written)).toEqual(value);
});

test.each([
  [' Oui ', true],
  ['TRUE', true],
  ['n', false],
  ['0', false],
  ['maybe', fault(/yes or no/)],
])('%j as yes or no is %j', (written, value) => {
  expect(readYesNo('answer', written)).toEqual(value);
});

test.each([
  ['="000123"', '000123'],
  ["'000123", '000123'],
  ['\'Namgis  – ½ "day"', '\'Namgis  – ½ "day"'],
  ['Qu\uFFFDbec', fault(/UTF-8/)],
  ['=""', fault(/missing/)],
])('%j as text is %j', (written, text) => {
  expect(readText('name', written)).toEqual(text);
});

test.each([
  ['046454286', '******286'],
  ['SIN 046 - 454\n- 286!', 'SIN *** - *** - 286!'],
  ['0 4 6 4 5 4 2 8 6', '* * * * * * 2 8 6'],
  ['46454286.00', '*******6.00'],
  ['0130692544', '*******544'],
  ['1000000051130692544', '****************544'],
  ['100000052', '100000052'],
  ['x'.repeat(100), `${'x'.repeat(39)}…`],
])('a receipt shows %j as %j', (written, shown) => {
  expect(masked(written)).toBe(shown);
});

test.each(['2026-10-30 14 h 30', '30 oct. 2026, 14h30', '30/10/2026 à 9 h'])(
  '%j is 30 October',
  (text) => {
    expect(dateReaderFor([])('start date', text)).toBe('2026-10-30');
  },
);

test('dates that disagree are named by their sheets', () => {
  const readDate = dateReaderFor([
    { sheet: 'A', line: 2, text: '30/10/2026' },
    { sheet: 'B', line: 3, text: '10/30/2026' },
  ]);
  expect(readDate('start date', '03/04/2026').fault).toMatch(
    /^The start date .*row 2 of "A".*row 3 of "B"/,
  );
});
