import type { Ownership } from '../auth/reach.js';
import type { Sql } from '../database/connection.js';
import type { Cursor } from './cursor.js';
import type { Stream, StreamRows } from './streams.js';

export const PAGE_SIZE = 500;

export type FeedEvent<S extends Stream = Stream> = StreamRows[S] & Cursor;

/** Whose events a subscriber gets. */
export type Scope =
  | { kind: 'everything' }
  | { kind: 'application'; id: number }
  | { kind: 'own'; student: string | undefined; locations: readonly string[] };

const COLUMNS: Record<Stream, string> = {
  assessment_events: `event.id, application_id, assessment_id, at, from_status as "from",
                      to_status as "to", actor, node, reason`,
  application_events: 'event.id, application_id',
  notifications: 'event.id, application_id, assessment_id, kind, message, created_on, read_on',
};

/** One page of a stream, from the cursor up to and including a position. It walks the feed. */
export function readEvents<S extends Stream>(
  sql: Sql,
  stream: S,
  after: Cursor,
  lastPosition: number,
  own?: { student: string | undefined; locations: readonly string[] },
): Promise<(FeedEvent<S> & Ownership)[]> {
  // Nested loops keep the order of both subqueries; `offset 0` keeps the planner to them.
  return sql.query(
    `select entry.position, ${COLUMNS[stream]}, owner.*
     from (
       select id, position from aq.feed
       where position between $1 and $3 and stream = '${stream}' order by position offset 0
     ) as entry, lateral (
       select * from aq.${stream}
       where id > case when position = $1 then greatest($2, entry.id << 20) else entry.id << 20 end
         and id < (entry.id + 1) << 20
       order by id offset 0
     ) as event, lateral (
       select student, location_code from aq.applications where id = application_id offset 0
     ) as owner
     where $5::text[] is null or owner.student = $4 or owner.location_code = any($5)
     limit ${PAGE_SIZE}`,
    [after.position, after.id, lastPosition, own?.student ?? null, own?.locations ?? null],
  );
}

/** The same for one application or one student, at a cost that follows their own events alone. */
export function readFewEvents<S extends Stream>(
  sql: Sql,
  stream: S,
  after: Cursor,
  lastPosition: number,
  whose: number | string,
): Promise<FeedEvent<S>[]> {
  const ofStudent =
    stream === 'notifications'
      ? 'student = $4'
      : 'application_id = any(array(select id from aq.applications where student = $4))';
  return sql.query(
    `select entry.position, ${COLUMNS[stream]}
     from aq.${stream} as event, lateral (
       select position from aq.feed where id = event.id >> 20 offset 0
     ) as entry
     where ${typeof whose === 'number' ? 'application_id = $4' : ofStudent}
       and (position, event.id) > ($1, $2) and position <= $3
     order by position, event.id limit ${PAGE_SIZE}`,
    [after.position, after.id, lastPosition, whose],
  );
}
