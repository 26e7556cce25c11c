import DataLoader from 'dataloader';
import type { Sql } from './connection.js';
import type { Transaction } from './transaction.js';

type ReadMany<Value> = (sql: Sql, ids: number[]) => Promise<Map<number, Value>>;

class Loaders extends Map<unknown, DataLoader<number, unknown>> {
  constructor() {
    super();
  }
}

/**
 * Reads one row for code that deals with one thing at a time. Where a transaction runs that code for
 * many things at once, their reads share one statement.
 */
export function readTogether<Value>(
  tx: Transaction,
  readMany: ReadMany<Value>,
  id: number,
): Promise<Value | undefined> {
  const loaders = tx.own(Loaders);
  const readAll = async (ids: readonly number[]): Promise<unknown[]> => {
    const found = await readMany(tx, [...new Set(ids)]);
    return ids.map((each) => found.get(each));
  };
  const loader = loaders.get(readMany) ?? new DataLoader(readAll, { cache: false });
  loaders.set(readMany, loader);
  return loader.load(id) as Promise<Value | undefined>;
}
