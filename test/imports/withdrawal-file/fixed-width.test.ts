import { expect, test } from '@jest/globals';
import { cleanFile, DETAIL, errorsOf, HEADER, read } from './samples.js';

const FOOTER = '3000001';

test.each([
  ['a clean file', [HEADER, DETAIL, FOOTER], 2],
  [
    'a BOM, CRLF and an end-of-file mark',
    [`\uFEFF${HEADER}\r`, `${DETAIL}\r`, `${FOOTER}\r`, '\x1A'],
    2,
  ],
  ['CR line ends', [`${HEADER}\r\r${DETAIL}\r${FOOTER}`], 3],
  ['blank lines and padding', ['', `${HEADER}  `, ' ', `${DETAIL}\t`, `${FOOTER}     `, ''], 4],
  ['a title', ['2026 withdrawals, fall term', HEADER, DETAIL, FOOTER], 3],
  ['dashes in the SIN', [HEADER, '2046-454-286202600012320261030', FOOTER], 2],
  ['a space for the leading zero', [HEADER, '2 46454286202600012320261030', FOOTER], 2],
])('reads %s', async (_, lines, line) => {
  expect(await read(...lines)).toEqual(cleanFile([line]));
});

test('a footer may count no withdrawals', async () => {
  expect(await read(HEADER, '3000000')).toEqual(cleanFile([]));
});

test.each([
  ['no header', [DETAIL, FOOTER], /^1: The header is missing/],
  ['a short header', ['1ABCD20261102', DETAIL, FOOTER], /^1: Bad header/],
  [
    'an impossible header date',
    [HEADER.replace('1102', '1302'), DETAIL, FOOTER],
    /^1: .*header is impossible/,
  ],
  ['no footer', [HEADER, DETAIL, ''], /^2: The footer is missing/],
  ['a short footer', [HEADER, DETAIL, '31'], /^3: Bad footer/],
  ['a wrong count', [HEADER, DETAIL, '3000002'], /^3: The footer count is 2, .* is 1/],
  ['a detail below the footer', [HEADER, DETAIL, FOOTER, DETAIL], /^4: .*after the footer/],
  ['a second header', [HEADER, HEADER, DETAIL, FOOTER], /^2: Bad record/],
  ['a lost digit', [HEADER, DETAIL.replace('20464', '2464'), FOOTER], /^2: .*28 characters/],
  ['a record saved as a number', [HEADER, '2.04645E+27', FOOTER], /^2: .*scientific notation/],
  ['a wrong decoding', [HEADER, `${DETAIL}\uFFFD`, FOOTER], /^2: .*UTF-8/],
])('names the cause for %s', async (_, lines, error) => {
  expect(await errorsOf(...lines)).toEqual([expect.stringMatching(error)]);
});

test('a detail above the header is not taken for a title', async () => {
  expect((await errorsOf(DETAIL, HEADER, '3000000'))[0]).toMatch(/^1: The header is missing/);
});

test('reports every error at once, in line order, and keeps the sound lines', async () => {
  const lines = [HEADER, '2046454287202600012X20260230', 'oops', DETAIL, '3000009'];
  expect(await errorsOf(...lines)).toEqual(
    [
      /^2: .*check digit/,
      /^2: .*10 digits/,
      /^2: .*impossible/,
      /^3: Bad record/,
      /^5: The footer count/,
    ].map((error) => expect.stringMatching(error)),
  );
  expect((await read(...lines)).records).toEqual(cleanFile([4]).records);
});
