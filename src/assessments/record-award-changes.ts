import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import type { ApplicationStatus } from '../entities/application.js';
import { AwardChangeKind, type AwardCause } from '../entities/award-change.js';
import { nextEventId } from '../feed/streams.js';
import { standingAward } from './standing-award.js';

// Each function here appends to the record of awards. It runs under the applications' locks, in the
// transaction that makes the change.

const INSERT = `insert into aq.award_changes (id, application_id, before_id, after_id, application_status, kind, cause, standing)
  select ${nextEventId('award_changes')}`;

const NEW_RESULTS = `
  ${INSERT}, application_id, previous.id, completed.id,
  (select application_status from aq.applications where id = application_id), '${AwardChangeKind.CHANGED}', null, null
  from unnest($1::bigint[]) as given (assessment),
       lateral (select id, application_id, sequence, result from aq.student_assessments
                where id = assessment offset 0) as completed
       left join lateral (
         select id, result from aq.student_assessments
         where application_id = completed.application_id and sequence < completed.sequence and result is not null
         order by sequence desc limit 1
       ) as previous on true
  where previous.result is distinct from completed.result`;

const NEW_STATUS = `
  ${INSERT}, application_id, award.id, case when $3 <> '${AwardChangeKind.CHANGED}' then award.id end, $2, $3, $4, null
  from unnest($1::bigint[]) as given (application_id), lateral ${standingAward('given.application_id', 'id')} as award`;

const STANDINGS = `
  ${INSERT}, application.id, award.id, award.id, application_status, '${AwardChangeKind.STANDING}',
  coalesce($2, standing ->> 'kind'), standing
  from aq.applications as application, lateral ${standingAward('application.id', 'id')} as award
  where application.id = any($1)`;

/** For assessments that have just completed. A result that equals the one before is no change. */
export function recordNewResults(tx: Transaction, assessmentIds: number[]): void {
  if (assessmentIds.length > 0) tx.send(NEW_RESULTS, [assessmentIds]);
}

/** Records an acceptance, a confirmation or a cancellation. A cancellation changes the award to null. */
export function recordNewStatus(
  tx: Transaction,
  applicationIds: number[],
  status: ApplicationStatus,
  kind: AwardChangeKind,
  cause: AwardCause | null,
): void {
  tx.send(NEW_STATUS, [applicationIds, status, kind, cause]);
}

/**
 * Records the standing that each application has now. A reversal calls this before it clears the standing.
 */
export function recordStandings(
  tx: Transaction,
  applicationIds: number[],
  cause: AwardCause | null = null,
): void {
  tx.send(STANDINGS, [applicationIds, cause]);
  tx.wake(TOPICS.feed);
}
