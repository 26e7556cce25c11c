import type { Sql } from '../database/connection.js';

/** Few enough that one statement ends far within its time limit. */
export const ENTRIES_PER_STATEMENT = 5_000;

export interface Numbered {
  last: number;
  /** The ids of the first and the last entry that are still unnumbered, if any are. */
  firstLeft: number | null;
  lastLeft: number | null;
}

/** Gives positions to the oldest entries that have none, as many as one statement may. */
export async function numberEntries(sql: Sql): Promise<Numbered> {
  const [numbered] = await sql.query<Numbered>('select * from aq.sequence_feed($1)', [
    ENTRIES_PER_STATEMENT,
  ]);
  return numbered as Numbered;
}

/**
 * Numbers every entry that committed before the call, and returns the last position. Each statement
 * commits by itself, so an interruption loses little work.
 */
export async function sequenceFeed(sql: Sql): Promise<number> {
  let lastOwed: number | null = null;
  for (;;) {
    const { last, firstLeft, lastLeft } = await numberEntries(sql);
    // Entries that commit meanwhile are left to the next call, or this one might never end.
    lastOwed ??= lastLeft;
    if (firstLeft === null || firstLeft > (lastOwed ?? 0)) return last;
  }
}
