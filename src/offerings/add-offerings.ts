import type { Actor } from '../auth/caller.js';
import { takeAdvisoryLock } from '../database/advisory-lock.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { Offering } from '../entities/offering.js';
import { orRefusal, Refusal } from '../errors/errors.js';
import { readPolicy } from '../policies/set-policy.js';
import { isSameJson } from '../values/json.js';
import { checkedIn, checkPlace, type NewOffering } from './offerings.js';

/** What tells one offering of a year from another. */
export function identityOf({
  locationCode,
  name,
  studyStartDate,
  studyEndDate,
}: NewOffering): string {
  return JSON.stringify([locationCode, name, studyStartDate, studyEndDate]);
}

/**
 * Says whether each offering can be added. All must be of one year. An offering that exists
 * already is a CONFLICT.
 */
export async function reviewOfferings(
  sql: Sql,
  caller: Actor,
  all: NewOffering[],
): Promise<(Omit<Offering, 'id'> | Refusal)[]> {
  const programYear = all[0]?.programYear ?? '';
  const [policy, stored] = await Promise.all([
    readPolicy(sql, programYear),
    sql.query<Offering>(
      'select * from aq.offerings where location_code = any($1) and program_year = $2 and name = any($3)',
      [
        [...new Set(all.map(({ locationCode }) => locationCode))],
        programYear,
        all.map(({ name }) => name),
      ],
    ),
  ]);
  const twins = new Map(stored.map((offering) => [identityOf(offering), offering]));
  return all.map((input) =>
    orRefusal(() => {
      checkPlace(caller, input);
      const twin = twins.get(identityOf(input));
      if (twin) throw new Refusal('CONFLICT', describeTwin(twin, input));
      return checkedIn(policy, input);
    }),
  );
}

/** Adds those that can be added, and returns each one's id or refusal. */
export async function addOfferings(
  tx: Transaction,
  caller: Actor,
  all: NewOffering[],
): Promise<(number | Refusal)[]> {
  // Two imports that contain the same offering must not both find that it is missing.
  takeAdvisoryLock(tx, `offerings:${all[0]?.programYear}`);
  const verdicts = await reviewOfferings(tx, caller, all);
  return Promise.all(
    verdicts.map(async (verdict) =>
      verdict instanceof Refusal ? verdict : tx.insert(Offering, verdict),
    ),
  );
}

function describeTwin(twin: Offering, { tuitionCents, data }: NewOffering): string {
  return twin.tuitionCents === tuitionCents && isSameJson(twin.data ?? {}, data ?? {})
    ? `It is there already, as offering ${twin.id}.`
    : `Offering ${twin.id} has this name and these dates, and its other terms stay. Correct it, or request a change.`;
}
