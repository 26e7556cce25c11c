import { sql } from '@mikro-orm/core';
import { cancelUnfinished } from '../assessments/cancellation.js';
import { createAssessments } from '../assessments/create-assessments.js';
import { notifyStudents } from '../assessments/notify.js';
import {
  lockApplications,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import type { Caller } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { audit, checkNote } from '../cluster/audit.js';
import type { Transaction } from '../database/transaction.js';
import { Appeal, AppealStatus } from '../entities/appeal.js';
import { NewsKind } from '../entities/news.js';
import { NotificationKind } from '../entities/notification.js';
import { Refusal } from '../errors/errors.js';
import { announce } from '../feed/announce.js';
import { badInput, checkAnswers, checkText } from '../input/checks.js';
import { LIMITS } from '../input/limits.js';
import type { JsonObject } from '../values/json.js';
import { isCaseworker, notFound } from './access.js';
import { applyAppeals, checkAppeal } from './assessed-answers.js';
import { once, type Request } from './idempotency.js';
import { ApplicationAction, lockFor, reassessmentObstacle, requirePossible } from './rules.js';
import { recordOf, withReason, type Ruling } from './ruling.js';

export function requestAppeal(
  tx: Transaction,
  request: Request,
  { applicationId, data, reason }: Required<Pick<Appeal, 'applicationId' | 'data' | 'reason'>>,
): Promise<number> {
  if (checkAnswers('data', data) === '{}')
    throw badInput('data', 'must change at least one answer');
  checkText('reason', reason);
  return once(tx, request, 'requestAppeal', [applicationId, data, reason], async () => {
    const application = await lockFor(tx, request.caller, ApplicationAction.APPEAL, applicationId);
    requirePossible(ApplicationAction.APPEAL, application);
    await checkAppeal(tx, application, data);
    const earlier = await tx.query('select from aq.appeals where application_id = $1', [
      applicationId,
    ]);
    if (earlier.length >= LIMITS.appealsPerApplication) {
      const limit = `An application can have ${LIMITS.appealsPerApplication} appeals at most.`;
      throw new Refusal('LIMIT_EXCEEDED', limit);
    }
    const id = await tx.insert(Appeal, { applicationId, data, reason });
    announce(tx, NewsKind.APPEAL_REQUESTED, id);
    return id;
  });
}

export async function approveAppeal(tx: Transaction, id: number, cause: Ruling): Promise<void> {
  const application = await decide(tx, id, AppealStatus.APPROVED, cause);
  if (!application) return;
  const [appeal] = await tx.query<{ data: JsonObject }>(
    'select data from aq.appeals where id = $1',
    [id],
  );
  const data = appeal?.data ?? {};
  await checkAppeal(tx, application, data);
  tx.send('update aq.applications set appealed_answers = appealed_answers || $2 where id = $1', [
    application.id,
    JSON.stringify(data),
  ]);
  await applyAppeals(tx, application);
  await createAssessments(tx, [application], 'appeal', cause);
  tx.update(Appeal, { id }, { assessmentId: application.currentAssessmentId });
}

export async function declineAppeal(tx: Transaction, id: number, cause: Ruling): Promise<void> {
  const application = await decide(tx, id, AppealStatus.DECLINED, cause);
  if (!application) return;
  const message = withReason('Your appeal was declined, so it does not change your award.', cause);
  notifyStudents(tx, [application], NotificationKind.APPEAL_DECLINED, message, false);
}

/**
 * Undoes an approval. The assessments that were given its answers and have not ended are cancelled,
 * since one that is stuck on them would block the reassessment. Reversing again changes nothing.
 */
export async function reverseAppeal(tx: Transaction, id: number, cause: Cause): Promise<void> {
  checkNote(cause);
  const { application, appeal } = await lockAppeal(tx, id);
  if (appeal.status === AppealStatus.REVERSED) return;
  const obstacle =
    appeal.status === AppealStatus.APPROVED
      ? reassessmentObstacle(application)
      : `The appeal is ${appeal.status.toLowerCase()}, so there is no approval to reverse.`;
  if (obstacle) throw new Refusal('INVALID_STATE', obstacle);
  audit(tx, 'reverseAppeal', `appeal ${id}`, cause, application.id);
  tx.update(Appeal, { id }, { status: AppealStatus.REVERSED, reversedOn: sql.now() });
  // Of several values for one name, the aggregate keeps the last.
  tx.send(
    `update aq.applications set appealed_answers = (
       select coalesce(jsonb_object_agg(key, value order by assessment_id), '{}')
       from aq.appeals, jsonb_each(data)
       where application_id = $1 and status = 'Approved' and not retired_answers ? key
     ) where id = $1`,
    [application.id],
  );
  await applyAppeals(tx, application);
  await cancelUnfinished(tx, [application.id], cause, appeal.assessmentId ?? 0);
  await createAssessments(tx, [application], 'appealReversal', cause);
}

async function lockAppeal(
  tx: Transaction,
  id: number,
): Promise<{ application: LockedApplication; appeal: Appeal }> {
  const read = 'select application_id, status, assessment_id from aq.appeals where id = $1';
  const [unlocked] = await tx.query<Appeal>(read, [id]);
  const [application] = await lockApplications(tx, [unlocked?.applicationId ?? 0]);
  const [appeal] = await tx.query<Appeal>(read, [id]);
  if (!application || !appeal) throw notFound('appeal');
  return { application, appeal };
}

/** Returns nothing if the same decision has been made before. */
async function decide(
  tx: Transaction,
  id: number,
  decision: AppealStatus,
  cause: Ruling,
): Promise<LockedApplication | undefined> {
  const { application, appeal } = await lockAppeal(tx, id);
  if (appeal.status === decision) return undefined;
  if (appeal.status !== AppealStatus.PENDING) {
    throw new Refusal('INVALID_STATE', `The appeal is already ${appeal.status.toLowerCase()}.`);
  }
  const action = decision === AppealStatus.APPROVED ? 'approveAppeal' : 'declineAppeal';
  audit(tx, action, `appeal ${id}`, cause, application.id);
  tx.update(Appeal, { id }, { status: decision, ...recordOf(cause) });
  announce(tx, NewsKind.APPEAL_DECIDED, id);
  return application;
}

export function closePendingAppeals(tx: Transaction, applicationIds: number[]): void {
  tx.send(
    `update aq.appeals set status = 'Closed', decided_on = now()
     where application_id = any($1) and decided_on is null`,
    [applicationIds],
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

export enum AppealAction {
  APPROVE = 'APPROVE',
  DECLINE = 'DECLINE',
  REVERSE = 'REVERSE',
}

export function appealActionsOpenTo(
  caller: Caller,
  { status }: Appeal,
  application: Pick<LockedApplication, 'status' | 'erasedOn'>,
): AppealAction[] {
  if (!isCaseworker(caller)) return [];
  if (status === AppealStatus.PENDING) return [AppealAction.APPROVE, AppealAction.DECLINE];
  const isReversible = status === AppealStatus.APPROVED && !reassessmentObstacle(application);
  return isReversible ? [AppealAction.REVERSE] : [];
}
