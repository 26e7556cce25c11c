import { cancelApplications } from '../applications/cancel-applications.js';
import {
  decideOfferingChange,
  Fate,
  fateOf,
  putIntoEffect,
} from '../applications/offering-changes.js';
import { checkTerms, readOffering } from '../applications/offerings.js';
import { lockApplicationsOn } from '../assessments/statuses/lock-applications.js';
import { lockYearsOf } from '../assessments/yearly-limits/lock-years.js';
import type { Cause } from '../auth/cause.js';
import type { Transaction } from '../database/transaction.js';
import { numberOf } from '../entities/application-number.js';
import { ApplicationStatus } from '../entities/application.js';
import { BatchKind } from '../entities/batch.js';
import { OfferingChangeStatus } from '../entities/offering-change.js';
import { storeBatch } from './store-batch.js';

/**
 * Fixes the terms and every fate. Cancellations take effect at once, so that nobody accepts or
 * confirms an award on the old terms while the batch works through the reassessments.
 */
export async function approveOfferingChange(
  tx: Transaction,
  id: number,
  cause: Cause,
): Promise<void> {
  const change = await decideOfferingChange(tx, id, OfferingChangeStatus.APPROVED, cause);
  if (!change) return;
  checkTerms(change, (await readOffering(tx, change.offeringId)).policy);
  const years = await lockYearsOf(tx, 'offerings', [change.offeringId]);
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
  putIntoEffect(tx, change, batchId);
  const cancelled = live.filter((application) => fateOf(application) === Fate.CANCEL);
  const message =
    'Your school changed the terms of your offering, so your application was cancelled. ' +
    'You can apply again on the new terms.';
  await cancelApplications(tx, cancelled, years, message, cause);
}
