import { FIELDS, findCsvHeader } from './csv-header.js';
import { readCsv } from './csv.js';
import { dateReaderFor } from './dates.js';
import { isBlank, readApplicationNumber, readSin, SAVE_AS_UTF8 } from './fields.js';
import { looksFixedWidth, readFixedWidth } from './fixed-width.js';
import { filledLines, type Layout, type LineError } from './lines.js';

export interface WithdrawalRecord {
  line: number;
  /** Nine digits, or empty if it was left blank. */
  sin: string;
  /** Ten digits. */
  applicationNumber: string;
  /** YYYY-MM-DD. */
  withdrawalDate: string;
}

/** A line whose only fault is a date that could be any of several. `error` is among the file's. */
export interface DoubtfulRecord extends Omit<WithdrawalRecord, 'withdrawalDate'> {
  dates: string[];
  error: LineError;
}

export interface WithdrawalFile extends Pick<Layout, 'location'> {
  doubtful: DoubtfulRecord[];
  /** The lines that could be read, also when others have errors. */
  records: WithdrawalRecord[];
  /** In line order; one line may have several. */
  errors: LineError[];
}

/** Reads either form of the file, and reports every error that shows without looking at the applications. */
export function readWithdrawalFile(content: string): WithdrawalFile {
  const { entries, errors, location } = readLayout(content);
  const readDate = dateReaderFor(entries);
  const records: WithdrawalRecord[] = [];
  const doubtful: DoubtfulRecord[] = [];
  for (const entry of entries) {
    const { line } = entry;
    const sin = isBlank(entry.sin) ? '' : readSin(entry.sin);
    let applicationNumber = readApplicationNumber(entry.applicationNumber);
    // Receipts may show application numbers, so a SIN must not pass for one.
    if (typeof sin === 'string' && applicationNumber === `0${sin}`) {
      applicationNumber = { fault: 'The application number is the same as the SIN.' };
    }
    const withdrawalDate = readDate(entry.withdrawalDate);
    if (typeof sin === 'string' && typeof applicationNumber === 'string') {
      if (typeof withdrawalDate === 'string') {
        records.push({ line, sin, applicationNumber, withdrawalDate });
      } else {
        const { fault: message, dates } = withdrawalDate;
        const error = { line, message };
        errors.push(error);
        if (dates) doubtful.push({ line, sin, applicationNumber, dates, error });
      }
      continue;
    }
    for (const field of [sin, applicationNumber, withdrawalDate]) {
      if (typeof field !== 'string') errors.push({ line, message: field.fault });
    }
  }
  return { records, doubtful, location, errors: errors.sort((a, b) => a.line - b.line) };
}

function readLayout(content: string): Layout {
  const lines = filledLines(content);
  const [first] = lines;
  if (!first) return unreadable(1, 'The file is empty.');
  // UTF-16 text and workbooks both have a NUL within their first few characters.
  if (content.slice(0, 16).includes('\0'))
    return unreadable(1, `The file is a workbook, or text in another encoding. ${SAVE_AS_UTF8}`);

  const header = findCsvHeader(lines);
  if (header?.fieldsFound !== FIELDS.length && looksFixedWidth(lines)) return readFixedWidth(lines);
  if (header) return readCsv(lines, header);
  return unreadable(
    first.line,
    'The header is missing: a CSV file must name the columns SIN, application number and withdrawal date, and a fixed-width file must start with record 1.',
  );
}

function unreadable(line: number, message: string): Layout {
  return { entries: [], errors: [{ line, message }] };
}
