import { expect, test } from '@jest/globals';
import { LIMITS } from '../../../src/input/limits.js';
import { cleanFile, CSV_HEADER, CSV_ROW, DETAIL, errorsOf, HEADER, read } from './samples.js';

const tooLarge = (unit) =>
  expect.objectContaining({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(unit) });

test.each([
  ['fixed-width', (count) => `${HEADER}\n${`${DETAIL}\n`.repeat(count)}3${count}`],
  ['CSV', (count) => `${CSV_HEADER}\n${`${CSV_ROW}\n`.repeat(count)}`],
  [
    'quoted CSV',
    (count) => `${CSV_HEADER}\n${CSV_ROW},"two\nlines"\n${`${CSV_ROW}\n`.repeat(count - 1)}`,
  ],
])('a %s file may fill a batch, and no more', async (_, fileOf) => {
  const { records, errors } = await read(fileOf(LIMITS.batchItems));
  expect([records.length, errors.length]).toEqual([LIMITS.batchItems, 0]);
  await expect(read(fileOf(LIMITS.batchItems + 1))).rejects.toEqual(tooLarge('100,000 records'));
});

test('blank lines count for line numbers, not for the limit', async () => {
  expect(await read(CSV_HEADER, '\n'.repeat(2_000_000) + CSV_ROW)).toEqual(cleanFile([2_000_002]));
});

test('a huge cell is an error on its line', async () => {
  expect(await errorsOf(CSV_HEADER, CSV_ROW + '1'.repeat(1_000_000))).toEqual([
    '2: The withdrawal date is too long.',
  ]);
});

test('millions of cells or of filled lines are refused', async () => {
  await expect(read(CSV_HEADER, CSV_ROW + ','.repeat(5_000_000))).rejects.toEqual(
    tooLarge('cells'),
  );
  await expect(read('x\n'.repeat(1_000_000))).rejects.toEqual(tooLarge('lines'));
});
