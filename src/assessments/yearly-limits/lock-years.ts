import type { Transaction } from '../../database/transaction.js';
import { lockStudents } from '../statuses/lock-students.js';
import {
  inLimitedYears,
  readYears,
  type ApplicationInYear,
  type YearsByApplication,
} from './read-years.js';
import type { StudentYear } from './student-year.js';

const WHICH = {
  applications: 'application.id = any($1)',
  offerings: 'offering_id = any($1)',
  assessments: `application.id = any(array(select application_id from aq.student_assessments where id = any($1)))`,
};

/**
 * Whatever changes or removes an award calls this before it locks any application. For those of the
 * applications that are under yearly limits, it locks their students and reads those years.
 */
export async function lockYearsOf(
  tx: Transaction,
  kind: keyof typeof WHICH,
  ids: number[],
): Promise<YearsByApplication> {
  if (ids.length === 0) return new Map();
  const inYears = inLimitedYears(WHICH[kind]);
  const [, limited] = await Promise.all([
    lockStudents(tx, `array(select student_id from (${inYears}) as limited)`, [ids]),
    tx.query<ApplicationInYear>(inYears, [ids]),
  ]);
  const years = await readYears(tx, limited, kind === 'assessments');
  if (years.size > 0) {
    // Those behind may need an assessment. They are locked in one go, to keep to the order of ids.
    const behind = [...years].flatMap(([id, year]) => year.applicationsBehind(id));
    tx.send(
      `select from aq.applications
       where id = any($2::bigint[] || array(select id from aq.applications as application where ${WHICH[kind]}))
       order by id for no key update`,
      [ids, behind],
    );
  }
  return years;
}

export function savePlaces(tx: Transaction, years: Set<StudentYear>): void {
  for (const { key, places } of years) {
    tx.send(
      `insert into aq.student_years as year (student_id, program_year, places) values ($1, $2, $3)
       on conflict (student_id, program_year) do update set places = $3 where year.places <> $3`,
      [key.studentId, key.programYear, places],
    );
  }
}
