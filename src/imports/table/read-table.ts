import { decodeContent } from './content.js';
import { bestOf, findHeader, type Header } from './header.js';
import { Headings } from './headings.js';
import { hasLongNumber, RowKinds } from './row-kinds.js';
import { collect, forEachInTurns } from './size.js';
import { TableBuilder } from './table-builder.js';
import type { Layout, Place, RawRow, Table } from './table.js';
import { splitLines, splitRows } from './text-rows.js';
import { readWorkbook, type Sheet } from './workbook/read-workbook.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Room for the titles and a header of thousands of columns. */
const HEADER_SEARCH_LENGTH = 200_000;

/**
 * `content` is text, or a data URL of a text file or an .xlsx workbook. Errors are returned in the
 * table. Only a file that exceeds a limit makes this throw.
 */
export async function readTable<Key extends string>(
  content: string,
  layout: Layout<Key>,
): Promise<Table<Key>> {
  const builder = new TableBuilder(new Headings(layout));
  const file = decodeContent(content);
  if ('fault' in file) builder.error({ line: 1 }, file.fault);
  else if ('text' in file) await readDelimited(file.text, builder);
  else await readSheets(file.zip, builder);
  return builder.table;
}

async function readDelimited<Key extends string>(
  text: string,
  builder: TableBuilder<Key>,
): Promise<void> {
  const [first] = splitLines(text);
  if (!first) return builder.error({ line: 1 }, 'The file is empty.');
  // Excel's `sep=` line names one more delimiter to try.
  const named = /^"?sep=([^\w"])/i.exec(first.text)?.[1];
  const delimiters = named ? [named, ...DELIMITERS] : DELIMITERS;
  const top = text.slice(0, HEADER_SEARCH_LENGTH);
  const headers = delimiters.map((each) => findHeader(splitRows(top, each), builder.headings));
  const header = bestOf(headers);
  const delimiter = delimiters[headers.indexOf(header)] ?? ',';

  const { bareList } = builder.headings.layout;
  if (bareList !== undefined && (!header || header.cells.length === 1)) {
    const lines = await collect(splitLines(text));
    const entries = lines.filter(
      ({ line, text }) => line > (header?.line ?? 0) || hasLongNumber(text),
    );
    await builder.addList(bareList, entries);
  } else if (header) {
    await builder.addRows(header, { rows: await collect(splitRows(text, delimiter)), delimiter });
  } else {
    reportNoHeader({ line: first.line }, builder);
  }
  reportNoRows({ line: header?.line ?? 1 }, builder);
}

async function readSheets<Key extends string>(
  zip: Buffer,
  builder: TableBuilder<Key>,
): Promise<void> {
  const sheets = await readWorkbook(zip);
  if ('fault' in sheets) return builder.error({ line: 1 }, sheets.fault);
  const { headings } = builder;
  const headers: (Header<Key> | undefined)[] = [];
  await forEachInTurns(sheets, ({ rows }) => headers.push(findHeader(rows, headings)));
  const withRecords = headers.filter(
    (header, index) =>
      header?.missing.length === 0 &&
      new RowKinds(header, headings).hasRecordIn(sheets[index]?.rows ?? []),
  );
  // If no sheet has records, the closest one is read, so that its errors say what is wrong.
  const chosen = withRecords.length > 0 ? withRecords : [bestOf(headers)];
  const list = withRecords.length === 0 ? headings.layout.bareList : undefined;

  for (const [index, sheet] of sheets.entries()) {
    const header = headers[index];
    const { name } = sheet;
    if (list !== undefined && sheet.rows.some(({ cells }) => cells.some(hasLongNumber))) {
      const rows = visibleRows(sheet, builder);
      const lines = rows.map(({ line, cells }) => ({ line, text: cells.join('\t').trim() }));
      await builder.addList(list, lines, name);
    } else if (header && chosen.includes(header)) {
      await builder.addRows(header, { rows: visibleRows(sheet, builder), sheet: name });
    } else if (sheet.isHidden || sheet.rows.length > 0) {
      const why = sheet.isHidden ? 'is hidden' : whatIsLacking(header, headings);
      builder.warn({ line: 1, sheet: name }, `The sheet "${name}" ${why}, so it is not read.`);
    }
  }
  const best = bestOf(chosen);
  const sheet = best ? sheets[headers.indexOf(best)] : sheets.find(({ isHidden }) => !isHidden);
  const place = { line: best?.line ?? 1, sheet: sheet?.name };
  if (best) reportNoRows(place, builder);
  else if (builder.table.rows.length === 0) reportNoHeader(place, builder);
}

/** One warning covers each run of hidden rows. */
function visibleRows<Key extends string>(
  { name: sheet, rows }: Sheet,
  builder: TableBuilder<Key>,
): RawRow[] {
  let first: number | undefined;
  for (const [index, { line, isHidden }] of rows.entries()) {
    if (!isHidden) continue;
    first ??= line;
    if (rows[index + 1]?.isHidden) continue;
    const message =
      first === line
        ? 'This row is hidden, so it is not read.'
        : `Rows ${first} to ${line} are hidden, so they are not read.`;
    builder.warn({ line: first, sheet }, message);
    first = undefined;
  }
  return rows.filter(({ isHidden }) => !isHidden);
}

function whatIsLacking<Key extends string>(
  header: Header<Key> | undefined,
  { layout }: Headings<Key>,
): string {
  if (!header) return 'has no header';
  const [missing] = header.missing;
  return missing === undefined
    ? 'has no records'
    : `has no "${layout.columns[missing].title}" column`;
}

function reportNoHeader<Key extends string>(place: Place, builder: TableBuilder<Key>): void {
  const { required, columns, layout } = builder.headings;
  const titles = required.map((key) => `"${layout.columns[key].title}"`);
  const expected =
    titles.length > 0
      ? new Intl.ListFormat('en-CA').format(titles)
      : `its columns, such as "${columns[0]?.[1].title}"`;
  builder.error(place, `The header is missing: a row near the top must name ${expected}.`);
}

function reportNoRows<Key extends string>(place: Place, builder: TableBuilder<Key>): void {
  const { rows, errors, warnings } = builder.table;
  if (rows.length + errors.length === 0)
    builder.error(
      place,
      warnings.length > 0
        ? 'The file has no row that can be read. See the warnings.'
        : 'The file is empty below its header.',
    );
}
