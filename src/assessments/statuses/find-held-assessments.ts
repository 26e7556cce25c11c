import type { Transaction } from '../../database/transaction.js';

/** The assessments whose own row or application's row another transaction holds. It does not wait. */
export async function findHeldAssessments(tx: Transaction, ids: number[]): Promise<Set<number>> {
  const held = await tx.query<{ id: number }>(
    `select id from aq.student_assessments as assessment
     where id = any($1) and not (
       exists (select from aq.applications where id = assessment.application_id
               for no key update skip locked)
       and exists (select from aq.student_assessments where id = assessment.id
                   for no key update skip locked)
     )`,
    [ids],
  );
  return new Set(held.map(({ id }) => id));
}
