import { expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { NUMBER_COLUMN, SIN_COLUMN } from '../../../src/imports/table/headings.js';
import { readTable } from '../../../src/imports/table/read-table.js';
import { COURSES, dataUrlOf, NUMBERS, read } from './samples.js';

const STUDENTS = { columns: { sin: SIN_COLUMN, number: NUMBER_COLUMN } };
const STUDENT = '046454286,1000000051';
const COURSE = 'Name,Start date,Tuition\nWelding,2026-09-08,3500';

test.each([
  'SIN / NAS,Application number / Numéro de demande',
  "N° d'assurance sociale,Nº de demande",
  '"SIN\nNAS",Application number / No du dossier',
  'SIN,Application,\n,Number,Status',
  'SIN,Application number\nNAS,Numéro de demande',
  'SIN,Application number\n(nine digits),(ten digits)',
])('the header may be %j', async (header) => {
  expect(await read(`${header}\n${STUDENT}`, STUDENTS)).toEqual({
    rows: [expect.stringMatching(/^\d: 046454286\|1000000051$/)],
    errors: [],
    warnings: [],
  });
});

test('half a heading does not take a column from a whole one', async () => {
  const { rows } = await read(`Spouse / SIN,SIN,Application\n130692544,${STUDENT}`, STUDENTS);
  expect(rows).toEqual(['2: 046454286|1000000051']);
});

test('among thousands of optional columns, the header is the row that names the most', async () => {
  const titles = [
    'Income (student)',
    'Income (spouse)',
    ...Array.from({ length: 2000 }, (_, n) => `Line ${n}`),
  ];
  const columns = Object.fromEntries(titles.map((title) => [title, { title, isOptional: true }]));
  const content = `Line 7\n${titles.slice(1).join()}\n${titles
    .slice(1)
    .map((_, n) => n + 1)
    .join()}`;
  const [{ line, cells }] = (await readTable(content, { columns })).rows;
  expect([line, cells['Income (student)'], cells['Income (spouse)'], cells['Line 1999']]).toEqual([
    3,
    '',
    '1',
    '2001',
  ]);
});

test.each([
  ['SIN,Application,Incme\n', /^1: The column "Incme" is not known/],
  ['SIN,Application,130 692 544\n', /^1: The column "\*{3} \*{3} 544" is not known/],
  [`SIN,Application\n${STUDENT},x`, /^2: A cell has no heading/],
])('a layout may refuse other columns: %j', async (content, error) => {
  const { errors } = await read(content, { ...STUDENTS, refusesOtherColumns: true });
  expect(errors).toEqual([expect.stringMatching(error)]);
});

test.each([
  'Total,,3500',
  'Sous-total :,,"3 500,00 $"',
  '* Tuition is for one term',
  'Prepared by:,Ann Roy',
  '\nOffice of the registrar',
])('%j at the foot is passed over with a warning', async (foot) => {
  const { rows, errors, warnings } = await read(`${COURSE}\n${foot}`, COURSES);
  expect([rows.length, errors, warnings.length]).toEqual([1, [], 1]);
});

test.each([
  [COURSES, `${COURSE}\nTotal,2026-09-08,3500`],
  [COURSES, `${COURSE}\nTotal Fitness,,3500`],
  [COURSES, `${COURSE}\nBachelor of Science`],
  [COURSES, `${COURSE}\nWelding: Level 2,2026-09-08`],
  [STUDENTS, `SIN,Application\n${STUDENT}\nAlso withdraw 1000000052.`],
  [STUDENTS, `SIN,Application\n${STUDENT}\nTotal,1000000052`],
  [STUDENTS, `SIN,Application\nAsk the registrar.\n${STUDENT}`],
])('a row that could be a record is kept: %#', async (layout, content) => {
  const { rows, warnings } = await read(content, layout);
  expect([rows.length, warnings]).toEqual([2, []]);
});

test.each([
  ['Name,Start date,Tuition,Notes\nNursing,2026-09-08,3,500,', /^2: .*more cells/],
  [`${COURSE}\nNursing,2026-09-08,3,500`, /^3: .*more cells/],
  [`${COURSE}\nNursing,2026-09-08,$3,500.00`, /^3: .*more cells/],
  [`Nursing,2026-09-08,3500\n${COURSE}`, /^1: .*Put the header first/],
  [`${COURSE},"a\nNursing,2026-09-08,3500,"b`, /^2: A quotation mark/],
])('what would be misread is an error: %j', async (content, error) => {
  expect((await read(content, COURSES)).errors).toEqual([expect.stringMatching(error)]);
});

test('a JSON cell comes out as it went in', async () => {
  const layout = { columns: { sin: SIN_COLUMN, answers: { title: 'Answers' } } };
  const json = fc
    .jsonValue()
    .map((value) => JSON.stringify({ value, ids: ['', 1000000051, 2] }, null, 1));
  await fc.assert(
    fc.asyncProperty(json, fc.constantFrom(',', ';', '\t'), async (answers, delimiter) => {
      const row = ['046454286', answers];
      const { rows } = await readTable(
        stringify([['SIN', 'Answers'], row, row], { delimiter }),
        layout,
      );
      expect(rows.map(({ line, cells }) => [line, cells.answers])).toEqual([
        [2, answers],
        [2 + answers.split('\n').length, answers],
      ]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each(['utf8', 'utf16le'])('a data URL may hold text in %s', async (encoding) => {
  const content = dataUrlOf(Buffer.from(`\uFEFF${COURSE.replace('Welding', 'Génie')}`, encoding));
  expect((await read(content, COURSES)).rows).toEqual(['2: Génie|2026-09-08|3500|']);
});

test.each([
  [
    '1000000051,100000052, 1000000053;1000000054 1000000055',
    ['1: 1000000051', '1: 100000052', '1: 1000000053', '1: 1000000054', '1: 1000000055'],
  ],
  ['\n1000000051\tRoy, Ann\t2026-10-30\t3500\n\n1000000052 Li', ['2: 1000000051', '4: 1000000052']],
  [
    '1000000051.00\n="1000000052"\n1000000053,00',
    ['1: 1000000051.00', '2: 1000000052', '3: 1000000053,00'],
  ],
  [
    '"1,000,000,051"\n1000 000 052\n046 454 286',
    ['1: 1,000,000,051', '2: 1000 000 052', '3: 046 454 286'],
  ],
  [
    '1000000051, 10000, 10000O0052, 1000000053\nAnn Roy',
    ['1: 1000000051', '1: 10000', '1: 10000O0052', '1: 1000000053', '2: Ann Roy'],
  ],
  ['Rates\nApplication number\n1000000051, 1000000052', ['3: 1000000051', '3: 1000000052']],
  ['Name,Application\nAnn,1000000051', ['2: 1000000051']],
])('a list has a row for each entry: %j', async (content, rows) => {
  expect(await read(content, NUMBERS)).toEqual({ rows, errors: [], warnings: [] });
});
