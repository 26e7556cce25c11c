import type { Transaction } from '../database/transaction.js';
import type { ApplicationStatus } from '../entities/application.js';
import { AwardChangeKind } from '../entities/award-change.js';
import { nextEventId } from '../feed/streams.js';

// Both run under the applications' locks, in the transaction that makes the change.

const INSERT = `insert into aq.award_changes (id, application_id, before_id, after_id, application_status, kind)
  select ${nextEventId('award_changes')}`;

function newestResult(condition: string): string {
  return `lateral (
    select id, result from aq.student_assessments
    where application_id = given.application_id and ${condition} and result is not null
    order by sequence desc limit 1
  )`;
}

const NEW_RESULTS = `
  ${INSERT}, given.application_id, earlier.id, given.id, status, '${AwardChangeKind.CHANGED}'
  from unnest($1::bigint[], $2::bigint[], $3::int[], $4::aq.application_status[])
    as given (id, application_id, sequence, status)
  left join ${newestResult('sequence < given.sequence')} as earlier on true
  where earlier.id is null
     or earlier.result <> (select result from aq.student_assessments where id = given.id)`;

const NEW_STATUS = `
  ${INSERT}, application_id, award.id, case when $3 <> '${AwardChangeKind.CHANGED}' then award.id end, $2, $3
  from unnest($1::bigint[]) as given (application_id), ${newestResult('true')} as award`;

interface Completed {
  id: number;
  sequence: number;
  application: { id: number; status: ApplicationStatus };
}

/** A result that equals the one before is no change. */
export function recordNewResults(tx: Transaction, completed: Completed[]): void {
  if (completed.length === 0) return;
  tx.send(NEW_RESULTS, [
    completed.map(({ id }) => id),
    completed.map(({ application }) => application.id),
    completed.map(({ sequence }) => sequence),
    completed.map(({ application }) => application.status),
  ]);
}

/** For an acceptance, a confirmation, or a cancellation, which changes an award to nothing. */
export function recordNewStatus(
  tx: Transaction,
  applicationIds: number[],
  status: ApplicationStatus,
  kind: AwardChangeKind,
): void {
  tx.send(NEW_STATUS, [applicationIds, status, kind]);
}
