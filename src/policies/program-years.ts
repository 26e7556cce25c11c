import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { Policy } from '../entities/policy.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkName } from '../input/checks.js';
import { LIMITS } from '../input/limits.js';
import { audit } from '../records/record.js';
import { isMonthsAfter, today } from '../values/calendar-days.js';
import { EXAMPLE_YEAR } from '../workflow-contract/names.js';
import { readPolicy } from './set-policy.js';

/** What is left out stays as it was. Null removes a bound. */
export type YearChange = {
  [Name in 'isOpen' | 'studyStartsFrom' | 'studyStartsUntil' | 'requiresSin' | 'allowsOverlap']?:
    Policy[Name] | null;
};

export async function setProgramYear(
  tx: Transaction,
  programYear: string,
  change: YearChange,
  cause: Cause,
): Promise<void> {
  checkName('programYear', programYear);
  tx.send('select from aq.policies where program_year = $1 for no key update', [programYear]);
  const year = await requirePolicy(tx, programYear);
  const { studyStartsFrom = year.studyStartsFrom, studyStartsUntil = year.studyStartsUntil } =
    change;
  if (studyStartsFrom && studyStartsUntil && studyStartsUntil < studyStartsFrom) {
    throw badInput('input.studyStartsUntil', 'must not be before the earliest start');
  }
  if (change.isOpen && year.isSwitchedOff)
    throw new Refusal('INVALID_STATE', whyYearClosed(year) ?? '');
  const settings = {
    isOpen: change.isOpen ?? year.isOpen,
    studyStartsFrom,
    studyStartsUntil,
    requiresSin: change.requiresSin ?? year.requiresSin,
    allowsOverlap: change.allowsOverlap ?? year.allowsOverlap,
  };
  audit(tx, 'setProgramYear', `${programYear}: ${JSON.stringify(change)}`, cause);
  tx.update(Policy, { programYear }, settings);
}

export async function requirePolicy(sql: Sql, programYear: string): Promise<Policy> {
  const policy = await readPolicy(sql, programYear);
  if (!policy) throw new Refusal('NOT_FOUND', `The program year ${programYear} has no policy.`);
  return policy;
}

/**
 * Why a study period cannot start on this day in this year. The text completes a sentence whose
 * subject is the date.
 */
export function whyStartMisfits(
  studyStartDate: string,
  year: Policy | undefined,
): string | undefined {
  if (isMonthsAfter(today(), LIMITS.startWithinMonths, studyStartDate))
    return 'must be within two years from now';
  const { programYear, studyStartsFrom: from, studyStartsUntil: until } = year ?? {};
  if (from && studyStartDate < from)
    return `must not be before ${from} in the program year ${programYear}`;
  return until && studyStartDate > until
    ? `must not be after ${until} in the program year ${programYear}`
    : undefined;
}

export function whyYearClosed(year: Policy | undefined): string | undefined {
  if (year?.isSwitchedOff)
    return 'The example year has invented rates, and is closed unless the service runs with EXAMPLE_YEAR=true.';
  return year?.isOpen === false ? `The program year ${year.programYear} is closed.` : undefined;
}

/** Each node that serves the API calls this as it starts, so they should all have the same setting. */
export function switchExampleYear(tx: Transaction, isOn: boolean): void {
  tx.update(Policy, { programYear: EXAMPLE_YEAR, isSwitchedOff: isOn }, { isSwitchedOff: !isOn });
}
