import type { Transaction } from '../../database/transaction.js';

// Under yearly limits, a wrap-up also needs the student's year and the applications behind its own.
const YEAR_IS_HELD = `exists (
  select from aq.applications as application, aq.student_years as year
  where application.id = assessment.application_id and year.student = application.student
    and year.program_year = (select program_year from aq.offerings where id = offering_id)
    and (
      not exists (select from aq.student_years
                  where student = year.student and program_year = year.program_year
                  for no key update skip locked)
      or exists (
        select from unnest(places[array_position(places, application.id) + 1:]) as behind
        where not exists (select from aq.applications where id = behind for no key update skip locked))
    )
)`;

/** The assessments that need a row which another transaction holds. It does not wait. */
export async function findHeldAssessments(tx: Transaction, ids: number[]): Promise<Set<number>> {
  const held = await tx.probe<{ id: number }>(
    `select id from aq.student_assessments as assessment
     where id = any($1) and not (
       exists (select from aq.applications where id = assessment.application_id
               for no key update skip locked)
       and exists (select from aq.student_assessments where id = assessment.id
                   for no key update skip locked)
       and not ${YEAR_IS_HELD}
     )`,
    [ids],
  );
  return new Set(held.map(({ id }) => id));
}
