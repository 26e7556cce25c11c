import { parse } from 'csv-parse/sync';
import { LIMITS } from '../../input/limits.js';
import { tooLarge, type Line } from './lines.js';

export interface Row {
  /** Where the row starts. */
  line: number;
  cells: string[];
  /** The index of the first line after this row, whose quoted cells may span several. */
  end: number;
}

const MAX_CELLS = 50 * LIMITS.batchItems;

/** Unicode sets this noncharacter aside for a program's own use. */
const LINE_END = '\uFFFF';

/**
 * csv-parse builds an Error for every row of uneven length, even when told to allow them: four
 * seconds for a full file. So it gets all lines as one record, with a marker cell after each.
 * `unclosed` is the start of a row whose quote runs to the end of the file.
 */
export function splitRows(
  lines: Line[],
  delimiter: string,
): { rows: Row[]; unclosed: Line | undefined } {
  const lineBreak = delimiter + LINE_END + delimiter;
  const record = lines.map(({ text }) => text.replaceAll(LINE_END, '\uFFFD') + lineBreak).join('');
  refuseTooManyCells(record, delimiter, lines.length);
  // The last cell closes a quote left open. csv-parse would throw, and lose the rows above it.
  const [allCells = []] = parse(`${record}end"`, {
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
  });

  const rows: Row[] = [];
  let cells: string[] = [];
  let start = 0;
  let end = 0;
  for (const cell of allCells) {
    if (cell === LINE_END) {
      rows.push({ line: lines[start]?.line ?? 1, cells, end: ++end });
      cells = [];
      start = end;
    } else if (cell.includes(LINE_END)) {
      const cellLines = cell.split(lineBreak);
      end += cellLines.length - 1;
      cells.push(cellLines.join('\n'));
    } else {
      cells.push(cell);
    }
  }
  return { rows, unclosed: lines[start] };
}

function refuseTooManyCells(record: string, delimiter: string, markerCells: number): void {
  let cells = -markerCells;
  for (let at = record.indexOf(delimiter); at >= 0; at = record.indexOf(delimiter, at + 1)) {
    if (++cells > MAX_CELLS) throw tooLarge(MAX_CELLS, 'cells');
  }
}
