import type { Stores } from '../applications/act-on-matches.js';
import { standingAward } from '../assessments/standing-award.js';
import { actsFor } from '../auth/access.js';
import { OVERSEERS, type Actor } from '../auth/caller.js';
import type { Sql } from '../database/connection.js';
import { AwardChangeKind } from '../entities/award-change.js';
import { PreviewOutcome, type PolicyPreview } from '../entities/policy-preview.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkName } from '../input/checks.js';
import { mainAmountPath, unitAt } from '../policies/amounts.js';
import { readYearAmounts, type YearAmounts } from '../policies/year-amounts.js';
import { audit } from '../records/record.js';
import {
  centsAt,
  centsByRelease,
  checkGroupBy,
  groupAwards,
  isAnswer,
  type AwardGroup,
  type Source,
} from './groups.js';
import { literal, scan } from './scan.js';

/** SQL for whether the row `application` is in the year. */
function isIn({ programYear }: YearAmounts): string {
  return `application.offering_id in (select id from aq.offerings where program_year = ${literal(programYear)})`;
}

export async function requireYearAmounts(sql: Sql, programYear: string): Promise<YearAmounts> {
  checkName('programYear', programYear);
  const year = (await readYearAmounts(sql, [programYear])).get(programYear);
  if (!year) throw new Refusal('NOT_FOUND', `The program year ${programYear} has no policy.`);
  return year;
}

/**
 * A group of one student would reveal that student's answer, so only the ministry and the auditor may group
 * by an answer, and doing so is audited.
 */
async function guardAnswers(
  { database }: Stores,
  reader: Actor,
  action: string,
  about: string,
  groupBy: string[],
): Promise<void> {
  if (!groupBy.some(isAnswer)) return;
  if (!actsFor(reader, OVERSEERS, {}))
    throw new Refusal('FORBIDDEN', 'Only the ministry and the auditor may group by an answer.');
  await database.transaction((tx) =>
    audit(tx, action, `${about}: by ${groupBy.join(', ')}`, { actor: reader.subject }),
  );
}

/** Totals the year's live awards, including those of erased students. */
export async function readAwardTotals(
  stores: Stores,
  reader: Actor,
  programYear: string,
  groupBy: string[],
): Promise<AwardGroup[]> {
  const year = await requireYearAmounts(stores.database, programYear);
  checkGroupBy(groupBy);
  await guardAnswers(stores, reader, 'awardTotals', programYear, groupBy);
  const source: Source = {
    rows: `aq.applications as application,
           lateral ${standingAward('application.id', 'result, inputs, policy_version')} as award
           where ${isIn(year)} and application_status <> 'Cancelled'`,
    amount: (centsIn) => centsIn('award.result'),
  };
  return groupAwards(stores.em, source, year, year.paths, groupBy);
}

/** How many awards a preview would change in each group, and by how much. */
export async function readDifferences(
  stores: Stores,
  reader: Actor,
  preview: PolicyPreview,
  groupBy: string[],
): Promise<AwardGroup[]> {
  const year = await requireYearAmounts(stores.database, preview.programYear);
  checkGroupBy(groupBy);
  await guardAnswers(stores, reader, 'differencesBy', `preview ${preview.id}`, groupBy);
  const source: Source = {
    rows: `aq.preview_items as item
           join aq.applications as application on application.id = item.application_id
           join aq.student_assessments as award on award.id = item.assessment_id
           where preview_id = ${preview.id} and outcome = '${PreviewOutcome.CHANGED}'`,
    amount: (centsIn) =>
      `coalesce(${centsIn('item.after')}, 0) - coalesce(${centsIn('item.before')}, 0)`,
    isFlat: true,
  };
  return groupAwards(stores.em, source, year, amountPathsOf(preview, year), groupBy);
}

/** The previewed files may give amounts that no result has had yet. */
export function amountPathsOf({ totals }: PolicyPreview, year: YearAmounts): string[][] {
  return Object.keys(totals)
    .map((name) => name.split('.'))
    .filter((path) => unitAt(path, year.schema));
}

export interface DayTotal {
  day: string;
  committed: number;
  accepted: number;
  confirmed: number;
}

/**
 * One amount's totals at the end of each day, in UTC, on which the record of awards has an entry. They are
 * worked out by replaying that record.
 */
export async function readTotalsByDay(
  stores: Stores,
  programYear: string,
  amount: string | null | undefined,
): Promise<DayTotal[]> {
  const year = await requireYearAmounts(stores.database, programYear);
  const wanted =
    amount ??
    mainAmountPath(
      year.paths.map((path) => path.join('.')),
      year.schema,
    );
  const path = year.paths.find((each) => each.join('.') === wanted);
  if (!path && typeof amount === 'string')
    throw badInput('amount', "is not one of the year's amounts");
  if (!path) return [];
  const cents = centsByRelease(year, path, (unit) => centsAt('award.result', path, unit));
  const movedBy = (value: string): string =>
    `${value} - coalesce(lag(${value}) over same_application, 0)`;
  return scan(
    stores.em,
    `with entry as (
       select change.id, change.application_id, change.application_status as status,
              (at at time zone 'UTC')::date as day, coalesce(${cents}, 0) as cents
       from aq.award_changes as change
       join aq.applications as application on application.id = change.application_id
       left join aq.student_assessments as award on award.id = after_id
       where ${isIn(year)} and kind <> '${AwardChangeKind.STANDING}'
     ), movement as (
       select day, ${movedBy('cents')} as committed,
              ${movedBy("cents * (status in ('Enrolment', 'Completed'))::int")} as accepted,
              ${movedBy("cents * (status = 'Completed')::int")} as confirmed
       from entry window same_application as (partition by application_id order by id)
     )
     select day, sum(sum(committed)) over days as committed, sum(sum(accepted)) over days as accepted,
            sum(sum(confirmed)) over days as confirmed
     from movement group by day window days as (order by day) order by day`,
  );
}
