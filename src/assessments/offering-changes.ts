import { isDeepStrictEqual } from 'node:util';
import { shareAdvisoryLock, takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import { ApplicationStatus } from '../entities/application.js';
import { BatchKind } from '../entities/batch.js';
import { type OfferingChange, OfferingChangeStatus } from '../entities/offering-change.js';
import type { Offering, OfferingTerms } from '../entities/offering.js';
import { Refusal } from '../errors.js';
import { isSchool, notFound } from './access.js';
import { numberOf } from './application-number.js';
import { audit } from './audit.js';
import { storeBatch } from './batches/store-batch.js';
import { cancelApplications } from './cancellation.js';
import { badInput, checkText } from './checks.js';
import { once, type Request } from './idempotency.js';
import { checkTerms, termsLock } from './offerings.js';
import { lockApplicationsOn } from './statuses/lock-applications.js';
import type { Cause } from './statuses/move-assessments.js';

const CANCELLATION_CHUNK = 1_000;

export enum Fate {
  REASSESS = 'REASSESS',
  CANCEL = 'CANCEL',
}

/** What approving a change does to a live application on the offering. */
export function fateOf({ status }: { status: ApplicationStatus }): Fate {
  return status === ApplicationStatus.COMPLETED ? Fate.REASSESS : Fate.CANCEL;
}

interface ChangeRequest {
  offeringId: number;
  terms: { [Term in keyof OfferingTerms]?: OfferingTerms[Term] | null };
  reason: string;
}

export function requestOfferingChange(
  tx: Transaction,
  request: Request,
  { offeringId, terms, reason }: ChangeRequest,
): Promise<number> {
  checkText('reason', reason);
  return once(tx, request, 'requestOfferingChange', [offeringId, terms, reason], async () => {
    shareAdvisoryLock(tx, termsLock(offeringId));
    const [offering] = await tx.query<Offering>('select * from aq.offerings where id = $1', [
      offeringId,
    ]);
    if (!offering || !isSchool(request.caller, offering)) throw notFound('offering');
    const proposed = checkTerms({
      name: terms.name ?? offering.name,
      studyStartDate: terms.studyStartDate ?? offering.studyStartDate,
      studyEndDate: terms.studyEndDate ?? offering.studyEndDate,
      tuitionCents: terms.tuitionCents ?? offering.tuitionCents,
    });
    if (isDeepStrictEqual(proposed, checkTerms(offering)))
      throw badInput('input', 'changes nothing');
    const [change] = await tx.query<{ id: number }>(
      `insert into aq.offering_changes
         (name, study_start_date, study_end_date, tuition_cents, offering_id, location_code, reason)
       values ($1, $2, $3, $4, $5, $6, $7) on conflict do nothing returning id`,
      [...proposed, offeringId, offering.locationCode, reason],
    );
    if (!change) throw new Refusal('CONFLICT', 'The offering already has a pending change.');
    return change.id;
  });
}

/**
 * Fixes the terms and every fate. Cancellations take effect at once, so that nobody accepts or
 * confirms an award on the old terms while the batch works through the reassessments.
 */
export async function approveOfferingChange(
  tx: Transaction,
  id: number,
  cause: Cause,
): Promise<void> {
  const change = await decide(tx, id, OfferingChangeStatus.APPROVED, cause);
  if (!change) return;
  tx.send(
    `update aq.offerings set (name, study_start_date, study_end_date, tuition_cents) = ($1, $2, $3, $4)
     where id = $5`,
    [...checkTerms(change), change.offeringId],
  );
  const live = (await lockApplicationsOn(tx, change.offeringId)).filter(
    ({ status }) => status !== ApplicationStatus.CANCELLED,
  );
  const items = live.map((application, index) => ({
    line: index + 1,
    number: numberOf(application.id),
    applicationId: application.id,
    detail: fateOf(application),
  }));
  const batchId = await storeBatch(tx, BatchKind.OFFERING_CHANGE, items, cause);
  tx.send('update aq.offering_changes set batch_id = $2 where id = $1', [id, batchId]);
  const cancelled = live.filter((application) => fateOf(application) === Fate.CANCEL);
  const message =
    'Your school changed the terms of your offering, so your application was cancelled. ' +
    'You can apply again on the new terms.';
  while (cancelled.length > 0) {
    await cancelApplications(tx, cancelled.splice(0, CANCELLATION_CHUNK), message, cause);
  }
}

export async function declineOfferingChange(
  tx: Transaction,
  id: number,
  cause: Cause,
): Promise<void> {
  await decide(tx, id, OfferingChangeStatus.DECLINED, cause);
}

/** Locks the offering against submissions. Returns nothing if the same decision has been made before. */
async function decide(
  tx: Transaction,
  id: number,
  decision: OfferingChangeStatus,
  cause: Cause,
): Promise<OfferingChange | undefined> {
  const read = 'select * from aq.offering_changes where id = $1';
  const [unlocked] = await tx.query<OfferingChange>(read, [id]);
  takeAdvisoryLock(tx, termsLock(unlocked?.offeringId ?? 0));
  const [change] = await tx.query<OfferingChange>(read, [id]);
  if (!unlocked || !change) throw notFound('offering change');
  if (change.status === decision) return undefined;
  if (change.status !== OfferingChangeStatus.PENDING) {
    throw new Refusal('INVALID_STATE', `The change is already ${change.status.toLowerCase()}.`);
  }
  const verb = decision === OfferingChangeStatus.APPROVED ? 'approve' : 'decline';
  audit(tx, `${verb}OfferingChange`, `offering change ${id}`, cause);
  tx.send(
    'update aq.offering_changes set status = $2, note = $3, decided_on = now() where id = $1',
    [id, decision, cause.reason ?? null],
  );
  return change;
}
