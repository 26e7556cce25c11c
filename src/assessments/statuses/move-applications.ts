import type { Transaction } from '../../database/transaction.js';
import { AwardChangeKind } from '../../entities/award-change.js';
import { nextEventId } from '../../feed/streams.js';
import { TOPICS } from '../../topics.js';
import { recordNewStatus } from '../record-award-changes.js';
import type { LockedApplication } from './lock-applications.js';
import { APPLICATION_MOVES, canMove } from './moves.js';

/** SQL that logs a change for each row of `source`, which has the column `application_id`. */
export function logApplicationEvents(source: string, change: string, actor: string): string {
  return `insert into aq.application_events (id, application_id, change, actor)
          select ${nextEventId('application_events')}, application_id, ${change}, ${actor}
          from ${source}`;
}

const MOVE = `
  with moved as (
    update aq.applications
    set application_status = $3, application_status_updated_on = clock_timestamp()
    where id = any($1) and array_position($2, application_status) is not null
    returning id as application_id
  )
  ${logApplicationEvents('moved', '$3::aq.application_status', '$4')}`;

const IN_AWARD_RECORD: Partial<Record<keyof typeof APPLICATION_MOVES, AwardChangeKind>> = {
  accept: AwardChangeKind.ACCEPTED,
  confirm: AwardChangeKind.CONFIRMED,
  cancel: AwardChangeKind.CHANGED,
};

/** The one writer of application statuses. It passes over those that the move does not apply to. */
export function moveApplications(
  tx: Transaction,
  name: keyof typeof APPLICATION_MOVES,
  applications: LockedApplication[],
  actor: string,
): void {
  const move = APPLICATION_MOVES[name];
  const moving = applications.filter((application) => canMove(move, application.status));
  if (moving.length === 0) return;
  const ids = moving.map(({ id }) => id);
  tx.send(MOVE, [ids, move.from, move.to, actor]);
  const kind = IN_AWARD_RECORD[name];
  if (kind) recordNewStatus(tx, ids, move.to, kind);
  for (const application of moving) application.status = move.to;
  tx.wake(TOPICS.feed);
}
