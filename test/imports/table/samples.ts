import { readFileSync } from 'node:fs';
import { NUMBER_COLUMN } from '../../../src/imports/table/headings.js';
import { readTable } from '../../../src/imports/table/read-table.js';

export const NUMBERS = { columns: { number: NUMBER_COLUMN }, bareList: 'number' };
export const COURSES = {
  columns: {
    name: { title: 'Name' },
    start: { title: 'Start date' },
    tuition: { title: 'Tuition' },
    notes: { title: 'Notes', isOptional: true },
  },
};

export const dataUrlOf = (bytes) => `data:;base64,${Buffer.from(bytes).toString('base64')}`;
/** LibreOffice Calc wrote these. */
export const workbook = (name) => dataUrlOf(readFileSync(`test/imports/table/workbooks/${name}`));

const placeOf = ({ sheet, line }) => (sheet ? `${sheet} ${line}` : line);

/** Each row and message as one line of text. */
export async function read(content, layout) {
  const { rows, errors, warnings } = await readTable(content, layout);
  const keys = Object.keys(layout.columns);
  const describe = (each) => `${placeOf(each)}: ${each.message}`;
  return {
    rows: rows.map((row) => `${placeOf(row)}: ${keys.map((key) => row.cells[key]).join('|')}`),
    errors: errors.map(describe),
    warnings: warnings.map(describe),
  };
}
