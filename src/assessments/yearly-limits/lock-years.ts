import type { Transaction } from '../../database/transaction.js';
import {
  inLimitedYears,
  readYears,
  type ApplicationInYear,
  type YearsByApplication,
} from './read-years.js';
import type { StudentYear, YearKey } from './student-year.js';

const WHICH = {
  applications: 'application.id = any($1)',
  offerings: 'offering_id = any($1)',
  assessments: `application.id = any(array(select application_id from aq.student_assessments where id = any($1)))`,
};

/** SQL that locks the row of each year in `source`, and first makes it if there is none. */
function lockEach(source: string): string {
  return `insert into aq.student_years as year (student, program_year)
          select distinct student, program_year from ${source} order by 1, 2
          on conflict (student, program_year) do update set places = year.places where false`;
}

// The students were read before any lock was taken. If one has been erased since, the row that was made
// for their year must not be kept, so the transaction runs again.
const SAME_STUDENTS = `
  select aq.require(student = was, '40001', 'erased meanwhile')
  from unnest($1::bigint[], $2::text[]) as seen (application, was), lateral (
    select student from aq.applications where id = application offset 0
  ) as now`;

/** Keeps others from adding to the years, or changing their awards, until the transaction ends. */
export function lockYears(tx: Transaction, years: YearKey[]): void {
  tx.send(lockEach('unnest($1::text[], $2::text[]) as asked (student, program_year)'), [
    years.map(({ student }) => student),
    years.map(({ programYear }) => programYear),
  ]);
}

/**
 * Whatever changes or removes an award calls this before it locks any application. For those of the
 * applications that are under yearly limits, it locks and reads their students' years.
 */
export async function lockYearsOf(
  tx: Transaction,
  kind: keyof typeof WHICH,
  ids: number[],
): Promise<YearsByApplication> {
  if (ids.length === 0) return new Map();
  const limited = await tx.query<ApplicationInYear>(
    `with limited as materialized (${inLimitedYears(WHICH[kind])}), locked as (${lockEach('limited')})
     select * from limited`,
    [ids],
  );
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
    tx.send(SAME_STUDENTS, [limited.map(({ id }) => id), limited.map(({ student }) => student)]);
  }
  return years;
}

export function savePlaces(tx: Transaction, years: Set<StudentYear>): void {
  for (const { key, places } of years) {
    tx.send(
      'update aq.student_years set places = $3 where student = $1 and program_year = $2 and places <> $3',
      [key.student, key.programYear, places],
    );
  }
}
