import { badInput } from '../checks.js';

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

export function formatCursor({ position, id }: Cursor): string {
  return `${position}-${id}`;
}

/** A cursor beyond the end, as after a restore from backup, would silently skip events. */
export function parseCursor(text: string, lastPosition: number): Cursor {
  const match = /^(\d{1,15})-(\d{1,16})$/.exec(text);
  const cursor = match && { position: Number(match[1]), id: Number(match[2]) };
  if (!cursor || isAfter(cursor, cursorAfter(lastPosition))) {
    throw badInput('after', 'is not a cursor of this feed; start again from feedCursor');
  }
  return cursor;
}
