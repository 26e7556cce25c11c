import { sameKey } from '../../database/row-lists.js';
import type { Transaction } from '../../database/transaction.js';
import { whyNotAssessable } from '../assessable.js';
import { createAssessmentsWithCommit, type CreationCause } from '../create-assessments.js';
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

// The mark matters only if that assessment is cancelled, when the application needs another.
const LEAVE_TO_UNFINISHED = `
  update aq.applications set outdated_by_id = cause
  from unnest($ids::bigint[], $causeIds::bigint[]) as outdated (application, cause)
  where ${sameKey('id', 'application')}
    and (select array_position($unfinished, student_assessment_status) from aq.student_assessments
         where id = current_assessment_id) is not null
  returning id`;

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
    const chunk = ids.splice(0, CHUNK);
    // An assessment that is unfinished will be checked against this change at its wrap-up, so it serves.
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
