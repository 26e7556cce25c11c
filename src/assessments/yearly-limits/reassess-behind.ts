import type { Transaction } from '../../database/transaction.js';
import { AssessmentTrigger } from '../../entities/student-assessment.js';
import { whyNotAssessable } from '../assessable.js';
import { createAssessments, type CreationCause } from '../create-assessments.js';
import { lockApplications } from '../statuses/lock-applications.js';
import { ASSESSMENT_MOVES } from '../statuses/moves.js';
import type { YearsByApplication } from './read-years.js';

const CHUNK = 1_000;

/** For each application behind these in its year, the first of these that it is behind. */
export function thoseBehind(
  years: YearsByApplication,
  applicationIds: number[],
): Map<number, number> {
  const causedBy = new Map<number, number>();
  for (const aheadId of applicationIds) {
    for (const id of years.get(aheadId)?.applicationsBehind(aheadId) ?? []) {
      if (!causedBy.has(id)) causedBy.set(id, aheadId);
    }
  }
  return causedBy;
}

/**
 * Gives one assessment to each application whose earlier awards have changed. `causedBy` leads from each
 * to the application that changed them. The transaction holds their students.
 */
export async function reassessOutdated(
  tx: Transaction,
  causedBy: Map<number, number>,
  cause: Pick<CreationCause, 'actor' | 'bulk'>,
): Promise<void> {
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
