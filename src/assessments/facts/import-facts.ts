import type { Cause } from '../../auth/cause.js';
import type { Transaction } from '../../database/transaction.js';
import { AssessmentTrigger } from '../../entities/student-assessment.js';
import type { JsonObject } from '../../values/json.js';
import type { CreationCause } from '../create-assessments.js';
import { findReached, reassessReached } from './follow-facts.js';
import { placePolicyFacts } from './scopes.js';
import { readFacts, storeFacts, type ApplicationFacts } from './stored-facts.js';

/**
 * Stores the facts that new applications had in an earlier system. As when a policy sets facts, a fact of the
 * year or the student is added only if it is missing. The student's other applications are then reassessed,
 * except those whose current award was imported.
 */
export async function importFacts(
  tx: Transaction,
  given: { applicationId: number; facts: JsonObject; schema: JsonObject | null }[],
  cause: CreationCause & Cause,
): Promise<void> {
  if (given.length === 0) return;
  const stored = await readFacts(
    tx,
    given.map(({ applicationId }) => applicationId),
  );
  const studentIds = [...stored.values()].map(({ studentId }) => studentId ?? 0);
  const reached = await findReached(tx, studentIds, () => {
    for (const { applicationId, facts, schema } of given) {
      const place = stored.get(applicationId) as ApplicationFacts;
      storeFacts(tx, place, placePolicyFacts(schema, place.facts, {}, facts));
    }
  });
  const ours = await tx.query<{ applicationId: number }>(
    'select application_id from aq.student_assessments where id = any($1) and trigger <> $2',
    [reached.map(({ application }) => application.currentAssessmentId), AssessmentTrigger.IMPORTED],
  );
  const outdated = new Set(ours.map(({ applicationId }) => applicationId));
  await reassessReached(
    tx,
    reached.filter(({ application }) => outdated.has(application.id)),
    'newFacts',
    cause,
  );
}
