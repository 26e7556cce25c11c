import { forEachInTurns, type WorkbookSize } from '../size.js';
import type { RawRow } from '../table.js';
import { CellText } from './cell-text.js';
import { plainNumber, type NumberFormat } from './number-formats.js';
import type { Attributes, Parts } from './parts.js';

/** What a workbook's sheets have in common. */
export interface Shared {
  parts: Parts;
  strings: string[];
  formats: NumberFormat[];
  size: WorkbookSize;
}

/** The rows that are not blank, with each cell as text. */
export async function readSheet(path: string, shared: Shared): Promise<RawRow[]> {
  const { parts, size } = shared;
  const rows = new Map<number, RawRow>();
  const merges: string[] = [];
  const text = new CellText();
  let row: RawRow = { line: 0, cells: [] };
  let column = -1;
  let cell: Attributes = {};
  let awaitsResult = false;
  await parts.read(path, {
    open: (name, attributes) => {
      text.open(name);
      if (name === 'c') {
        cell = attributes;
        column = cell.r ? positionOf(cell.r).column : column + 1;
      } else if (name === 'row') {
        const line = Number(attributes.r ?? row.line + 1);
        if (!Number.isInteger(line) || line < 1 || line > 2 ** 24) throw new Error('Bad row.');
        row = { line, cells: [], isHidden: isTrue(attributes.hidden) };
        column = -1;
      } else if (name === 'mergeCell') {
        size.add({ lines: 1 });
        merges.push(attributes.ref ?? '');
      }
      if (name === 'f') awaitsResult = cell.t !== 'str';
    },
    text: (written) => text.add(written),
    close: (name) => {
      text.close(name);
      if (name === 'c') {
        // A program that writes a formula may leave out its result, which must not pass for a blank.
        const written = text.take();
        const value = awaitsResult && written === '' ? '#N/A' : valueOf(written, cell, shared);
        awaitsResult = false;
        if (value.trim() !== '') setCell(row, column, value, size);
      } else if (name === 'row' && row.cells.length > 0) {
        size.add({ lines: 1 });
        rows.set(row.line, row);
      }
    },
  });
  await forEachInTurns(merges, (range) => fillDown(range, rows, size));
  return [...rows.values()];
}

/** Excel writes 1, and LibreOffice writes true. */
export function isTrue(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}

function valueOf(written: string, { t: type = 'n', s: style }: Attributes, shared: Shared): string {
  if (written === '') return '';
  if (type === 'b') return isTrue(written) ? 'TRUE' : 'FALSE';
  if (type === 's') {
    const string = shared.strings[Number(written)];
    if (string === undefined) throw new Error('A shared string is missing.');
    return string;
  }
  const number = type === 'n' ? Number(written) : NaN;
  if (!Number.isFinite(number)) return written;
  return (shared.formats[Number(style ?? 0)] ?? plainNumber)(number);
}

function setCell({ cells }: RawRow, column: number, value: string, size: WorkbookSize): void {
  size.add({ cells: Math.max(1, column + 1 - cells.length), characters: value.length });
  while (cells.length < column) cells.push('');
  cells[column] = value;
}

/** Copies a merged cell's value into each of its rows. The cells that the merge hides are overwritten. */
function fillDown(range: string, rows: Map<number, RawRow>, size: WorkbookSize): void {
  const [from = '', to = from] = range.split(':');
  const [first, last] = [positionOf(from), positionOf(to)];
  const value = rows.get(first.line)?.cells[first.column] ?? '';
  size.add({ cells: Math.max(0, last.line - first.line) });
  for (let line = first.line; line <= last.line; line++) {
    const row = rows.get(line);
    if (!row) continue;
    size.add({ cells: Math.max(0, Math.min(last.column, row.cells.length) - first.column) });
    row.cells.fill('', first.column, last.column + 1);
    setCell(row, first.column, value, size);
  }
}

/** B7 is line 7 and column 1. */
function positionOf(reference: string): { line: number; column: number } {
  const [, letters, line] = /^([A-Z]{1,3})(\d{1,8})$/.exec(reference) ?? [];
  if (!letters) throw new Error('Bad cell reference.');
  let column = 0;
  for (const letter of letters) column = column * 26 + parseInt(letter, 36) - 9;
  return { line: Number(line), column: column - 1 };
}
