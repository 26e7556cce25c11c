import { audit } from '../cluster/audit.js';
import { shareAdvisoryLock, takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import { ApplicationStatus } from '../entities/application.js';
import { NewsKind } from '../entities/news.js';
import { OfferingChange, OfferingChangeStatus } from '../entities/offering-change.js';
import { Offering, type OfferingTerms } from '../entities/offering.js';
import { Refusal } from '../errors/errors.js';
import { announce } from '../feed/announce.js';
import { badInput, checkText } from '../input/checks.js';
import { isSameJson } from '../values/json.js';
import { actsFor, notFound } from './access.js';
import { once, type Request } from './idempotency.js';
import { checkTerms, readOffering, termsLock, termsOf } from './offerings.js';
import { recordOf, type Ruling } from './ruling.js';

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
    const { offering, policy } = await readOffering(tx, offeringId);
    if (!actsFor(request.caller, ['institution'], offering)) throw notFound('offering');
    const proposed = {
      name: terms.name ?? offering.name,
      studyStartDate: terms.studyStartDate ?? offering.studyStartDate,
      studyEndDate: terms.studyEndDate ?? offering.studyEndDate,
      tuitionCents: terms.tuitionCents ?? offering.tuitionCents,
      data: terms.data ?? offering.data,
    };
    checkTerms(proposed, policy);
    if (isSameJson(proposed, termsOf(offering))) throw badInput('input', 'changes nothing');
    const requested = {
      ...proposed,
      offeringId,
      locationCode: offering.locationCode,
      reason,
      termsBefore: termsOf(offering),
    };
    const [change] = await tx.execute<{ id: number }>((em) =>
      em
        .qb(OfferingChange)
        .insert(requested as OfferingChange)
        .onConflict()
        .ignore(),
    );
    if (!change) throw new Refusal('CONFLICT', 'The offering already has a pending change.');
    announce(tx, NewsKind.OFFERING_CHANGE_REQUESTED, change.id, [offering.locationCode]);
    return change.id;
  });
}

export async function declineOfferingChange(
  tx: Transaction,
  id: number,
  cause: Ruling,
): Promise<void> {
  await decideOfferingChange(tx, id, OfferingChangeStatus.DECLINED, cause);
}

/** Locks the offering against submissions. Returns nothing if the same decision has been made before. */
export async function decideOfferingChange(
  tx: Transaction,
  id: number,
  decision: OfferingChangeStatus,
  cause: Ruling,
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
  tx.update(OfferingChange, { id }, { status: decision, ...recordOf(cause) });
  announce(tx, NewsKind.OFFERING_CHANGE_DECIDED, id, [change.locationCode]);
  return change;
}

/** Gives the offering the terms of an approved change, whose batch sees to the applications. */
export function putIntoEffect(tx: Transaction, change: OfferingChange, batchId: number): void {
  tx.update(Offering, { id: change.offeringId }, termsOf(change));
  tx.update(OfferingChange, { id: change.id }, { batchId });
}
