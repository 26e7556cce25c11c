import { notFound } from '../auth/access.js';
import type { Sql } from '../database/connection.js';
import type { Offering, OfferingTerms } from '../entities/offering.js';
import type { Policy } from '../entities/policy.js';
import { LIMITS } from '../input/limits.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import { whyStartMisfits, whyYearClosed } from '../policies/program-years.js';
import { Wording } from '../policies/wording.js';
import { isMonthsAfter, today } from '../values/calendar-days.js';

export const MONTHS_OPEN_AFTER_END = 12;

/**
 * The advisory lock on an offering's terms. Submissions share it, and a change of terms takes it
 * exclusively. A row lock would let overlapping submissions starve the change, and foreign-key checks
 * would take a row lock out of order.
 */
export function termsLock(offeringId: number): string {
  return `offering:${offeringId}`;
}

export interface OfferingWithPolicy {
  offering: Offering;
  policy: Policy | undefined;
}

/** An unknown id is left out. */
export async function readOfferings(
  sql: Sql,
  ids: number[],
): Promise<Map<number, OfferingWithPolicy>> {
  const [offerings, policies] = await Promise.all([
    sql.query<Offering>('select * from aq.offerings where id = any($1)', [ids]),
    sql.query<Policy>(
      'select * from aq.policies where program_year = any(array(select program_year from aq.offerings where id = any($1)))',
      [ids],
    ),
  ]);
  return new Map(
    offerings.map((offering) => {
      const policy = policies.find(({ programYear }) => programYear === offering.programYear);
      return [offering.id, { offering, policy }];
    }),
  );
}

export async function readOffering(sql: Sql, id: number): Promise<OfferingWithPolicy> {
  const found = (await readOfferings(sql, [id])).get(id);
  if (!found) throw notFound('offering');
  return found;
}

/**
 * Why an offering takes no applications, if it takes none. Its terms are checked again here, because it may
 * be older than the present limits or schema.
 */
export function whyClosed(offering: Offering, policy: Policy | undefined): string | undefined {
  if (!policy) return `The program year ${offering.programYear} has no policy.`;
  const misfit = whyStartMisfits(offering.studyStartDate, policy);
  const yearsReason =
    whyYearClosed(policy) ?? (misfit && `The start of the study period ${misfit}.`);
  if (yearsReason) return yearsReason;
  if (isTooLong(offering))
    return `The study period is longer than ${LIMITS.studyPeriodMonths} months.`;
  if (isMonthsAfter(offering.studyEndDate, MONTHS_OPEN_AFTER_END, today())) {
    return 'The study period ended over a year ago.';
  }
  const [fault] = faultsUnder(policy.offeringSchema, offering.data ?? {});
  if (!fault) return undefined;
  const question = Wording.of(policy.offeringSchema).titleAlong(fault.path.split('.'));
  return `The school has yet to complete the offering: ${question} ${fault.message}.`;
}

export function isTooLong({ studyStartDate, studyEndDate }: OfferingTerms): boolean {
  return isMonthsAfter(studyStartDate, LIMITS.studyPeriodMonths, studyEndDate);
}

/** Whether the year has, or could be given, an offering that takes applications. */
export function canTakeApplications(year: Policy): boolean {
  const { studyStartsUntil } = year;
  const lastsForMonths = LIMITS.studyPeriodMonths + MONTHS_OPEN_AFTER_END;
  return (
    !whyYearClosed(year) &&
    !(studyStartsUntil && isMonthsAfter(studyStartsUntil, lastsForMonths, today()))
  );
}
