import { declineReasonIn } from '../../assessments/decline.js';
import { RESULTS } from '../../assessments/standing-award.js';
import type { Transaction } from '../../database/transaction.js';
import { readByKeys, rowOf } from '../../entities/portions.js';
import { withoutPersonalValues } from '../../policies/amounts.js';
import type { JsonObject } from '../../values/json.js';

/** A policy's own reason may quote the student's answers. */
const DECLINED = 'The application was declined. The reason was erased.';

/**
 * Cuts each result down to its amounts, what the school could see, and whether it declined. The record
 * of award changes reads its awards from these rows, so it stays in step with them.
 */
export async function eraseResults(tx: Transaction, applicationIds: number[]): Promise<void> {
  // The schema is the one that checked the result or, if there was none, the year's present one.
  const assessments = await tx.query<{
    id: number;
    resultSchema: JsonObject | null;
    schoolFields: string[] | null;
  }>(
    `select id, policy.school_fields,
            coalesce(release.result_schema, policy.result_schema) as result_schema
     from aq.student_assessments
     left join aq.policies as policy on policy.program_year = inputs #>> '{offering,programYear}'
     left join lateral (
       select result_schema from aq.policy_releases
       where program_year = policy.program_year and created_on <= student_assessment_status_updated_on
       order by version desc limit 1
     ) as release on true
     where application_id = any($1) and result is not null`,
    [applicationIds],
  );
  const results = await readByKeys<{ result: JsonObject }>(tx, RESULTS, [
    assessments.map(({ id }) => id),
  ]);
  for (const { id, resultSchema, schoolFields } of assessments) {
    const { result = {} } = (await rowOf(results.get(id))) ?? {};
    const kept = {
      ...withoutPersonalValues(result, resultSchema, schoolFields ?? []),
      ...(declineReasonIn(result) !== null && { declineReason: DECLINED }),
    };
    tx.send('update aq.student_assessments set result = $2 where id = $1', [
      id,
      JSON.stringify(kept),
    ]);
  }
}
