import { decodeContent } from './content.js';
import { bestOf, findHeader } from './header.js';
import { Headings } from './headings.js';
import { holdsLongNumber } from './row-kinds.js';
import { collect } from './size.js';
import { TableBuilder } from './table-builder.js';
import type { Layout, Place, Table } from './table.js';
import { splitLines, splitRows } from './text-rows.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Room for the titles and a header of thousands of columns. */
const HEADER_SEARCH_LENGTH = 200_000;

/** `content` is text, or a data URL of a text file or an .xlsx workbook. Only a file past a limit is thrown out. */
export async function readTable<Key extends string>(
  content: string,
  layout: Layout<Key>,
): Promise<Table<Key>> {
  const builder = new TableBuilder(new Headings(layout));
  const file = decodeContent(content);
  if ('fault' in file) builder.error({ line: 1 }, file.fault);
  else if ('text' in file) await readDelimited(file.text, builder);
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
      ({ line, text }) => line > (header?.line ?? 0) || holdsLongNumber(text),
    );
    await builder.addList(bareList, entries);
  } else if (header) {
    await builder.addRows(header, { rows: await collect(splitRows(text, delimiter)), delimiter });
  } else {
    reportNoHeader({ line: first.line }, builder);
  }
  reportNoRows({ line: header?.line ?? 1 }, builder);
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
  const { rows, errors } = builder.table;
  if (rows.length + errors.length === 0)
    builder.error(place, 'The file is empty below its header.');
}
