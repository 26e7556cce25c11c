import { TERMS_CHANGED } from '../applications/actions/apply-new-terms.js';
import { cancelApplication } from '../applications/actions/cancel-application.js';
import { readOffering } from '../applications/offering-of.js';
import { causeOf, runActionOnAll, type Taker } from '../applications/run-action.js';
import {
  lockApplicationsOn,
  type LockedApplication,
} from '../assessments/statuses/lock-applications.js';
import { lockYearsOf } from '../assessments/yearly-limits/lock-years.js';
import { storeBatch } from '../batches/store-batch.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { ApplicationStatus } from '../entities/application.js';
import { BatchKind } from '../entities/batch.js';
import { OfferingChangeStatus } from '../entities/offering-change.js';
import { Refusal } from '../errors/errors.js';
import { whyYearClosed } from '../policies/program-years.js';
import { Fate, fateOf, touchesAwards } from './fates.js';
import { decideOfferingChange, putIntoEffect } from './offering-changes.js';
import { checkTerms } from './offerings.js';

/**
 * Puts the new terms into effect, and decides for each application whether it is cancelled or reassessed.
 * Cancellations take effect at once, so that nobody accepts or confirms an award on the old terms while the
 * batch works through the reassessments.
 */
export async function approveOfferingChange(
  tx: Transaction,
  taker: Taker,
  id: number,
): Promise<void> {
  const cause = causeOf(taker);
  const change = await decideOfferingChange(tx, id, OfferingChangeStatus.APPROVED, cause);
  if (!change) return;
  const { offering, policy } = await readOffering(tx, change.offeringId);
  checkTerms(change, policy, offering);
  const live = touchesAwards(offering, change) ? await lockLive(tx, offering.id) : [];
  const items = live.map((application, index) => ({
    line: index + 1,
    number: numberOf(application.id),
    applicationId: application.id,
    detail: fateOf(application),
  }));
  putIntoEffect(tx, change, await storeBatch(tx, BatchKind.OFFERING_CHANGE, items, cause));
  const orders = live
    .filter((application) => fateOf(application) === Fate.CANCEL)
    .map((application) => ({ id: application.id, input: { message: TERMS_CHANGED } }));
  await runActionOnAll(tx, cancelApplication, { ...taker, partOf: {} }, orders);
  const closedReason = orders.length > 0 && whyYearClosed(policy);
  if (closedReason) {
    throw new Refusal(
      'INVALID_STATE',
      `${closedReason} The students whose applications this change cancels could not apply again. Open the year first, or cancel those applications yourself.`,
    );
  }
}

async function lockLive(tx: Transaction, offeringId: number): Promise<LockedApplication[]> {
  await lockYearsOf(tx, 'offerings', [offeringId]);
  const applications = await lockApplicationsOn(tx, offeringId);
  return applications.filter(({ status }) => status !== ApplicationStatus.CANCELLED);
}
