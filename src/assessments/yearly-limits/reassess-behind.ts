import type { Transaction } from '../../database/transaction.js';
import { AssessmentTrigger } from '../../entities/student-assessment.js';
import { whyNotAssessable } from '../assessable.js';
import { createAssessments, type CreationCause } from '../create-assessments.js';
import { lockApplications } from '../statuses/lock-applications.js';
import { ASSESSMENT_MOVES } from '../statuses/moves.js';
import type { YearsByApplication } from './read-years.js';

const CHUNK = 1_000;

/**
 * Gives one assessment to each application behind those whose award has changed or gone. The
 * transaction holds their years, and so those applications too.
 */
export async function reassessThoseBehind(
  tx: Transaction,
  years: YearsByApplication,
  changedIds: number[],
  cause: Pick<CreationCause, 'actor' | 'bulk'>,
): Promise<void> {
  const causedBy = new Map<number, number>();
  for (const changedId of changedIds) {
    for (const id of years.get(changedId)?.applicationsBehind(changedId) ?? []) {
      if (!causedBy.has(id)) causedBy.set(id, changedId);
    }
  }
  for (const ids = [...causedBy.keys()]; ids.length > 0;) {
    const behind = await lockApplications(tx, ids.splice(0, CHUNK));
    // One that is under way for the same reason will be checked against this change at wrap-up.
    // Adding another would let each change in a long line double the work of the next.
    const underWay = await tx.query<{ applicationId: number }>(
      `select application_id from aq.student_assessments
       where id = any($1) and trigger = $2 and array_position($3, student_assessment_status) is not null`,
      [
        behind.map((application) => application.currentAssessmentId),
        AssessmentTrigger.RELATED_APPLICATION_CHANGED,
        ASSESSMENT_MOVES.requestCancellation.from,
      ],
    );
    const covered = new Set(underWay.map(({ applicationId }) => applicationId));
    const stale = behind.filter(
      (application) => !whyNotAssessable(application) && !covered.has(application.id),
    );
    await createAssessments(tx, stale, 'earlierAward', { ...cause, causedBy });
  }
}
