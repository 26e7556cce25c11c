import { sameKey } from '../../database/row-lists.js';
import type { Transaction } from '../../database/transaction.js';
import { whyNotAssessable } from '../assessable.js';
import { createAssessmentsWithCommit, type CreationCause } from '../create-assessments.js';
import { lockApplications } from '../statuses/lock-applications.js';
import { ASSESSMENT_MOVES } from '../statuses/moves.js';
import type { YearsByApplication } from './read-years.js';

const CHUNK = 1_000;

/** Maps each application that is behind one of these in its year to the first such one in the list. */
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

// Marks the applications whose current assessment is unfinished. The mark matters only if that assessment is
// cancelled, because the application then needs another.
const LEAVE_TO_UNFINISHED = `
  update aq.applications set outdated_by_id = cause
  from unnest($ids::bigint[], $causeIds::bigint[]) as outdated (application, cause)
  where ${sameKey('id', 'application')}
    and (select array_position($unfinished, student_assessment_status) from aq.student_assessments
         where id = current_assessment_id) is not null
  returning id`;

/**
 * Gives one assessment to each application whose earlier awards have changed. `causedBy` maps each such
 * application to the one that changed them. The transaction must have locked their students.
 */
export async function reassessOutdated(
  tx: Transaction,
  causedBy: Map<number, number>,
  cause: Pick<CreationCause, 'actor' | 'bulk'>,
): Promise<void> {
  for (const ids = [...causedBy.keys()]; ids.length > 0;) {
    const chunk = ids.splice(0, CHUNK);
    // An unfinished assessment is checked against this change at its wrap-up, so no new one is needed.
    const [behind, served] = await Promise.all([
      lockApplications(tx, chunk),
      tx.query<{ id: number }>(LEAVE_TO_UNFINISHED, {
        ids: chunk,
        causeIds: chunk.map((id) => causedBy.get(id) ?? null),
        unfinished: ASSESSMENT_MOVES.requestCancellation.from,
      }),
    ]);
    const covered = new Set(served.map(({ id }) => id));
    const stale = behind.filter(
      (application) => !whyNotAssessable(application) && !covered.has(application.id),
    );
    await createAssessmentsWithCommit(tx, stale, 'earlierAward', { ...cause, causedBy });
  }
}
