import { expect, test } from '@jest/globals';
import { cleanFile, CSV_HEADER, CSV_ROW, errorsOf, read } from './samples.js';

const WITH_NOTES = `${CSV_HEADER},Notes`;

test.each([
  ['a clean file', [CSV_HEADER, CSV_ROW, ''], [2]],
  [
    'a BOM and mixed line ends',
    [`\uFEFF${CSV_HEADER}\r\n${CSV_ROW}\r${CSV_ROW}`, CSV_ROW],
    [2, 3, 4],
  ],
  ['empty rows', ['', CSV_HEADER, ',,', '"","",""', '" ",,', CSV_ROW, '  '], [6]],
  [
    'semicolons and a sep= line',
    ['sep=;', 'sin;application_number;withdrawalDate', '046454286;2026000123;Oct 30, 2026'],
    [3],
  ],
  [
    'a sep= line with a separator of its own',
    ['sep=^', CSV_HEADER.replaceAll(',', '^'), CSV_ROW.replaceAll(',', '^')],
    [3],
  ],
  [
    'French',
    ['NAS;Numéro de demande;Date de retrait', '046454286;2026000123;vendredi 30 octobre 2026'],
    [2],
  ],
  [
    'French in a Windows code page',
    ['NAS;Num\uFFFDro de demande;Date d’abandon', '046454286;2026000123;30-oct.-26'],
    [2],
  ],
  [
    'tabs and empty cells',
    ['\tSIN\tName\tApplication #\tDate of withdrawal', '\t046454286\t\t2026000123\t2026-10-30'],
    [2],
  ],
  [
    'another column order',
    [' WITHDRAWAL DATE (YYYY-MM-DD) ,S.I.N.,App No.', '2026-10-30,046454286,2026000123'],
    [2],
  ],
  ['a bare Date column', ['SIN,Application,Date', CSV_ROW], [2]],
  [
    'titles',
    [
      'Withdrawals; "fall", 2026',
      'SIN,confidential',
      'Exported,2026-11-03,registrar',
      CSV_HEADER,
      CSV_ROW,
    ],
    [5],
  ],
  [
    'quotes and spaces',
    [
      '"SIN", "Application number", "Withdrawal date"',
      '"046 454 286", "2026000123" , "October 30, 2026" ',
    ],
    [2],
  ],
  ['a wrapped heading', ['SIN,"Application', 'number",Withdrawal date', CSV_ROW], [3]],
  [
    'notes over several lines',
    [WITH_NOTES, `${CSV_ROW},"said ""bye"",\r`, '\r', 'then left"', CSV_ROW],
    [2, 5],
  ],
  ['uneven rows', [WITH_NOTES, CSV_ROW, `${CSV_ROW},5" of snow,more`], [2, 3]],
  ['a repeated header', [CSV_HEADER, CSV_ROW, CSV_HEADER, CSV_ROW], [2, 4]],
  [
    'a wrong decoding in a column that is not read',
    [WITH_NOTES, `${CSV_ROW},Ren\uFFFDe,\uFFFF,`, CSV_ROW],
    [2, 3],
  ],
  ['a SIN without its leading zero', [CSV_HEADER, '46454286,2026000123,2026-10-30'], [2]],
  ['cells kept as text', [CSV_HEADER, `="046454286",'2026000123,2026-10-30`], [2]],
  ['number formats', [CSV_HEADER, '46454286.0,"2,026,000,123.00",2026-10-30'], [2]],
  [
    'pasted characters',
    [CSV_HEADER, '\u200B046\u2011454\u2011286,2026000123\u00A0,2026\u201310\u201330'],
    [2],
  ],
])('reads %s', async (_, lines, recordLines) => {
  expect(await read(...lines)).toEqual(cleanFile(recordLines));
});

test('restores the leading zeros of an application number', async () => {
  expect((await read(CSV_HEADER, '046454286,42,2026-10-30')).records[0].applicationNumber).toBe(
    '0000000042',
  );
});

test.each([
  ['an empty file', ['\uFEFF', ' ', ',,'], /^1: The file is empty/],
  ['a header alone', [CSV_HEADER], /^1: The file is empty below/],
  ['no header', [CSV_ROW], /^1: The header is missing/],
  [
    'a missing column',
    ['Title', 'SIN,Withdrawal date'],
    /^2: The "Application number" column is missing/,
  ],
  [
    'a Date that could be any date',
    ['SIN,Name,Application,Date'],
    /^1: The "Withdrawal date" column is missing/,
  ],
  ['a doubled column', [`${CSV_HEADER},sin`, CSV_ROW], /^1: .*more than one "SIN"/],
  [
    'a withdrawal sorted above the header',
    [CSV_ROW, CSV_HEADER, CSV_ROW],
    /^1: .*Put the header first/,
  ],
  ['a short row', [CSV_HEADER, '046454286,2026000123'], /^2: The withdrawal date is missing/],
  ['a wrong check digit', [CSV_HEADER, '046454287,2026000123,2026-10-30'], /^2: .*check digit/],
  [
    'a long application number',
    [CSV_HEADER, '046454286,20260001234,2026-10-30'],
    /^2: .*10 digits/,
  ],
  [
    'scientific notation',
    [CSV_HEADER, '046454286,2.03E+09,2026-10-30'],
    /^2: .*application number into scientific notation/,
  ],
  [
    'the SIN in both columns',
    [CSV_HEADER, '046454286,046454286,2026-10-30'],
    /^2: The application number/,
  ],
  [
    'the SIN in both columns, without its zero',
    [CSV_HEADER, '46454286,46454286,2026-10-30'],
    /^2: .*same as the SIN/,
  ],
  [
    'unquoted thousands',
    ['SIN,Date,Application', '046454286,2026-10-30,2,026,000,123'],
    /^2: .*more cells/,
  ],
  [
    'a quote never closed',
    [WITH_NOTES, CSV_ROW, `${CSV_ROW},"left`, CSV_ROW],
    /^3: A quotation mark/,
  ],
  [
    'stray quotes around withdrawals',
    [WITH_NOTES, `${CSV_ROW},"left`, CSV_ROW, `${CSV_ROW},"moved`],
    /^2: A quotation mark/,
  ],
  [
    'a wrong decoding in a SIN',
    [CSV_HEADER, '046\uFFFD454\uFFFD286,2026000123,2026-10-30'],
    /^2: The SIN .*UTF-8/,
  ],
  [
    'UTF-16',
    [Buffer.from(`\uFEFF${CSV_HEADER}\r\n${CSV_ROW}`, 'utf16le').toString()],
    /^1: .*UTF-8/,
  ],
])('names the cause for %s', async (_, lines, error) => {
  expect(await errorsOf(...lines)).toEqual([expect.stringMatching(error)]);
});

test('errors above an unclosed quote are still reported', async () => {
  expect(
    (await read(CSV_HEADER, '046454287,1,2026-02-30', '"oops')).errors.map(({ line }) => line),
  ).toEqual([2, 2, 3]);
});

test('scientific notation is read only while it holds every digit', async () => {
  expect(await read(CSV_HEADER, '4.6454286E+07,2.026000123E+09,2026-10-30')).toEqual(
    cleanFile([2]),
  );
  expect(await errorsOf(CSV_HEADER, '046454286,2.02600012E+09,2026-10-30')).toEqual([
    expect.stringContaining('loses digits'),
  ]);
});
