import { Application } from '../../entities/application.js';
import { findOverlaps, type Overlap } from '../../students/overlaps.js';
import { findSameSin } from '../../students/sin-review.js';
import { STUDENT_COLUMNS, type Student } from '../../students/student.js';
import { groupBy } from '../../values/group-by.js';
import type { JsonObject } from '../../values/json.js';
import { inPortions, type Lookup } from './reader.js';

/** The id of a student who has been merged finds the student into whom they were merged. */
export const studentById: Lookup<Student> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const rows = await sql.query<Student & { askedId: number }>(
      `select asked.id as asked_id, ${STUDENT_COLUMNS}
       from (select id, coalesce(merged_into, id) as present_id from aq.students where id = any($1)) as asked
       join aq.students as student on student.id = present_id where erased_on is null`,
      [ids],
    );
    return new Map(rows.map(({ askedId, ...student }) => [askedId, student]));
  },
};

/** Newest first. */
export const applicationsOfStudent: Lookup<Application[]> = {
  keyedBy: 'other',
  async fetch({ em }, ids) {
    const applications = await em.find(
      Application,
      { studentId: ids },
      { orderBy: { id: 'desc' } },
    );
    return groupBy(applications, ({ studentId }) => studentId ?? 0);
  },
};

export const overlapsOfStudent: Lookup<Overlap[]> = {
  keyedBy: 'other',
  fetch: ({ sql }, ids) => findOverlaps(sql, ids),
};

/** The facts that apply in every year come first, and then each year's own. */
export const factsOfStudent = inPortions<{
  scopes: { programYear: string | null; facts: JsonObject }[];
}>(
  'other',
  `select id, (
     select json_agg(scope order by "programYear" nulls first)
     from (select null as "programYear", student.facts
           union all select program_year, facts from aq.student_years where student_id = student.id) as scope
   ) as scopes
   from aq.students as student where id = any($1)`,
);

export const sameSinAsStudent: Lookup<Student[]> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const found = new Map<number, Student[]>();
    for (const id of ids) found.set(id, await findSameSin(sql, id));
    return found;
  },
};
