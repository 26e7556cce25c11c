import type { Locking } from '../../database/advisory-lock.js';
import type { Sql } from '../../database/connection.js';
import { Refusal } from '../../errors/errors.js';
import { LIMITS } from '../../input/limits.js';

/** What the checks of a new application need to know of its student's other applications. */
export interface Neighbours {
  /** An id for the new application. None is drawn when the read is unlocked, as in a dry run. */
  newId: number;
  /** The student's live application for the same offering, and the sign-in that submitted it. */
  firstId: number | null;
  firstSubject: string | null;
  /** How many live applications the student has in the year. Null if the year has no shared limits. */
  yearCount: number | null;
}

const NEIGHBOURS = `
  select case when $3 then nextval('aq.applications_id_seq') end as new_id, first.*, (
           select (select count(*) from aq.applications
                   where student_id = sign_in.student_id and application_status <> 'Cancelled'
                     and (select program_year from aq.offerings where id = offering_id) = policies.program_year)
           from aq.policies
           where program_year = (select program_year from aq.offerings where id = offering) and reads_earlier_awards
         ) as year_count
  from unnest($1::text[], $2::bigint[]) as asked (who, offering)
  left join lateral (select student_id from aq.sign_ins where subject = who offset 0) as sign_in on true
  left join lateral (
    select id as first_id, student as first_subject
    from (select subject from aq.sign_ins where student_id = sign_in.student_id offset 0) as own, lateral (
      select id, student, duplicate_number from aq.applications
      where student = subject and offering_id = offering and stage <> 'Cancelled' offset 0
    ) as live
    order by duplicate_number limit 1
  ) as first on true`;

export function readNeighbours(
  sql: Sql,
  subjects: string[],
  offeringIds: number[],
  how: Locking,
): Promise<Neighbours[]> {
  return sql.query(NEIGHBOURS, [subjects, offeringIds, how === 'locked']);
}

export function refuseTooMany(yearCount: number | null): void {
  if ((yearCount ?? 0) < LIMITS.applicationsPerYear) return;
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `A student can have ${LIMITS.applicationsPerYear} live applications in this program year at most.`,
  );
}
