import type { Transaction } from '../../database/transaction.js';
import { inLimitedYears } from '../yearly-limits/read-years.js';

// Under yearly limits, a wrap-up also needs the student and the applications behind its own.
const YEAR_IS_LOCKED = `exists (
  select from (${inLimitedYears('application.id = assessment.application_id')}) as limited
  where not exists (select from aq.students where id = student_id for no key update skip locked)
     or exists (
       select from aq.student_years, unnest(places[array_position(places, limited.id) + 1:]) as behind
       where student_id = limited.student_id and program_year = limited.program_year
         and not exists (select from aq.applications where id = behind for no key update skip locked))
)`;

/** Finds, without waiting, the assessments that need a row which another transaction has locked. */
export async function findLockedAssessments(tx: Transaction, ids: number[]): Promise<Set<number>> {
  const locked = await tx.probe<{ id: number }>(
    `select id from aq.student_assessments as assessment
     where id = any($1) and not (
       exists (select from aq.applications where id = assessment.application_id
               for no key update skip locked)
       and exists (select from aq.student_assessments where id = assessment.id
                   for no key update skip locked)
       and not ${YEAR_IS_LOCKED}
     )`,
    [ids],
  );
  return new Set(locked.map(({ id }) => id));
}
