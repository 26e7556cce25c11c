import { isBlank, readSin } from './cells.js';
import type { Header } from './header.js';
import { plainHeading, type Headings } from './headings.js';
import type { RawRow } from './table.js';

const MAX_CELLS_SEARCHED = 100;
const MAX_NOTE_LENGTH = 2000;
const TOTAL = /^(?:grand|sub|sous)?tota(?:ls?|ux)(?:general)?\d*$/;
const LABEL =
  /^(?:\*|(?:notes?|n\.?b|source|remarques?)\s*:|(?:prepared|préparé|printed|imprimé)\s)|:$/i;
const DATE = /\b(?:20\d\d[-/.]?[01]\d[-/.]?[0-3]\d|\d\d?[-/.]\d\d?[-/.]\d{4}|20\d\d-20\d\d)\b/g;
const TELEPHONE = /\b(?:1[ -])?\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b/g;

/** Whether the text has enough digits in a row for a SIN or an application number, even a mistyped one. */
export function hasLongNumber(text: string): boolean {
  return /\d(?:[ ,.-]?\d){6}/.test(text.replace(DATE, '/').replace(TELEPHONE, '/'));
}

/** Tells a table's records from the other rows that people put around them. */
export class RowKinds<Key extends string> {
  /** The indexes of the identifier columns and, below, of the required columns. */
  private readonly identifiers: number[];
  private readonly required: number[];

  constructor(
    private readonly header: Header<Key>,
    private readonly headings: Headings<Key>,
  ) {
    const { columns } = headings.layout;
    this.identifiers = header.keys.flatMap((key, index) =>
      key !== undefined && columns[key].isIdentifier ? [index] : [],
    );
    this.required = headings.required.map((key) => header.keys.indexOf(key));
  }

  /** Whether cells that stand where no record should, such as above the header, are surely one. */
  isRecord(cells: string[]): boolean {
    if (cells.length < this.required.length) return false;
    if (this.identifiers.length > 0) return cells.some(isIdentifier);
    return this.fillsRequired(cells) && cells.some((cell) => /^[\d\s$.,/-]{4,}$/.test(cell));
  }

  /**
   * Two stray quotes pair up into one long cell, which would hide the records between them. JSON is
   * left alone.
   */
  hidesRecord(cell: string, delimiter: string): boolean {
    if (!/[\r\n]/.test(cell) || /^\s*[{[]/.test(cell)) return false;
    return cell.split(/[\r\n]+/).some((line) => {
      const cells = line.split(delimiter, MAX_CELLS_SEARCHED);
      const isAlone = cells.length === 1 && this.header.cells.length > 1;
      return !isAlone && this.isRecord(cells);
    });
  }

  /** An unquoted 2,026,000,123 or 3,500 falls apart into several cells, and would be read as 2 or 3. */
  hasSplitNumber(cells: string[]): boolean {
    if (cells.length <= this.header.cells.length) return false;
    return cells.some(
      (cell, index) =>
        this.header.keys[index] !== undefined &&
        /^\W{0,2}\d[\d ]{0,6}$/.test(cell) &&
        /^\d{2,3}(?:\.\d+)?\W{0,2}$/.test(cells[index + 1] ?? ''),
    );
  }

  /** The header again, perhaps in the other language, or a row of hints such as "(YYYY-MM-DD)". */
  repeatsHeader(cells: string[]): boolean {
    let headings = 0;
    for (const [index, cell] of cells.entries()) {
      const key = this.header.keys[index];
      if (key === undefined || isBlank(cell)) continue;
      const above = this.header.cells[index];
      const names = (heading: string): boolean => this.headings.keyOf(heading) === key;
      // A hint, or the second half of a heading, still names the column when it is joined to the first.
      const isHeading =
        cell === above || (!/\d/.test(cell) && (names(cell) || names(`${above} ${cell}`)));
      if (!isHeading) return false;
      headings++;
    }
    return headings > 0;
  }

  isTotal(cells: string[]): boolean {
    const label = cells.find((cell) => !isBlank(cell)) ?? '';
    if (label.length > 40 || !/tota/i.test(label) || !TOTAL.test(plainHeading(label))) return false;
    const hasIdentifier = this.identifiers.some((index) => hasLongNumber(cells[index] ?? ''));
    // A row of totals may sum the application numbers or SINs too. So a long number alone proves a
    // record only in a table with at most two required columns.
    return this.required.length > 2
      ? !this.fillsRequired(cells) || (this.identifiers.length > 0 && !hasIdentifier)
      : !hasIdentifier;
  }

  /**
   * Whether a row at the foot of the table is a note. A lone name might be an unfinished record, so
   * a note needs a further sign, such as a label, a full stop or a blank row above it.
   */
  isNote(cells: string[], isSetApart: boolean): boolean {
    const filled = cells.filter((cell) => !isBlank(cell));
    const [first = ''] = filled;
    const text = filled.join(' / ');
    if (text.length > MAX_NOTE_LENGTH || !/\p{L}{3}/u.test(first) || hasLongNumber(text))
      return false;
    if (filled.length > 1) return LABEL.test(first.trim()) && !this.couldBeRecord(cells);
    const isSentence = LABEL.test(first.trim()) || /[.!?]\s*$/.test(first);
    return isSetApart || isSentence || this.identifiers.includes(cells.indexOf(first));
  }

  /** A sheet of instructions may name a column too, but has no number below it. */
  hasRecordIn(rows: RawRow[]): boolean {
    const isNumber = (cell = ''): boolean => /^\P{L}*\d\P{L}*$/u.test(cell.slice(0, 40));
    return rows.some(
      ({ line, cells }) =>
        line > this.header.line &&
        (this.identifiers.length === 0 ||
          this.fillsRequired(cells) ||
          this.identifiers.some((index) => isNumber(cells[index]))),
    );
  }

  private couldBeRecord(cells: string[]): boolean {
    return (
      this.fillsRequired(cells) ||
      this.identifiers.some((index) => /^\d+$/.test(cells[index] ?? ''))
    );
  }

  private fillsRequired(cells: string[]): boolean {
    return this.required.length > 2 && this.required.every((index) => !isBlank(cells[index] ?? ''));
  }
}

function isIdentifier(cell: string): boolean {
  if (/^\W{0,3}\d{10}\W{0,3}$/.test(cell)) return true;
  // One date in ten would pass for a SIN that lost its leading zero.
  return typeof readSin(cell) === 'string' && hasLongNumber(cell);
}
