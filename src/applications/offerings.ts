import { badInput, checkName } from '../checks.js';
import type { Transaction } from '../database/transaction.js';
import type { Offering, OfferingTerms } from '../entities/offering.js';
import { Refusal } from '../errors.js';
import { isMinistry, isSchool } from './access.js';
import { once, type Request } from './idempotency.js';

/**
 * The advisory lock that submissions share and a change of terms takes alone. A row lock would let
 * overlapping submissions starve the change, and foreign-key checks would take it out of order.
 */
export function termsLock(offeringId: number): string {
  return `offering:${offeringId}`;
}

/** Returns the terms as statement values: name, start, end and tuition. */
export function checkTerms(terms: OfferingTerms): [string, string, string, number] {
  const { name, studyStartDate, studyEndDate, tuitionCents } = terms;
  checkName('input.name', name);
  if (studyEndDate < studyStartDate) {
    throw badInput('input.studyEndDate', 'must not be before studyStartDate');
  }
  if (tuitionCents < 0) throw badInput('input.tuitionCents', 'must not be negative');
  return [name, studyStartDate, studyEndDate, tuitionCents];
}

export function createOffering(
  tx: Transaction,
  request: Request,
  input: Omit<Offering, 'id'>,
): Promise<number> {
  checkName('input.locationCode', input.locationCode);
  checkName('input.programYear', input.programYear);
  if (!isMinistry(request.caller) && !isSchool(request.caller, input)) {
    throw new Refusal('FORBIDDEN', `You do not act for the location ${input.locationCode}.`);
  }
  const values = [...checkTerms(input), input.locationCode, input.programYear];
  return once(tx, request, 'createOffering', values, async () => {
    const [offering] = await tx.query<{ id: number }>(
      `insert into aq.offerings
         (name, study_start_date, study_end_date, tuition_cents, location_code, program_year)
       values ($1, $2, $3, $4, $5, $6) returning id`,
      values,
    );
    return offering?.id ?? 0;
  });
}
