import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { AwardChangeKind, type AwardCause } from '../../entities/award-change.js';
import { nextEventId } from '../../feed/streams.js';
import { recordNewStatus } from '../record-award-changes.js';
import type { LockedApplication } from './lock-applications.js';
import { APPLICATION_MOVES, canMove } from './moves.js';

/** SQL that logs a change for each row of `source`, which has the column `application_id`. */
export function logApplicationEvents(source: string, change: string, actor: string): string {
  return `insert into aq.application_events (id, application_id, change, actor)
          select ${nextEventId('application_events')}, application_id, ${change}, ${actor}
          from ${source}`;
}

/** SQL for the assignments that make a move, where it applies. The same statement must log it. */
export function movingApplications(name: keyof typeof APPLICATION_MOVES): string {
  const { from, to } = APPLICATION_MOVES[name];
  const applies = `application_status in (${from.map((status) => `'${status}'`).join()})`;
  return `application_status = case when ${applies} then '${to}' else application_status end,
    application_status_updated_on = case when ${applies} then clock_timestamp() else application_status_updated_on end`;
}

/** Makes a move in memory only, and returns the ids of the applications that it applies to. */
export function noteMove(
  name: keyof typeof APPLICATION_MOVES,
  applications: LockedApplication[],
): number[] {
  const move = APPLICATION_MOVES[name];
  const moving = applications.filter((application) => canMove(move, application.status));
  for (const application of moving) application.status = move.to;
  return moving.map(({ id }) => id);
}

const MOVE = `
  with moved as (
    update aq.applications
    set application_status = $to, application_status_updated_on = clock_timestamp()
    where id = any($ids) and array_position($from, application_status) is not null
    returning id as application_id
  )
  ${logApplicationEvents('moved', '$to::aq.application_status', '$actor')}`;

const IN_AWARD_RECORD: Partial<Record<keyof typeof APPLICATION_MOVES, AwardChangeKind>> = {
  accept: AwardChangeKind.ACCEPTED,
  confirm: AwardChangeKind.CONFIRMED,
  cancel: AwardChangeKind.CHANGED,
  void: AwardChangeKind.CHANGED,
};

/** Makes a move and logs it. An application whose status does not allow the move is skipped. */
export function moveApplications(
  tx: Transaction,
  name: keyof typeof APPLICATION_MOVES,
  applications: LockedApplication[],
  actor: string,
  /** For the record of awards, where the move alone does not say why. */
  cause: AwardCause | null = null,
): void {
  const ids = noteMove(name, applications);
  sendMove(tx, name, ids, actor);
  const kind = IN_AWARD_RECORD[name];
  if (kind && ids.length > 0) recordNewStatus(tx, ids, APPLICATION_MOVES[name].to, kind, cause);
}

/** Makes the Submitted applications In progress. The transaction must have locked them. */
export function beginApplications(tx: Transaction, ids: number[], actor: string): void {
  sendMove(tx, 'begin', ids, actor);
}

function sendMove(
  tx: Transaction,
  name: keyof typeof APPLICATION_MOVES,
  ids: number[],
  actor: string,
): void {
  if (ids.length === 0) return;
  tx.send(MOVE, { ids, actor, ...APPLICATION_MOVES[name] });
  tx.wake(TOPICS.feed);
}
