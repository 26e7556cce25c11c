import type { Ownership, Reach } from '../auth/reach.js';
import type { Sql } from '../database/connection.js';
import type { Cursor } from './cursor.js';
import type { Stream, StreamRows } from './streams.js';

export const PAGE_SIZE = 500;

export type FeedEvent<S extends Stream = Stream> = StreamRows[S] &
  Cursor &
  Required<Omit<Ownership, 'signIns'>>;

/** Whose events a subscriber gets: all within its reach, or only those of one application there. */
export interface Scope {
  reach: Reach;
  applicationId?: number;
}

/** Whose events are wanted. A read may skip any event that belongs to none of these. */
export interface Owners {
  applicationIds: number[];
  students: string[];
  locations: string[];
}

/** Undefined if a scope takes everyone's events. */
export function ownersIn(scopes: Iterable<Scope>): Owners | undefined {
  const owners: Owners = { applicationIds: [], students: [], locations: [] };
  for (const { reach, applicationId } of scopes) {
    if (applicationId !== undefined) owners.applicationIds.push(applicationId);
    else if (reach === 'everything') return undefined;
    else {
      owners.locations.push(...reach.locations);
      if (reach.student !== undefined) owners.students.push(reach.student);
    }
  }
  return owners;
}

const OWNER = `lateral (
  select student, sign_ins, location_code from aq.applications where id = application_id offset 0
) as owner`;

const SCHOOL = 'lateral (select null::text as student, event.location_code) as owner';

// The students' applications are found once, so skipping an event usually needs no lookup.
const OF_OWNERS = `application_id = any($6)
  or application_id in (select id from aq.applications where student = any($4))
  or $5 <> '{}' and (select location_code from aq.applications where id = application_id) = any($5)`;

/** News belongs to no student or application. $4 and $6 appear only so that PostgreSQL learns their types. */
const NEWS_OF_OWNERS =
  'location_code = any($5) or null = any($4::text[]) or null = any($6::bigint[])';

function ofAssessment(column: string, id: string): string {
  return `(select ${column} from aq.student_assessments where id = ${id})`;
}

const OFFERING_ID = '(select offering_id from aq.applications where id = application_id)';
const PROGRAM_YEAR = `(select program_year from aq.offerings where id = ${OFFERING_ID})`;

/** Which entries of the record of awards to read. An entry must match everything that is given. */
export interface ChangeFilter {
  kinds: string[];
  programYear?: string | null | undefined;
  since?: Date | null | undefined;
  before?: Date | null | undefined;
}

const MATCHES_FILTER = `kind = any($8) and ($9::text is null or ${PROGRAM_YEAR} = $9)
  and at >= coalesce($10::timestamptz, '-infinity') and at < coalesce($11::timestamptz, 'infinity')`;

const COLUMNS: Record<Stream, string> = {
  assessment_events: `event.id, application_id, assessment_id, at, from_status as "from",
                      to_status as "to", actor, node, reason`,
  application_events: 'event.id, application_id',
  award_changes: `event.id, application_id, kind, at, application_status, after_id as assessment_id,
                  ${ofAssessment('trigger', 'after_id')} as trigger,
                  event.cause, event.standing, ${OFFERING_ID} as offering_id, ${PROGRAM_YEAR} as program_year,
                  (select old_number from aq.applications where id = application_id),
                  ${ofAssessment('policy_version', 'before_id')} as version_before,
                  ${ofAssessment('policy_version', 'after_id')} as version_after, before_id`,
  news: 'event.id, kind, about_id, at',
  task_events: 'event.id, application_id, task_id, audience, change',
  notifications: 'event.id, application_id, assessment_id, kind, message, created_on, read_on',
};

/**
 * Reads one page of a stream, from the cursor up to and including `lastPosition`. With a filter and
 * `backFromId` it reads backwards, starting just before that event of the last position.
 */
export function readEvents<S extends Stream>(
  sql: Sql,
  stream: S,
  after: Cursor,
  lastPosition: number,
  owners?: Owners,
  count = PAGE_SIZE,
  filter?: ChangeFilter,
  backFromId?: number,
): Promise<FeedEvent<S>[]> {
  const { students = null, locations = null, applicationIds = null } = owners ?? {};
  const values = [
    after.position,
    after.id,
    lastPosition,
    students,
    locations,
    applicationIds,
    count,
  ];
  const [direction, beforeStart] =
    backFromId === undefined ? ['', ''] : ['desc', 'and (position < $3 or id < $12)'];
  // No outer `order by` is needed: `offset 0` forces nested loops, which keep both subqueries' order.
  return sql.query(
    `select entry.position, ${COLUMNS[stream]}, owner.*
     from (
       select id, position from aq.feed
       where position between $1 and $3 and stream = '${stream}' order by position ${direction} offset 0
     ) as entry, lateral (
       select * from aq.${stream}
       where id > case when position = $1 then greatest($2, entry.id << 20) else entry.id << 20 end
         and id < (entry.id + 1) << 20 ${filter ? `and ${MATCHES_FILTER}` : ''}
         and ($5::text[] is null or ${stream === 'news' ? NEWS_OF_OWNERS : OF_OWNERS})
       ${beforeStart} order by id ${direction} offset 0
     ) as event, ${stream === 'news' ? SCHOOL : OWNER}
     limit $7`,
    filter
      ? [
          ...values,
          filter.kinds,
          filter.programYear ?? null,
          filter.since ?? null,
          filter.before ?? null,
          ...(backFromId === undefined ? [] : [backFromId]),
        ]
      : values,
  );
}

/**
 * Reads as `readEvents` does for one application or student, at a cost that depends only on their own events.
 */
export function readFewEvents<S extends Stream>(
  sql: Sql,
  stream: S,
  after: Cursor,
  lastPosition: number,
  whose: number | string,
): Promise<FeedEvent<S>[]> {
  const ofStudent =
    stream === 'notifications'
      ? 'event.student = $4'
      : 'application_id = any(array(select id from aq.applications where student = $4))';
  return sql.query(
    `select entry.position, ${COLUMNS[stream]}, owner.*
     from aq.${stream} as event, lateral (
       select position from aq.feed where id = event.id >> 20 offset 0
     ) as entry, ${OWNER}
     where ${typeof whose === 'number' ? 'application_id = $4' : ofStudent}
       and (position, event.id) > ($1, $2) and position <= $3
     order by position, event.id limit ${PAGE_SIZE}`,
    [after.position, after.id, lastPosition, whose],
  );
}
