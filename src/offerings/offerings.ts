import { GRAPHQL_MAX_INT } from 'graphql';
import { once, type Request } from '../applications/idempotency.js';
import { isTooLong, readOffering, termsLock } from '../applications/offering-of.js';
import { actsFor, notFound } from '../auth/access.js';
import { CASEWORKERS, type Actor } from '../auth/caller.js';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Transaction } from '../database/transaction.js';
import { OfferingChange, OfferingChangeStatus } from '../entities/offering-change.js';
import { Offering, type OfferingTerms } from '../entities/offering.js';
import type { Policy } from '../entities/policy.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkAnswers, checkName } from '../input/checks.js';
import { LIMITS } from '../input/limits.js';
import { faultsInEntry } from '../models/schemas/checkers.js';
import { whyStartMisfits, whyYearClosed } from '../policies/program-years.js';
import { refuseFaults } from '../policies/schemas.js';
import { readPolicy } from '../policies/set-policy.js';
import type { JsonObject } from '../values/json.js';

export type NewOffering = Omit<Offering, 'id' | 'data'> & { data?: JsonObject | null };

export function termsOf({
  name,
  studyStartDate,
  studyEndDate,
  tuitionCents,
  data,
}: OfferingTerms): OfferingTerms {
  return { name, studyStartDate, studyEndDate, tuitionCents, data };
}

/**
 * `before` is the offering that is to be changed. A start that stays as it was need not suit the
 * year's present bounds.
 */
export function checkTerms(
  terms: OfferingTerms,
  policy: Policy | undefined,
  before?: OfferingTerms,
): void {
  checkName('input.name', terms.name);
  if (terms.studyEndDate < terms.studyStartDate) {
    throw badInput('input.studyEndDate', 'must not be before the first day of studies');
  }
  if (isTooLong(terms)) {
    throw badInput(
      'input.studyEndDate',
      `must be within ${LIMITS.studyPeriodMonths} months of the first day of studies`,
    );
  }
  const misfit = whyStartMisfits(terms.studyStartDate, policy);
  if (misfit && terms.studyStartDate !== before?.studyStartDate)
    throw badInput('input.studyStartDate', misfit);
  if (terms.tuitionCents < 0) throw badInput('input.tuitionCents', 'must not be negative');
  if (terms.tuitionCents > GRAPHQL_MAX_INT) throw badInput('input.tuitionCents', 'is too large');
  checkAnswers('input.data', terms.data ?? {});
  refuseFaults('input.data', faultsInEntry(policy?.offeringSchema, terms.data ?? {}));
}

export function checkPlace(caller: Actor, input: NewOffering): void {
  checkName('input.locationCode', input.locationCode);
  checkName('input.programYear', input.programYear);
  if (!actsFor(caller, ['institution', ...CASEWORKERS], input)) {
    throw new Refusal('FORBIDDEN', `You do not act for the location ${input.locationCode}.`);
  }
}

async function checkedOffering(tx: Transaction, input: NewOffering): Promise<Omit<Offering, 'id'>> {
  return checkedIn(await readPolicy(tx, input.programYear), input);
}

export function checkedIn(policy: Policy | undefined, input: NewOffering): Omit<Offering, 'id'> {
  const { locationCode, programYear, data = null } = input;
  const terms = termsOf({ ...input, data });
  const closedReason = whyYearClosed(policy);
  if (closedReason) throw new Refusal('INVALID_STATE', `${closedReason} It takes no new offering.`);
  checkTerms(terms, policy);
  return { ...terms, locationCode, programYear };
}

export function createOffering(
  tx: Transaction,
  request: Request,
  input: NewOffering,
): Promise<number> {
  checkPlace(request.caller, input);
  const { name, studyStartDate, studyEndDate, tuitionCents, locationCode, programYear, data } =
    input;
  // Stored idempotency keys depend on this order.
  const content = [name, studyStartDate, studyEndDate, tuitionCents, locationCode, programYear];
  return once(tx, request, 'createOffering', data ? [...content, data] : content, async () =>
    tx.insert(Offering, await checkedOffering(tx, input)),
  );
}

/** Replaces every field of an offering for which nobody has applied. A pending change to it is deleted. */
export async function correctOffering(
  tx: Transaction,
  caller: Actor,
  id: number,
  input: NewOffering,
): Promise<void> {
  await lockUnused(tx, caller, id);
  checkPlace(caller, input);
  tx.update(Offering, { id }, await checkedOffering(tx, input));
  void tx.execute((em) =>
    em.qb(OfferingChange).delete().where({ offeringId: id, status: OfferingChangeStatus.PENDING }),
  );
}

export async function removeOffering(tx: Transaction, caller: Actor, id: number): Promise<void> {
  await lockUnused(tx, caller, id);
  void tx.execute((em) => em.qb(OfferingChange).delete().where({ offeringId: id }));
  void tx.execute((em) => em.qb(Offering).delete().where({ id }));
}

async function lockUnused(tx: Transaction, caller: Actor, id: number): Promise<void> {
  // Access is checked before the lock, so that an outsider cannot block submissions, and again under the
  // lock, because the offering may have changed location meanwhile.
  for (const isLocked of [false, true]) {
    if (isLocked) takeAdvisoryLock(tx, termsLock(id));
    const { offering } = await readOffering(tx, id);
    if (!actsFor(caller, ['institution', ...CASEWORKERS], offering)) throw notFound('offering');
  }
  const applied = await tx.query('select from aq.applications where offering_id = $1 limit 1', [
    id,
  ]);
  if (applied.length === 0) return;
  throw new Refusal(
    'INVALID_STATE',
    'Students have applied for the offering. Use requestOfferingChange.',
  );
}
