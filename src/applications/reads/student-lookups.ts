import { Application } from '../../entities/application.js';
import { findOverlaps, type Overlap } from '../../students/overlaps.js';
import { findSameSin } from '../../students/sin-review.js';
import { readStudents, type Student } from '../../students/student.js';
import { groupBy } from '../../values/group-by.js';
import type { JsonObject } from '../../values/json.js';
import type { Lookup } from './reader.js';

export const studentById: Lookup<Student> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    return new Map((await readStudents(sql, '$1', [ids])).map((student) => [student.id, student]));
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

/** Those of every year first, and then each year's. */
export const factsOfStudent: Lookup<{ programYear: string | null; facts: JsonObject }[]> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const rows = await sql.query<{ id: number; programYear: string | null; facts: JsonObject }>(
      `select id, null as program_year, facts from aq.students where id = any($1)
       union all select student_id, program_year, facts from aq.student_years where student_id = any($1)
       order by program_year nulls first`,
      [ids],
    );
    return groupBy(rows, ({ id }) => id);
  },
};

export const sameSinAsStudent: Lookup<Student[]> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const found = new Map<number, Student[]>();
    for (const id of ids) found.set(id, await findSameSin(sql, id));
    return found;
  },
};
