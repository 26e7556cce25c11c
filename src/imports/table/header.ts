import { isBlank, masked } from './cells.js';
import { plainHeading, type Headings } from './headings.js';
import type { RawRow } from './table.js';

/** A header is looked for in this many rows; whatever stands above it is a title. */
export const HEADER_SEARCH_ROWS = 50;
/** A spreadsheet has no more columns than this. */
const MAX_COLUMNS = 16_384;

export interface Header<Key extends string> {
  /** The header's line, or the lower line of a header that has two rows. */
  line: number;
  cells: string[];
  /** The layout's column for each cell. */
  keys: (Key | undefined)[];
  found: Set<Key>;
  missing: Key[];
  /** The absent columns that have their `impliedValue`. */
  implied: Key[];
}

/** The first row near the top that names the most columns, alone or with the row above it. */
export function findHeader<Key extends string>(
  rows: Iterable<RawRow>,
  headings: Headings<Key>,
): Header<Key> | undefined {
  const candidates: Header<Key>[] = [];
  let above: RawRow | undefined;
  let searched = 0;
  for (const { line, cells: allCells } of rows) {
    const cells = allCells.slice(0, MAX_COLUMNS);
    const header = headerOf(line, cells, headings);
    candidates.push(header);
    if (above) candidates.push(headerOf(line, joinRows(above.cells, cells, headings), headings));
    if (++searched === HEADER_SEARCH_ROWS) break;
    // A row of plain numbers below a whole header is data, so no better header follows.
    const isData = cells.some((cell) => /^\d+$/.test(cell));
    if (isData && candidates.some(({ missing, found }) => missing.length === 0 && found.size > 1))
      break;
    above = { line, cells };
  }
  return bestOf(candidates);
}

/** The header that lacks the fewest required columns, and then names the most. The first wins a tie. */
export function bestOf<Key extends string>(
  headers: (Header<Key> | undefined)[],
): Header<Key> | undefined {
  return headers
    .flatMap((header) => (header?.found.size ? [header] : []))
    .sort((a, b) => a.missing.length - b.missing.length || b.found.size - a.found.size)[0];
}

export function headerFaults<Key extends string>(
  { cells, keys, missing }: Header<Key>,
  { layout }: Headings<Key>,
): string[] {
  const titleOf = (key: Key): string => layout.columns[key].title;
  const doubled = keys.flatMap((key, index) =>
    key !== undefined && keys.indexOf(key) < index ? [key] : [],
  );
  const unknown = layout.refusesOtherColumns
    ? cells.filter((cell, index) => keys[index] === undefined && !isBlank(cell))
    : [];
  const inOtherUnit = keys.flatMap((key, index) => {
    if (key === undefined) return [];
    const read = unitNamedIn(titleOf(key)) ?? 'dollars';
    const named = unitNamedIn(cells[index] ?? '') ?? read;
    return named === read
      ? []
      : `The "${titleOf(key)}" column is read in ${read}, but its heading says ${named}. Give it in ${read}.`;
  });
  return [
    ...inOtherUnit,
    ...missing.map((key) => `The "${titleOf(key)}" column is missing from the header.`),
    ...[...new Set(doubled)].map(
      (key) => `The header has more than one "${titleOf(key)}" column. Keep one.`,
    ),
    ...unknown.map(
      (cell) => `The column "${masked(cell)}" is not known. Correct its heading, or remove it.`,
    ),
  ];
}

function unitNamedIn(heading: string): 'dollars' | 'cents' | undefined {
  if (/dollar|\$/i.test(heading)) return 'dollars';
  return /cents|¢/i.test(heading) ? 'cents' : undefined;
}

function headerOf<Key extends string>(
  line: number,
  cells: string[],
  headings: Headings<Key>,
): Header<Key> {
  const keys = cells.map((cell) => headings.keyOf(cell));
  const found = new Set(keys.flatMap((key) => key ?? []));
  const width = cells.filter((cell) => !isBlank(cell)).length;
  const hasNoOthers = width === headings.columns.length;
  const vagueKeyOf = (cell: string): Key | undefined =>
    headings.columns.find(([, column]) => column.vagueHeading?.test(plainHeading(cell)))?.[0];
  // A less certain heading counts only for a column that no other heading names.
  for (const [index, cell] of cells.entries()) {
    if (keys[index] !== undefined) continue;
    const key = headings.keyOfHalf(cell) ?? (hasNoOthers ? vagueKeyOf(cell) : undefined);
    if (key !== undefined && !found.has(key)) keys[index] = key;
  }
  for (const key of keys) if (key !== undefined) found.add(key);
  const absent = (wanted: Key[]): Key[] => wanted.filter((key) => !found.has(key));
  const missing = absent(headings.required);
  const implied = absent(headings.withImpliedValue);
  if (width > headings.required.length) missing.push(...implied.splice(0));
  return { line, cells, keys, found, missing, implied };
}

/**
 * Joins a header of two rows. An upper cell is either a whole heading, or a prefix for the cells
 * below it and to its right.
 */
function joinRows<Key extends string>(
  upper: string[],
  lower: string[],
  headings: Headings<Key>,
): string[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const [top = '', bottom = ''] = [upper[index], lower[index]];
    if (!isBlank(top)) group = top;
    if (isBlank(bottom)) return top;
    const joined = `${group} ${bottom}`;
    return headings.keyOf(joined) === undefined ? bottom : joined;
  });
}
