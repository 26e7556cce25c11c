import { once, type Request } from '../applications/idempotency.js';
import { readOffering, termsLock } from '../applications/offering-of.js';
import { checkPublicReason, decisionOf, type PublicReason } from '../applications/public-reason.js';
import { actsFor, notFound, onlyAStudent, ownApplications } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { shareAdvisoryLock, takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import { NewsKind } from '../entities/news.js';
import { OfferingChange, OfferingChangeStatus } from '../entities/offering-change.js';
import { Offering, type OfferingTerms } from '../entities/offering.js';
import { Refusal } from '../errors/errors.js';
import { announce } from '../feed/announce.js';
import { badInput, checkText } from '../input/checks.js';
import { audit } from '../records/record.js';
import { isSameJson } from '../values/json.js';
import { checkTerms, termsOf } from './offerings.js';

/** What is left out, or null, stays as it is. */
export type TermsChange = { [Term in keyof OfferingTerms]?: OfferingTerms[Term] | null };

export function withChange(offering: OfferingTerms, terms: TermsChange): OfferingTerms {
  return {
    name: terms.name ?? offering.name,
    studyStartDate: terms.studyStartDate ?? offering.studyStartDate,
    studyEndDate: terms.studyEndDate ?? offering.studyEndDate,
    tuitionCents: terms.tuitionCents ?? offering.tuitionCents,
    data: terms.data ?? offering.data,
  };
}

interface ChangeRequest {
  offeringId: number;
  terms: TermsChange;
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
    const proposed = withChange(offering, terms);
    checkTerms(proposed, policy, offering);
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
  cause: Cause,
  told: PublicReason,
): Promise<void> {
  checkPublicReason(told);
  await decideOfferingChange(tx, id, OfferingChangeStatus.DECLINED, cause, told);
}

/** The school takes back a change that is still pending. A repeat changes nothing. */
export async function withdrawOfferingChange(
  tx: Transaction,
  caller: Actor,
  id: number,
): Promise<void> {
  const change = await lockChange(tx, id, (found) => actsFor(caller, ['institution'], found));
  if (!isToBecome(change, OfferingChangeStatus.WITHDRAWN)) return;
  const decided = {
    status: OfferingChangeStatus.WITHDRAWN,
    ...decisionOf({ actor: caller.subject }, {}),
  };
  tx.update(OfferingChange, { id }, decided);
  announce(tx, NewsKind.OFFERING_CHANGE_DECIDED, id, [change.locationCode]);
}

/**
 * Locks the change's offering, which blocks submissions. So `isKnown` first checks that the
 * caller may see the change.
 */
async function lockChange(
  tx: Transaction,
  id: number,
  isKnown: (change: OfferingChange) => boolean = () => true,
): Promise<OfferingChange> {
  const read = 'select * from aq.offering_changes where id = $1';
  const [unlocked] = await tx.query<OfferingChange>(read, [id]);
  if (!unlocked || !isKnown(unlocked)) throw notFound('offering change');
  takeAdvisoryLock(tx, termsLock(unlocked.offeringId));
  const [change] = await tx.query<OfferingChange>(read, [id]);
  if (!change) throw notFound('offering change');
  return change;
}

/** Whether the change is still to be given this status. It refuses a change that has ended in another way. */
function isToBecome({ status }: OfferingChange, wanted: OfferingChangeStatus): boolean {
  if (status === wanted || status === OfferingChangeStatus.PENDING) return status !== wanted;
  throw new Refusal('INVALID_STATE', `The change is already ${status.toLowerCase()}.`);
}

/** Returns nothing if the same decision has been made before. */
export async function decideOfferingChange(
  tx: Transaction,
  id: number,
  decision: OfferingChangeStatus,
  cause: Cause,
  told: PublicReason = {},
): Promise<OfferingChange | undefined> {
  const change = await lockChange(tx, id);
  if (!isToBecome(change, decision)) return undefined;
  const own = await tx.query(
    `select from aq.applications where id = any(array(${ownApplications('$1')}))
       and offering_id = $2 and stage <> 'Cancelled'`,
    [cause.actor, change.offeringId],
  );
  // A batch would skip the actor's own application, but here that would leave it on the old terms.
  if (own.length > 0) throw onlyAStudent();
  const verb = decision === OfferingChangeStatus.APPROVED ? 'approve' : 'decline';
  audit(tx, `${verb}OfferingChange`, `offering change ${id}`, cause, { reason: told.reason });
  tx.update(OfferingChange, { id }, { status: decision, ...decisionOf(cause, told) });
  announce(tx, NewsKind.OFFERING_CHANGE_DECIDED, id, [change.locationCode]);
  return change;
}

/** Gives the offering the terms of an approved change. The batch reassesses the applications. */
export function putIntoEffect(tx: Transaction, change: OfferingChange, batchId: number): void {
  tx.update(Offering, { id: change.offeringId }, termsOf(change));
  tx.update(OfferingChange, { id: change.id }, { batchId });
}
