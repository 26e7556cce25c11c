import { isBlank, readApplicationNumber, readSin } from '../table/cells.js';
import { decodeContent } from '../table/content.js';
import { dateReaderFor } from '../table/dates.js';
import { NUMBER_COLUMN, SIN_COLUMN } from '../table/headings.js';
import { readTable } from '../table/read-table.js';
import { collect, forEachInTurns } from '../table/size.js';
import type { Layout, LineMessage, Place } from '../table/table.js';
import { splitLines } from '../table/text-rows.js';
import { looksFixedWidth, readFixedWidth, type WithdrawalTable } from './fixed-width.js';

export const WITHDRAWAL_LAYOUT: Layout<'sin' | 'applicationNumber' | 'withdrawalDate'> = {
  columns: {
    sin: SIN_COLUMN,
    applicationNumber: NUMBER_COLUMN,
    withdrawalDate: {
      title: 'Withdrawal date',
      otherHeadings:
        /^(?:withdraw(?:a?l|n)?date|dateofwithdrawa?l|datewithdrawn|withdrawnon|dated[eu]retrait|datedel?abandon|datedabandon)$/,
      vagueHeading: /^date$/,
    },
  },
};

export interface WithdrawalRecord extends Place {
  /** Nine digits, or empty if it was left blank. */
  sin: string;
  /** Ten digits. */
  applicationNumber: string;
  /** YYYY-MM-DD. */
  withdrawalDate: string;
}

/**
 * A line whose only fault is an ambiguous date. Its `error` is in the file's `errors` too, until it
 * is settled.
 */
export interface DoubtfulRecord extends Omit<WithdrawalRecord, 'withdrawalDate'> {
  dates: string[];
  error: LineMessage;
}

export interface WithdrawalFile extends Pick<WithdrawalTable, 'location' | 'warnings'> {
  doubtful: DoubtfulRecord[];
  /** The lines that could be read, also when others have errors. */
  records: WithdrawalRecord[];
  /** In line order; one line may have several. */
  errors: LineMessage[];
}

/** Reads either form of the file, and reports every error that shows without looking at the applications. */
export async function readWithdrawalFile(content: string): Promise<WithdrawalFile> {
  const { rows, errors, warnings, location } = await readEitherForm(content);
  const readDate = dateReaderFor(
    rows.map(({ line, sheet, cells }) => ({ line, sheet, text: cells.withdrawalDate })),
  );
  const records: WithdrawalRecord[] = [];
  const doubtful: DoubtfulRecord[] = [];
  await forEachInTurns(rows, ({ cells, ...place }) => {
    const sin = isBlank(cells.sin) ? '' : readSin(cells.sin);
    let applicationNumber = readApplicationNumber(cells.applicationNumber);
    // Receipts may show application numbers, so a SIN must not pass for one.
    if (typeof sin === 'string' && applicationNumber === `0${sin}`) {
      applicationNumber = { fault: 'The application number is the same as the SIN.' };
    }
    const withdrawalDate = readDate('withdrawal date', cells.withdrawalDate);
    if (typeof sin === 'string' && typeof applicationNumber === 'string') {
      if (typeof withdrawalDate === 'string') {
        records.push({ ...place, sin, applicationNumber, withdrawalDate });
      } else {
        const { fault: message, dates } = withdrawalDate;
        const error = { ...place, message };
        errors.push(error);
        if (dates) doubtful.push({ ...place, sin, applicationNumber, dates, error });
      }
      return;
    }
    for (const field of [sin, applicationNumber, withdrawalDate]) {
      if (typeof field !== 'string') errors.push({ ...place, message: field.fault });
    }
  });
  const sheets = [...new Set(rows.map(({ sheet }) => sheet))];
  errors.sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line);
  return { records, doubtful, location, errors, warnings };
}

async function readEitherForm(content: string): Promise<WithdrawalTable> {
  const table = await readTable(content, WITHDRAWAL_LAYOUT);
  if (table.rows.length > 0) return table;
  const file = decodeContent(content);
  const lines = 'text' in file ? await collect(splitLines(file.text)) : [];
  return looksFixedWidth(lines) ? readFixedWidth(lines) : table;
}
