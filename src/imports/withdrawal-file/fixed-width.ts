import { withoutSpacesAndDashes } from '../../students/sin.js';
import { isMisdecoded, SAVE_AS_UTF8, SCIENTIFIC_NOTATION } from '../table/cells.js';
import { calendarDate } from '../table/dates.js';
import { HEADER_SEARCH_ROWS } from '../table/header.js';
import { refuseTooManyRecords } from '../table/size.js';
import type { Table } from '../table/table.js';
import type { Line } from '../table/text-rows.js';

export interface WithdrawalTable extends Table<'sin' | 'applicationNumber' | 'withdrawalDate'> {
  /** What a fixed-width header says. */
  location?: { line: number; code: string };
}

const HEADER = /^1[A-Za-z\d]{4}.{15}(\d{4})(\d\d)(\d\d)$/;
const FOOTER = /^3\d{6}$/;
const DETAIL_LENGTH = 28;

/** One recognisable record is enough, so that a damaged file still gets this form's errors. */
export function looksFixedWidth(lines: Line[]): boolean {
  return lines.slice(0, HEADER_SEARCH_ROWS).some(({ text }) => {
    const record = text.trim();
    return (
      !/[,;|\t]/.test(record) &&
      (HEADER.test(record) || FOOTER.test(record) || /^2\d{20}/.test(record))
    );
  });
}

export function readFixedWidth(lines: Line[]): WithdrawalTable {
  const table: WithdrawalTable = { rows: [], errors: [], warnings: [] };
  const records = withoutTitle(lines.map(({ line, text }) => ({ line, text: text.trim() })));
  const header = records[0]?.text.startsWith('1') ? records.shift() : undefined;
  // Text below the footer is an error on its own line; it does not make the footer missing.
  const footerIndex = records.findLastIndex(
    ({ text }) => text.startsWith('3') && text.length < DETAIL_LENGTH / 2,
  );
  const [footer] = footerIndex < 0 ? [] : records.splice(footerIndex, 1);
  refuseTooManyRecords(records.length);

  const report = (at: Line | undefined, message: string | undefined): void => {
    if (message) table.errors.push({ line: at?.line ?? 1, message });
  };
  if (header) table.location = { line: header.line, code: header.text.slice(1, 5) };
  if (header) report(header, headerFault(header.text));
  else report(records[0] ?? footer, 'The header is missing: the first record must start with 1.');

  let detailCount = 0;
  for (const record of records) {
    if (footer && record.line > footer.line) {
      report(record, 'This line comes after the footer, which must be the last record.');
    } else if (record.text.startsWith('2')) {
      detailCount++;
      report(record, readDetail(record, table));
    } else {
      report(
        record,
        'Bad record: a detail line must start with 2, and a file has one header and one footer.',
      );
    }
  }

  if (footer) report(footer, footerFault(footer.text, detailCount));
  else
    report(
      lines.at(-1),
      'The footer is missing: the last record must be 3 and the count of detail lines. The file may be cut short.',
    );
  return table;
}

/** A line with a long run of digits may be a withdrawal, so it is never passed over as a title. */
function withoutTitle(lines: Line[]): Line[] {
  const start = lines
    .slice(0, HEADER_SEARCH_ROWS)
    .findIndex(({ text }) => HEADER.test(text) || /\d{15}/.test(text));
  return start > 0 && HEADER.test(lines[start]?.text ?? '') ? lines.slice(start) : lines;
}

function headerFault(text: string): string | undefined {
  const [, year, month = '', day = ''] = HEADER.exec(text) ?? [];
  if (!year) {
    return misshapen(
      text,
      'Bad header: it must be 1, the location code (4 characters), a title (15) and the date (YYYYMMDD).',
    );
  }
  return calendarDate(year, month, day)
    ? undefined
    : 'The date in the header is impossible. Write it as YYYYMMDD.';
}

function readDetail({ line, text }: Line, table: WithdrawalTable): string | undefined {
  const record = text.length > DETAIL_LENGTH ? withoutSpacesAndDashes(text) : text;
  if (record.length !== DETAIL_LENGTH) {
    return misshapen(
      text,
      'Bad record: a detail line has 28 characters: 2, the SIN (9), the application number (10) and the date (YYYYMMDD).',
    );
  }
  const cells = {
    sin: record.slice(1, 10),
    applicationNumber: record.slice(10, 20),
    withdrawalDate: record.slice(20),
  };
  table.rows.push({ line, cells });
  return undefined;
}

function footerFault(text: string, detailCount: number): string | undefined {
  if (!FOOTER.test(text))
    return misshapen(text, 'Bad footer: it must be 3 and the count of detail lines (6 digits).');
  const count = Number(text.slice(1));
  return count === detailCount
    ? undefined
    : `The footer count is ${count}, but the count of detail lines is ${detailCount}.`;
}

/** Names what damaged the record, if that can be seen, and otherwise the shape that it should have. */
function misshapen(text: string, expectation: string): string {
  if (isMisdecoded(text)) return `The record has unreadable characters. ${SAVE_AS_UTF8}`;
  return SCIENTIFIC_NOTATION.test(text)
    ? 'A spreadsheet turned the record into scientific notation, which loses digits. Upload the original file.'
    : expectation;
}
