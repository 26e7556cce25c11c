import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import {
  readWithdrawalFile,
  WITHDRAWAL_LAYOUT,
} from '../../../src/imports/withdrawal-file/read-withdrawal-file.js';
import { dataUrlOf, NUMBERS, read, workbook } from './samples.js';

const withdrawal = (place, last) => `${place}: 46454286|100000000${last}|2026-10-30`;
const PAIRS = { columns: { name: { title: 'Name' }, value: { title: 'Value' } } };

test('every visible sheet with the header is read, and what is passed over is named', async () => {
  expect(await read(workbook('campuses.xlsx'), WITHDRAWAL_LAYOUT)).toEqual({
    rows: [
      withdrawal('Montréal 2', 2),
      withdrawal('Montréal 5', 5),
      withdrawal('Laval & Nord 4', 7),
    ],
    errors: [],
    warnings: [
      'Last year 1: The sheet "Last year" is hidden, so it is not read.',
      'Instructions 1: The sheet "Instructions" has no "SIN" column, so it is not read.',
      'Montréal 3: Rows 3 to 4 are hidden, so they are not read.',
      'Montréal 6: This row is hidden, so it is not read.',
    ],
  });
});

test('instructions that name the only column are not taken for its table', async () => {
  const { rows, warnings } = await read(workbook('campuses.xlsx'), NUMBERS);
  expect(rows).toEqual([
    'Montréal 2: 1000000002',
    'Montréal 5: 1000000005',
    'Laval & Nord 4: 1000000007',
  ]);
  expect(warnings).toContainEqual(expect.stringContaining('"Instructions" has no records'));
});

test('a workbook without the header is an error on its first visible sheet', async () => {
  expect((await read(workbook('campuses.xlsx'), PAIRS)).errors).toEqual([
    'Instructions 1: The header is missing: a row near the top must name "Name" and "Value".',
  ]);
});

test('a date is the day shown, whatever its format and the year that the workbook counts from', async () => {
  const { records, errors } = await readWithdrawalFile(workbook('dates-from-1904.xlsx'));
  expect(errors).toEqual([]);
  expect(records.map((record) => record.withdrawalDate)).toEqual(Array(5).fill('2026-10-30'));
});

test('merged headings and cells are read, and a total and a note are passed over', async () => {
  expect(await read(workbook('merged.xlsx'), WITHDRAWAL_LAYOUT)).toEqual({
    rows: [1, 2, 3].map((last) => withdrawal(`Retraits ${last + 3}`, last)),
    errors: [],
    warnings: [expect.stringMatching(/7: .*a total/), expect.stringMatching(/9: .*a note/)],
  });
});

test('a cell means what its author saw', async () => {
  expect((await read(workbook('values.xlsx'), PAIRS)).rows).toEqual([
    'Values 2: padded|000123',
    'Values 3: percentage|60%',
    'Values 4: amount|3500.5',
    'Values 5: sum|3.3',
    'Values 6: failed|#DIV/0!',
    'Values 7: text|{"a": "é < b",\n"c": "_x000D_"}',
  ]);
});

test('a sheet with no header may be a list', async () => {
  expect((await read(workbook('list.xlsx'), NUMBERS)).rows).toEqual([
    'Sheet1 1: 1000000051',
    'Sheet1 2: 100000052',
    'Sheet1 4: 1000000054',
    'Sheet1 4: 1000000055',
  ]);
});

test.each([
  [/old \.xls workbook/, workbook('list.xls')],
  [/such as \.ods/, workbook('list.ods')],
  [/damaged or cut short/, workbook('list.xlsx').slice(0, 2000)],
])('a file that cannot be read says why: %s', async (cause, content) => {
  expect((await read(content, NUMBERS)).errors).toEqual([expect.stringMatching(cause)]);
});

function zipOf(sheet, strings = '') {
  const parts = {
    'xl/workbook.xml': '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="/xl/a.xml"/><Relationship Id="b" Type="sharedStrings" Target="b.xml"/></Relationships>',
    'xl/b.xml': `<sst>${strings}</sst>`,
    'xl/a.xml': `<x:worksheet>${sheet}</x:worksheet>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

/** Rewrites the size that the zip's directory gives for the sheet, which is its last entry. */
function claiming(size, zip) {
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test('cells may have prefixes, no references, styled runs, or a formula with no result', async () => {
  const text = (runs) => `<x:c t="inlineStr"><x:is>${runs}</x:is></x:c>`;
  const header = text('<r><t>Na</t></r><r><t>me</t></r><rPh><t>x</t></rPh>') + text('<t>Value</t>');
  const sheet = `<x:row>${header}</x:row><x:row><c t="b"><v>1</v></c><c><f>1+1</f></c></x:row>`;
  expect((await read(dataUrlOf(zipOf(sheet)), PAIRS)).rows).toEqual(['A 2: TRUE|#N/A']);
});

test.each([
  ['200 MB once it is unzipped', () => claiming(2 ** 30, zipOf(''))],
  ['2 MB in one cell', () => zipOf(' '.repeat(3_000_000))],
  ['cells', () => zipOf('<row><c r="XFD1"><v>1</v></c></row>'.repeat(400))],
  ['cells', () => zipOf('<mergeCell ref="A1:A99999999"/>')],
  [
    'characters',
    () =>
      zipOf(
        '<row><c t="s"><v>0</v></c></row>'.repeat(700),
        `<si><t>${'a'.repeat(100_000)}</t></si>`,
      ),
  ],
])('a small file that unfolds into more than the limit is refused: %s', async (unit, zip) => {
  await expect(read(dataUrlOf(zip()), NUMBERS)).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringContaining(unit),
  });
});

test('a part that is larger than it claims is not unzipped further', async () => {
  const content = dataUrlOf(claiming(100, zipOf('<row/>'.repeat(100_000))));
  expect((await read(content, NUMBERS)).errors).toEqual([expect.stringContaining('damaged')]);
});
