import { Refusal } from '../../errors/errors.js';
import { LIMITS } from '../../input/limits.js';

export interface Line {
  /** Physical and 1-based, as an editor shows it. */
  line: number;
  text: string;
}

/** The message never quotes the file, because a SIN may sit in any column. */
export interface LineError {
  line: number;
  message: string;
}

/** One withdrawal, its fields still as they were written. */
export interface Entry {
  line: number;
  sin: string;
  applicationNumber: string;
  withdrawalDate: string;
}

/** What either form of the file comes down to, before any field is checked. */
export interface Layout {
  entries: Entry[];
  errors: LineError[];
  /** What a fixed-width header says. */
  location?: { line: number; code: string };
}

/** A header is looked for in this many lines; whatever stands above it is a title. */
export const HEADER_SEARCH_LINES = 50;

/** Leaves room for quoted cells that span lines. */
const MAX_LINES = 5 * LIMITS.batchItems;

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;

/** Leaves out blank lines, and the rows of bare separators that a spreadsheet writes for them. */
export function filledLines(content: string): Line[] {
  const lines: Line[] = [];
  let line = 1;
  let start = content.startsWith('\uFEFF') ? 1 : 0;
  let filled = false;
  // A scan, not a split, so that millions of blank lines allocate nothing.
  for (let index = start; index <= content.length; index++) {
    const code = index < content.length ? content.charCodeAt(index) : LINE_FEED;
    if (code !== LINE_FEED && code !== CARRIAGE_RETURN) {
      filled ||= code > SPACE;
      continue;
    }
    if (filled) {
      const text = content.slice(start, index);
      if (/[^\s,;|]/.test(text.replaceAll('""', ''))) lines.push({ line, text });
      if (lines.length > MAX_LINES) throw tooLarge(MAX_LINES, 'lines');
    }
    if (code === CARRIAGE_RETURN && content.charCodeAt(index + 1) === LINE_FEED) index++;
    line++;
    start = index + 1;
    filled = false;
  }
  return lines;
}

export function refuseTooManyRecords(count: number): void {
  if (count > LIMITS.batchItems) throw tooLarge(LIMITS.batchItems, 'records');
}

export function tooLarge(limit: number, unit: string): Refusal {
  return new Refusal(
    'LIMIT_EXCEEDED',
    `The file has more than ${limit.toLocaleString('en-CA')} ${unit}. Split it into smaller files.`,
  );
}
