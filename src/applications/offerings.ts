import { badInput, checkName } from '../checks.js';
import type { Transaction } from '../database/transaction.js';
import { Offering, type OfferingTerms } from '../entities/offering.js';
import { Refusal } from '../errors.js';
import { actsFor } from './access.js';
import { once, type Request } from './idempotency.js';

/**
 * The advisory lock that submissions share and a change of terms takes alone. A row lock would let
 * overlapping submissions starve the change, and foreign-key checks would take it out of order.
 */
export function termsLock(offeringId: number): string {
  return `offering:${offeringId}`;
}

/** Returns the terms alone. */
export function checkTerms(terms: OfferingTerms): OfferingTerms {
  const { name, studyStartDate, studyEndDate, tuitionCents } = terms;
  checkName('input.name', name);
  if (studyEndDate < studyStartDate) {
    throw badInput('input.studyEndDate', 'must not be before studyStartDate');
  }
  if (tuitionCents < 0) throw badInput('input.tuitionCents', 'must not be negative');
  return { name, studyStartDate, studyEndDate, tuitionCents };
}

export function createOffering(
  tx: Transaction,
  request: Request,
  input: Omit<Offering, 'id'>,
): Promise<number> {
  checkName('input.locationCode', input.locationCode);
  checkName('input.programYear', input.programYear);
  if (!actsFor(request.caller, ['institution', 'ministry'], input)) {
    throw new Refusal('FORBIDDEN', `You do not act for the location ${input.locationCode}.`);
  }
  const { locationCode, programYear } = input;
  const offering = { ...checkTerms(input), locationCode, programYear };
  return once(tx, request, 'createOffering', Object.values(offering), () =>
    tx.insert(Offering, offering),
  );
}
