import { noteNewFacts, reassessReached, type Reached } from '../assessments/facts/follow-facts.js';
import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import type { Transaction } from '../database/transaction.js';
import { HistoryKind, Party } from '../entities/action-record.js';
import { AppealStatus, type Appeal } from '../entities/appeal.js';
import { record } from '../records/record.js';
import type { ActionCause, PartKind } from './action.js';
import { lockForFacts } from './given-facts.js';

export type AppealPart = Pick<Appeal, 'status' | 'assessmentId' | 'data' | 'factsChange'>;

export const ON_APPEAL: PartKind<AppealPart> = {
  noun: 'appeal',
  table: 'appeals',
  columns: 'status, assessment_id, data, facts_change',
};

/** Takes the locks that a change of facts needs, for the applications of these appeals. */
export async function lockAppealsForFacts(tx: Transaction, appealIds: number[]): Promise<void> {
  const appeals = await tx.query<Pick<Appeal, 'applicationId'>>(
    'select application_id from aq.appeals where id = any($1)',
    [appealIds],
  );
  await lockForFacts(
    tx,
    appeals.map(({ applicationId }) => applicationId),
  );
}

/** Reassesses the student's other applications that new facts have reached. The caller reassesses the appealed one. */
export async function reassessOthers(
  tx: Transaction,
  appealed: LockedApplication,
  reached: Reached[],
  cause: ActionCause,
): Promise<void> {
  const others = reached.filter(({ application }) => application.id !== appealed.id);
  if (others.length < reached.length) noteNewFacts(tx, [appealed]);
  await reassessReached(tx, others, 'newFacts', cause);
}

export function unlessPending({ part: { status } }: { part: AppealPart }): string | undefined {
  return status === AppealStatus.PENDING
    ? undefined
    : `The appeal is already ${status.toLowerCase()}.`;
}

export async function closePendingAppeals(
  tx: Transaction,
  applicationIds: number[],
): Promise<void> {
  const closed = await tx.query<{ applicationId: number }>(
    `update aq.appeals set status = 'Closed', decided_on = now()
     where application_id = any($1) and decided_on is null returning application_id`,
    [applicationIds],
  );
  record(
    tx,
    closed.map((row) => ({ ...row, kind: HistoryKind.APPEAL_CLOSED, party: Party.SERVICE })),
  );
}

/** An approved appeal stops applying to an answer that the student has since edited. */
export function retireAppeals(tx: Transaction, applicationId: number, names: string[]): void {
  tx.send(
    'update aq.applications set appealed_answers = appealed_answers - $2::text[] where id = $1',
    [applicationId, names],
  );
  tx.send(
    `update aq.appeals
     set (retired_answers, status) = (
       select jsonb_agg(name), case when data - array_agg(name) = '{}' then 'Retired' else status end
       from jsonb_object_keys(data) as name where name = any($2) or retired_answers ? name
     )
     where application_id = $1 and status = 'Approved' and data ?| $2::text[]`,
    [applicationId, names],
  );
}
