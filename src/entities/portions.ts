import type { Sql } from '../database/connection.js';
import type { SqlValues } from '../database/named-values.js';
import type { SqlValue } from '../database/round-trip.js';
import { Transaction } from '../database/transaction.js';

/**
 * The size of a portion, measured as JSON. A limit on the number of rows is not enough for results,
 * answers, facts and journals, since a few hundred of the largest would fill the heap.
 */
export const PORTION_BYTES = 4 * 2 ** 20;

interface PortionOptions {
  /** The column that identifies a row, if the caller needs to know which rows did not fit. */
  key?: string;
  maxBytes?: number;
  /** Whether the first row comes even if it is too large by itself. */
  bringsFirst?: boolean;
}

/** A row that did not fit in its portion, and can be read by itself. */
export class Unread<Row> {
  constructor(
    readonly bytes: number,
    readonly read: () => Promise<Row | undefined>,
  ) {}
}

/**
 * Returns every row's key and size, in the statement's order, but the rows only until the portion is full.
 */
export async function readPortion<Row, Key = number>(
  sql: Sql,
  statement: string,
  values: SqlValues,
  { key, maxBytes = PORTION_BYTES, bringsFirst = false }: PortionOptions = {},
): Promise<{ key: Key; bytes: number; row: Row | undefined }[]> {
  // Rows are measured as JSON, because their size on disk is compressed. `offset 0` makes
  // PostgreSQL compute each value once. `row_bytes` is selected again last, because `brought.*` is
  // null for a row that is left out, and the driver keeps the later of two columns with one name.
  const rows = await sql.query<{ rowKey: Key; rowBytes: number; isBrought: boolean | null }>(
    `select ${key ? `placed.${key}` : 'null'} as row_key, brought.*, placed.row_bytes
     from (
       select *, sum(row_bytes) over (rows unbounded preceding)
                   <= ${bringsFirst ? `greatest(${maxBytes}, row_bytes)` : maxBytes} as is_brought
       from (select *, octet_length(row_to_json(found)::text) as row_bytes
             from (${statement} offset 0) as found offset 0) as measured
     ) as placed left join lateral (select placed.* where is_brought offset 0) as brought on true`,
    values,
  );
  return rows.map(({ rowKey, rowBytes, isBrought, ...row }) => ({
    key: rowKey,
    bytes: rowBytes,
    row: isBrought ? (row as Row) : undefined,
  }));
}

/** Runs a statement that gives one row for each key in `$1`. Rows beyond the portion are left `Unread`. */
export async function readByKeys<Row, Key extends number | string = number>(
  sql: Sql,
  statement: string,
  [keys, ...values]: [Key[], ...SqlValue[]],
  options?: PortionOptions,
): Promise<Map<Key, Row | Unread<Row>>> {
  const readAlone = (key: Key) => async (): Promise<Row | undefined> =>
    (await sql.query<Row>(statement, [[key], ...values]))[0];
  const portion = await readPortion<Row, Key>(sql, statement, [keys, ...values], {
    key: 'id',
    ...options,
  });
  return new Map(
    portion.map(({ key, bytes, row }) => [key, row ?? new Unread(bytes, readAlone(key))]),
  );
}

export async function rowOf<Row>(found: Row | Unread<Row> | undefined): Promise<Row | undefined> {
  return found instanceof Unread ? found.read() : found;
}

export class BatchTooLarge extends Error {}

class BatchSize {
  items = 1;
}

/** Notes how many items the transaction works on. The caller must retry smaller parts if a batch fails. */
export function noteBatchSize(tx: Transaction, items: number): void {
  tx.own(BatchSize).items = items;
}

/**
 * Reads rows that are all needed at once. If they exceed a portion, a batch of several items fails
 * so that its caller splits it. A single item reads all that it needs.
 */
export async function readForBatch<Row>(
  sql: Sql,
  statement: string,
  values: SqlValues,
): Promise<Row[]> {
  const isBatch = sql instanceof Transaction && sql.own(BatchSize).items > 1;
  if (!isBatch) return sql.query(statement, values);
  return (await readPortion<Row>(sql, statement, values)).map(({ row }) => {
    if (!row) throw new BatchTooLarge('The batch needs more rows than fit in memory at once.');
    return row;
  });
}
