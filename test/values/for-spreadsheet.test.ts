import { expect, test } from '@jest/globals';
import { forSpreadsheet } from '../../src/values/for-spreadsheet.js';

test('a saved file keeps its accents, its identifiers as text and its amounts as numbers', () => {
  const parts = [
    'Zoë,000123,108000000000000000001\n',
    `350000,0,0.5,'-500,'=A1,"{""a"",007,\n007}"\n`,
  ];
  expect(forSpreadsheet(parts).join('')).toBe(
    `\uFEFFZoë,="000123",="108000000000000000001"\n350000,0,0.5,-500,'=A1,"{""a"",007,\n007}"\n`,
  );
});
