import { FIELDS, headerFaults, type CsvHeader } from './csv-header.js';
import { splitRows, type Row } from './csv-rows.js';
import { isBlank, readSin, type Field } from './fields.js';
import { refuseTooManyRecords, type Layout, type Line } from './lines.js';

const STRAY_QUOTE =
  'A quotation mark opens a cell here and is not closed, so the lines below it cannot be read. Close it or remove it.';

const MAX_CELLS_SEARCHED = 100;
const DATE_OF_EIGHT_DIGITS = /^"?(?:20\d\d-?[01]\d-?[0-3]\d|\d\d?-\d\d?-\d{4})"?$/;

export function readCsv(lines: Line[], header: CsvHeader): Layout {
  const { delimiter, columns } = header;
  const layout: Layout = { entries: [], errors: [] };
  const report = ({ line }: Line | Row, message: string): void =>
    void layout.errors.push({ line, message });

  for (const message of headerFaults(header)) report(header.row, message);
  if (layout.errors.length > 0) return layout;

  const body = lines.slice(header.row.end);
  // Without quotes every line is a row, so the limit needs no parsing.
  if (!body.some(({ text }) => text.includes('"'))) refuseTooManyRecords(body.length);
  const { rows, unclosed } = splitRows(body, delimiter);
  refuseTooManyRecords(rows.length);

  for (const title of lines.slice(0, header.row.end)) {
    if (holdsWithdrawal(title.text, delimiter))
      report(
        title,
        'This line looks like a withdrawal, but is not below the header. Put the header first.',
      );
  }
  const cellOf = ({ cells }: Row, field: Field): string => cells[columns[field][0] ?? 0] ?? '';
  for (const row of rows) {
    const isRepeatedHeader = FIELDS.every(
      (field) => cellOf(row, field).trim() === cellOf(header.row, field).trim(),
    );
    if (isRepeatedHeader || !row.cells.some(isFilled)) continue;
    const applicationNumber = cellOf(row, 'applicationNumber');
    // Two stray quotes pair up into one long cell, which would hide the withdrawals between them.
    if (row.cells.some((cell) => cell.includes('\n') && holdsWithdrawal(cell, delimiter))) {
      report(row, STRAY_QUOTE);
    } else if (
      /^\d{1,3}$/.test(applicationNumber) &&
      row.cells.slice(header.row.cells.length).some(isFilled)
    ) {
      // An unquoted 2,026,000,123 would otherwise be read as application 2.
      report(
        row,
        'The line has more cells than the header. Remove the separators inside its values, or quote them.',
      );
    } else {
      layout.entries.push({
        line: row.line,
        sin: cellOf(row, 'sin'),
        applicationNumber,
        withdrawalDate: cellOf(row, 'withdrawalDate'),
      });
    }
  }
  if (unclosed) report(unclosed, STRAY_QUOTE);
  if (layout.entries.length + layout.errors.length === 0)
    report(header.row, 'The file is empty below its header.');
  return layout;
}

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

/** Whether some line of the text has three cells or more, with a SIN, or a number and a blank for one. */
function holdsWithdrawal(text: string, delimiter: string): boolean {
  return text.split('\n').some((line) => {
    const cells = line.split(delimiter, MAX_CELLS_SEARCHED);
    if (cells.length < FIELDS.length) return false;
    if (cells.some((cell) => cell.length >= 7 && isSin(cell))) return true;
    return cells.some(isBlank) && cells.some((cell) => /^\W{0,3}\d{10}\W{0,3}$/.test(cell));
  });
}

function isSin(cell: string): boolean {
  // One date in ten would pass for a SIN that lost its leading zero.
  return typeof readSin(cell) === 'string' && !DATE_OF_EIGHT_DIGITS.test(cell.trim());
}
