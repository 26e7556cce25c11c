import { IS_ACCEPTED } from '../assessments/standing-award.js';
import type { Actor } from '../auth/caller.js';
import type { Sql } from '../database/connection.js';
import { groupBy } from '../values/group-by.js';
import { readStudents, type Student } from './student.js';

/**
 * SQL for the days that an application's award is for. A standing that ends the studies early
 * frees those after it.
 */
function termOf(application: string): string {
  return `(
    select daterange(study_start_date, greatest(study_start_date,
                     least(study_end_date, (${application}.standing ->> 'endDate')::date)), '[]') as days,
           coalesce((select allows_overlap from aq.policies where program_year = offerings.program_year), false)
             as allows_overlap
    from aq.offerings where id = ${application}.offering_id offset 0)`;
}

/**
 * SQL for the student's other accepted awards that are for any of the same days as the row `application`. Two
 * awards for one offering, which a merge can bring together, count even if the year allows overlaps.
 */
export const OVERLAPPING = `
  select other.id, other.student
  from (select * from aq.applications
        where student_id = application.student_id and id <> application.id and ${IS_ACCEPTED} offset 0) as other,
       lateral ${termOf('other')} as theirs, lateral ${termOf('application')} as own
  where own.days && theirs.days
    and (other.offering_id = application.offering_id or not (own.allows_overlap and theirs.allows_overlap))
    and not coalesce(other.id = any(application.allowed_overlaps) or application.id = any(other.allowed_overlaps), false)`;

export interface Overlap {
  firstId: number;
  secondId: number;
}

/** Pairs of a student's accepted awards for the same days, which the ministry has not allowed. */
export async function findOverlaps(
  sql: Sql,
  studentIds: number[],
): Promise<Map<number, Overlap[]>> {
  const rows = await sql.query<Overlap & { studentId: number }>(
    `select student_id, application.id as first_id, other.id as second_id
     from aq.applications as application, lateral (${OVERLAPPING}) as other
     where student_id = any($1) and ${IS_ACCEPTED} and application.id < other.id order by 2, 3`,
    [studentIds],
  );
  return groupBy(rows, ({ studentId }) => studentId);
}

/**
 * The students who need a decision, because of their SIN or of awards that overlap. It leaves out the reader.
 */
export function findStudentsToReview(
  sql: Sql,
  reader: Actor,
  afterId: number,
  count: number,
): Promise<Student[]> {
  const ids = `array(
    (select id from aq.students where sin_review is not null and id > $1)
    union
    (select student_id from (
       select student_id from aq.applications where student_id > $1 and ${IS_ACCEPTED}
       group by student_id having count(*) > 1 order by student_id
     ) as several
     where (select true from aq.applications as application, lateral (${OVERLAPPING}) as other
            where student_id = several.student_id and ${IS_ACCEPTED} limit 1)
     limit $2 + 1)
    except select student_id from aq.sign_ins where subject = $3
    order by 1 limit $2)`;
  return readStudents(sql, ids, [afterId, count, reader.subject]);
}
