import { splitRows, type Row } from './csv-rows.js';
import { FIELD_NAMES, type Field } from './fields.js';
import { HEADER_SEARCH_LINES, type Line } from './lines.js';

export interface CsvHeader {
  row: Row;
  delimiter: string;
  /** Every column that bears each field's name; a sound header has one each. */
  columns: Record<Field, number[]>;
  fieldsFound: number;
}

export const FIELDS = Object.keys(FIELD_NAMES) as Field[];

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_HEADER_LENGTH = 5000;
// English, then French. A letter with an accent has been dropped, since it may not have survived.
const HEADINGS: Record<Field, RegExp> = {
  sin: /^(?:(?:student)?(?:sin|socialinsurance)(?:number|num|no)?|nas|nume?rodassurancesociale)$/,
  applicationNumber:
    /^(?:(?:application|app)(?:number|num|nbr|no)?|(?:(?:nume?ro|no?)(?:de)?(?:la)?)?demande)$/,
  withdrawalDate:
    /^(?:withdraw(?:a?l|n)?date|dateofwithdrawa?l|datewithdrawn|withdrawnon|dated[eu]retrait|datedel?abandon|datedabandon)$/,
};

/** The row near the top, and the delimiter, that name the most fields. Excel's `sep=` line names one more to try. */
export function findCsvHeader(lines: Line[]): CsvHeader | undefined {
  const top = lines
    .slice(0, HEADER_SEARCH_LINES)
    .map(({ line, text }) => ({ line, text: text.slice(0, MAX_HEADER_LENGTH) }));
  let best: CsvHeader | undefined;
  const named = /^"?sep=([^\w"])/i.exec(top[0]?.text ?? '')?.[1];
  for (const delimiter of named ? [named, ...DELIMITERS] : DELIMITERS) {
    for (const row of splitRows(top, delimiter).rows) {
      const columns = columnsOf(row.cells);
      const fieldsFound = FIELDS.filter((field) => columns[field].length > 0).length;
      if (fieldsFound === FIELDS.length) return { row, delimiter, columns, fieldsFound };
      if (fieldsFound > (best?.fieldsFound ?? 0)) best = { row, delimiter, columns, fieldsFound };
    }
  }
  return best;
}

export function headerFaults({ columns }: CsvHeader): string[] {
  return FIELDS.filter((field) => columns[field].length !== 1).map((field) =>
    columns[field].length === 0
      ? `The "${FIELD_NAMES[field]}" column is missing from the header.`
      : `The header has more than one "${FIELD_NAMES[field]}" column. Keep one.`,
  );
}

function columnsOf(cells: string[]): Record<Field, number[]> {
  // Only letters count, and not a hint in brackets: "Withdrawal_Date (YYYY-MM-DD)".
  const headings = cells.map((cell) =>
    cell
      .normalize()
      .toLowerCase()
      .replace(/(?<=.)\([^()]*\)|[^a-z]/g, ''),
  );
  const named = (pattern: RegExp): number[] =>
    headings.flatMap((heading, index) => (pattern.test(heading) ? [index] : []));
  const withdrawalDate = named(HEADINGS.withdrawalDate);
  // Among further columns, a bare "Date" could be the date of anything.
  const bareDateWillDo =
    withdrawalDate.length === 0 && headings.filter(Boolean).length === FIELDS.length;
  return {
    sin: named(HEADINGS.sin),
    applicationNumber: named(HEADINGS.applicationNumber),
    withdrawalDate: bareDateWillDo ? named(/^date$/) : withdrawalDate,
  };
}
