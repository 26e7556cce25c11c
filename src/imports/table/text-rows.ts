import { LIMITS } from '../../input/limits.js';
import { tooLarge } from './size.js';
import type { RawRow } from './table.js';

export interface Line {
  /** The line's number, from 1, as an editor shows it. */
  line: number;
  text: string;
}

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** A position in a text that knows its line. */
class Cursor {
  at = 0;
  line = 1;
  private lineStart = 0;

  constructor(private readonly text: string) {}

  /** The index of the next character that a global pattern matches, or the end of the text. */
  find(character: RegExp, from = this.at): number {
    character.lastIndex = from;
    return character.test(this.text) ? character.lastIndex - 1 : this.text.length;
  }

  moveTo(end: number): void {
    for (let index = this.at; index < end; index++) {
      const code = this.text.charCodeAt(index);
      if (code !== LINE_FEED && code !== CARRIAGE_RETURN) continue;
      if (code === CARRIAGE_RETURN || this.text.charCodeAt(index - 1) !== CARRIAGE_RETURN)
        this.line++;
      this.lineStart = index + 1;
    }
    this.at = end;
  }

  /** Passes over blank lines, and the bare separators that a spreadsheet writes for them. */
  moveToFilledLine(): boolean {
    // eslint-disable-next-line no-control-regex -- old programs end a file with a control character
    this.moveTo(this.find(/[^\s\0-\x1F,;|]/g));
    if (this.at === this.text.length) return false;
    this.at = this.lineStart;
    return true;
  }
}

export function* splitLines(text: string): Generator<Line> {
  const cursor = new Cursor(text);
  while (cursor.moveToFilledLine()) {
    const end = cursor.find(/[\r\n]/g);
    const written = text.slice(cursor.at, end);
    if (/[^\s,;|"]/.test(written)) yield { line: cursor.line, text: written };
    cursor.at = end;
  }
}

/**
 * Splits CSV, leaving out blank rows. csv-parse is not used because it builds an Error for every
 * row of uneven length, even when told to allow them, which takes four seconds for a full file.
 */
export function* splitRows(text: string, delimiter: string): Generator<RawRow> {
  const cursor = new Cursor(text);
  const cellEnd = new RegExp(`[\\r\\n\\u{${delimiter.charCodeAt(0).toString(16)}}]`, 'gu');
  let cellCount = 0;
  while (cursor.moveToFilledLine()) {
    const row: RawRow = { line: cursor.line, cells: [] };
    for (;;) {
      if (++cellCount > LIMITS.tableCells) throw tooLarge(LIMITS.tableCells, 'cells');
      const start = cursor.find(/[^ ]/g);
      const isQuoted = text[start] === '"';
      const close = isQuoted ? closingQuote(text, start) : start;
      if (close < 0) {
        yield { ...row, isUnclosed: true };
        return;
      }
      const end = cursor.find(cellEnd, close);
      // Quotes that enclose only part of a cell are part of its text.
      const isEnclosed = isQuoted && text.slice(close + 1, end).trim() === '';
      row.cells.push(
        isEnclosed
          ? text
              .slice(start + 1, close)
              .split('""')
              .join('"')
          : text.slice(start, end),
      );
      cursor.moveTo(end);
      if (text[end] !== delimiter) break;
      cursor.at++;
    }
    if (row.cells.some((cell) => cell.trim() !== '')) yield row;
  }
}

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}
