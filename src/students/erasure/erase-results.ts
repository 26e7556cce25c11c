import { declineReasonIn } from '../../assessments/decline.js';
import type { Transaction } from '../../database/transaction.js';
import { onlyAmounts } from '../../policies/amounts.js';
import type { JsonObject } from '../../values/json.js';

/** A policy's own reason may quote the student's answers. */
const DECLINED = 'The application was declined. The reason was erased.';

/**
 * Cuts each result down to its amounts, what the school could see, and whether it declined. The record
 * of award changes reads its awards from these rows, so it stays in step with them.
 */
export async function eraseResults(tx: Transaction, applicationIds: number[]): Promise<void> {
  const assessments = await tx.query<{
    id: number;
    result: JsonObject;
    schoolFields: string[] | null;
  }>(
    `select id, result,
            (select school_fields from aq.policies where program_year = inputs #>> '{offering,programYear}')
     from aq.student_assessments where application_id = any($1) and result is not null`,
    [applicationIds],
  );
  for (const { id, result, schoolFields } of assessments) {
    const kept = {
      ...onlyAmounts(result),
      ...Object.fromEntries(
        Object.entries(result).filter(([name]) => schoolFields?.includes(name)),
      ),
      ...(declineReasonIn(result) !== null && { declineReason: DECLINED }),
    };
    tx.send('update aq.student_assessments set result = $2 where id = $1', [
      id,
      JSON.stringify(kept),
    ]);
  }
}
