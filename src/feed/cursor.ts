import type { Sql } from '../database/connection.js';
import { Refusal } from '../errors/errors.js';
import { badInput } from '../input/checks.js';

/** A place in the feed: just after the event with this id, in the entry at this position. */
export interface Cursor {
  position: number;
  id: number;
}

/** The place after everything up to and including a position. */
export function cursorAfter(position: number): Cursor {
  return { position: position + 1, id: 0 };
}

export function isAfter(a: Cursor, b: Cursor): boolean {
  return a.position === b.position ? a.id > b.id : a.position > b.position;
}

/** Positions are given out again once the database has lost commits, so a cursor names its era. */
export function formatCursor({ position, id }: Cursor, era: string): string {
  return `${position}-${id}-${era}`;
}

/**
 * Accepts a cursor only if the feed up to it is still as it was when the cursor was given out. Any
 * other cursor would silently skip events. `end` is the feed's last position now.
 */
export async function readCursor(sql: Sql, text: string, end: number): Promise<Cursor> {
  const unknown = (): Refusal =>
    badInput('after', 'is not a cursor of this feed; start again from feedCursor');
  const match = /^(\d{1,15})-(\d{1,16})(?:-([0-9a-f]{12}))?$/.exec(text);
  if (!match) throw unknown();
  const [, position, id, eraId = ''] = match;
  const cursor = { position: Number(position), id: Number(id) };
  const [era] = await sql.query<{ lastPosition: number | null }>(
    'select last_position from aq.eras where id = $1',
    [eraId],
  );
  if (era && !isAfter(cursor, cursorAfter(era.lastPosition ?? end))) return cursor;
  // Two kinds of cursor were never given out, so they are invalid and not stale: one past the end
  // of the current era, and one with no era if the feed was empty when eras were introduced.
  if (era?.lastPosition === null || (eraId === '' && era?.lastPosition === 0)) throw unknown();
  throw new Refusal(
    'STALE_CURSOR',
    'The database has gone back to before this cursor. Read feedCursor, query afresh, and subscribe again.',
  );
}
