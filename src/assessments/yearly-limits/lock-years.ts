import type { Transaction } from '../../database/transaction.js';
import { lockStudents } from '../statuses/lock-students.js';
import { CHOSEN_BY, inLimitedYears, readYearsOf, type YearsByApplication } from './read-years.js';
import type { StudentYear } from './student-year.js';

/**
 * Call this before locking any application, in order to remove or import an award. For the applications that
 * are under yearly limits, it locks their students, reads the order of their awards of the year, and then
 * locks the applications and those behind them.
 */
export async function lockYearsOf(
  tx: Transaction,
  kind: 'applications' | 'offerings',
  ids: number[],
): Promise<YearsByApplication> {
  if (ids.length === 0) return new Map();
  const students = `array(select student_id from (${inLimitedYears(CHOSEN_BY[kind])}) as limited)`;
  const [, years] = await Promise.all([
    lockStudents(tx, students, { ids }),
    readYearsOf(tx, ids, kind, false),
  ]);
  if (years.size > 0) {
    // The applications behind may need an assessment. One statement locks them all, so that the locks are
    // taken in order of id.
    const behindIds = [...years].flatMap(([id, year]) => year.applicationsBehind(id));
    tx.send(
      `select from aq.applications
       where id = any($behindIds::bigint[] || array(select id from aq.applications as application where ${CHOSEN_BY[kind]}))
       order by id for no key update`,
      { ids, behindIds },
    );
  }
  return years;
}

const SAVE_PLACES = `
  insert into aq.student_years (student_id, program_year, places)
  select * from json_to_recordset($1) as given ("studentId" bigint, "programYear" text, places bigint[])
  on conflict (student_id, program_year) do update set places = excluded.places`;

export function savePlaces(tx: Transaction, years: Set<StudentYear>): void {
  const changed = [...years].filter((year) => year.hasUnsavedPlaces);
  if (changed.length > 0)
    tx.send(SAVE_PLACES, [JSON.stringify(changed.map(({ key, places }) => ({ ...key, places })))]);
}
