import { Refusal } from '../errors/errors.js';
import { refuseChangingNumbers } from '../input/exact-numbers.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';
import type { Entries } from './import-kind.js';
import { isBlank, readText, type Fault } from './table/cells.js';
import { dateReaderFor } from './table/dates.js';
import { readTable } from './table/read-table.js';
import { forEachInTurns } from './table/size.js';
import type { Column, Layout, Place, Row } from './table/table.js';

/**
 * Unwraps what was read from a cell. A fault is noted as an error, and the row's entry is then
 * dropped, so the caller can treat the result as a value.
 */
export type Take = <Value>(read: Value) => Exclude<Value, Fault>;

/**
 * Reads a table, and makes an entry of each row. `readerFor` sees all the rows first, since one row
 * can settle how another is read.
 */
export async function readEntries<Key extends string, Entry>(
  content: string,
  layout: Layout<Key>,
  readerFor: (rows: Row<Key>[]) => (cells: Record<Key, string>, take: Take) => Entry,
): Promise<Entries<Entry>> {
  const { rows, errors, warnings } = await readTable(content, layout);
  const read = readerFor(rows);
  const entries: (Entry & Place)[] = [];
  await forEachInTurns(rows, ({ cells, ...place }) => {
    const errorsBefore = errors.length;
    const entry = read(cells, <Value>(value: Value) => {
      if (isFault(value)) errors.push({ ...place, message: value.fault });
      return value as Exclude<Value, Fault>;
    });
    if (errors.length === errorsBefore) entries.push({ ...entry, ...place });
  });
  return { entries, errors, warnings };
}

function isFault(value: unknown): value is Fault {
  return typeof value === 'object' && value !== null && 'fault' in value;
}

export function ifFilled<Value>(
  written: string,
  read: (written: string) => Value,
): Value | undefined {
  return isBlank(written) ? undefined : read(written);
}

/** The value is wrapped, so that JSON with a "fault" key cannot be mistaken for a `Fault`. */
export function readJson(name: string, written: string): { value: Json } | Fault {
  const text = readText(name, written);
  if (typeof text !== 'string') return text;
  try {
    refuseChangingNumbers(Buffer.from(text));
    return { value: JSON.parse(text) as Json };
  } catch (error) {
    // The parser's own message quotes the text.
    return { fault: error instanceof Refusal ? error.message : `The ${name} must be valid JSON.` };
  }
}

export function readJsonObject(name: string, written: string): { value: JsonObject } | Fault {
  const read = readJson(name, written);
  if ('fault' in read) return read;
  return isJsonObject(read.value)
    ? { value: read.value }
    : { fault: `The ${name} must be a JSON object, in braces.` };
}

/** One reader for the dates in these columns, so that any of them can prove the order of day and month. */
export function datesIn<Key extends string>(
  rows: Row<Key>[],
  keys: Key[],
): ReturnType<typeof dateReaderFor> {
  return dateReaderFor(
    rows.flatMap(({ line, sheet, cells }) =>
      keys.map((key) => ({ line, sheet, text: cells[key] })),
    ),
  );
}

export const NAME_COLUMN: Column = {
  title: 'Name',
  otherHeadings: /^(?:(?:students?|full)name|nom(?:complet)?)$/,
  isOptional: true,
};
