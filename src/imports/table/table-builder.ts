import { entriesOf } from './bare-list.js';
import { isBlank } from './cells.js';
import { headerFaults, type Header } from './header.js';
import type { Headings } from './headings.js';
import { RowKinds } from './row-kinds.js';
import { forEachInTurns, refuseTooManyRecords } from './size.js';
import type { Place, RawRow, Table } from './table.js';
import type { Line } from './text-rows.js';

const STRAY_QUOTE =
  'A quotation mark opens a cell here and is not closed, so the lines below it cannot be read. Close it or remove it.';
const SPLIT_NUMBER =
  'The line has more cells than the header. Remove the separators inside its values, or quote them.';
const ABOVE_HEADER =
  'This line looks like a record, but is not below the header. Put the header first.';
const NO_HEADING = 'A cell has no heading above it. Give its column a heading, or remove it.';

/** A text has a delimiter, and a workbook's sheet has a name. */
interface Source {
  rows: RawRow[];
  delimiter?: string;
  sheet?: string;
}

/** Gathers the records of a text, or of a workbook's sheets, into one table. */
export class TableBuilder<Key extends string> {
  readonly table: Table<Key> = { rows: [], errors: [], warnings: [] };
  /** Every row inherits from this, since a layout may have thousands of columns that a file leaves out. */
  private readonly blankCells = Object.create(null) as Record<Key, string>;

  constructor(readonly headings: Headings<Key>) {
    for (const [key] of headings.columns) this.blankCells[key] = '';
  }

  error(place: Place, message: string): void {
    this.table.errors.push({ ...place, message });
  }

  warn(place: Place, message: string): void {
    this.table.warnings.push({ ...place, message });
  }

  async addList(key: Key, lines: Iterable<Line>, sheet?: string): Promise<void> {
    await forEachInTurns(entriesOf(lines), ({ line, text }) =>
      this.addRow(placeOf(line, sheet), [key], [text]),
    );
  }

  async addRows(header: Header<Key>, { rows, delimiter, sheet }: Source): Promise<void> {
    const faults = headerFaults(header, this.headings);
    for (const fault of faults) this.error(placeOf(header.line, sheet), fault);
    if (faults.length > 0) return;

    const kinds = new RowKinds(header, this.headings);
    const lastRecord = rows.findLast(({ line, cells }, index) => {
      const isSetApart = line > (rows[index - 1]?.line ?? 0) + 1;
      return !kinds.isTotal(cells) && !kinds.isNote(cells, isSetApart);
    });
    const { columns, refusesOtherColumns } = this.headings.layout;
    const absentCells = Object.create(this.blankCells) as Record<Key, string>;
    for (const key of header.implied) absentCells[key] = columns[key].impliedValue ?? '';
    const needsHeadings = refusesOtherColumns ?? header.implied.length > 0;
    const isUnderNoHeading = (cell: string, index: number): boolean =>
      header.keys[index] === undefined && !isBlank(cell);
    await forEachInTurns(rows, ({ line, cells, isUnclosed }) => {
      const place = placeOf(line, sheet);
      if (line <= header.line) {
        if (line < header.line && kinds.isRecord(cells)) this.error(place, ABOVE_HEADER);
      } else if (isUnclosed || (delimiter && cells.some((c) => kinds.hidesRecord(c, delimiter)))) {
        this.error(place, STRAY_QUOTE);
      } else if (kinds.isTotal(cells)) {
        this.warn(place, 'This line is a total, so it is not read.');
      } else if (line > (lastRecord?.line ?? 0)) {
        this.warn(place, 'This line is a note below the table, so it is not read.');
      } else if (delimiter === ',' && kinds.hasSplitNumber(cells)) {
        this.error(place, SPLIT_NUMBER);
      } else if (needsHeadings && cells.some(isUnderNoHeading)) {
        this.error(place, NO_HEADING);
      } else if (!kinds.repeatsHeader(cells)) {
        this.addRow(place, header.keys, cells, absentCells);
      }
    });
  }

  private addRow(
    place: Place,
    keys: (Key | undefined)[],
    written: string[],
    absentCells = this.blankCells,
  ): void {
    const cells = Object.create(absentCells) as Record<Key, string>;
    for (const [index, cell] of written.entries()) {
      const key = keys[index];
      if (key !== undefined) cells[key] = cell;
    }
    refuseTooManyRecords(this.table.rows.push({ ...place, cells }));
  }
}

function placeOf(line: number, sheet: string | undefined): Place {
  return sheet === undefined ? { line } : { line, sheet };
}
