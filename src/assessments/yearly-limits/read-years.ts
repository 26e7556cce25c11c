import type { Sql } from '../../database/connection.js';
import { readForBatch } from '../../entities/portions.js';
import { AssessmentTrigger, type AssessmentInputs } from '../../entities/student-assessment.js';
import type { JsonObject } from '../../values/json.js';
import { offeringVariable } from '../policy-variables.js';
import { IS_ACCEPTED, standingAward } from '../standing-award.js';
import { StudentYear, type YearKey } from './student-year.js';

/** Each application's year. Only years with shared limits are here. */
export type YearsByApplication = Map<number, StudentYear>;

export type ApplicationInYear = YearKey & { id: number };

/** SQL for those applications meeting the condition whose policy shares limits across the year. */
export function inLimitedYears(condition: string): string {
  // The first test is made once, so a service with no such policy reads no application here.
  return `
    select application.id, student_id, year.program_year
    from aq.applications as application, lateral (
      select program_year from aq.offerings join aq.policies using (program_year)
      where offerings.id = offering_id and reads_earlier_awards offset 0
    ) as year
    where exists (select from aq.policies where reads_earlier_awards) and erased_on is null
      and ${condition}`;
}

interface AwardRow extends Pick<AssessmentInputs, 'offering' | 'standing'> {
  year: number;
  id: number;
  result: JsonObject;
  isAccepted: boolean;
}

// One that has been edited since its award does not count, or two such would go behind each other without end.
const STAYS_ACCEPTED = `${IS_ACCEPTED} and (
  select true from aq.student_assessments
  where application_id = application.id and sequence > newest.sequence
    and trigger = '${AssessmentTrigger.ORIGINAL_ASSESSMENT}' limit 1) is null`;

// An award from before the year had limits has no place yet. It takes one by when it was first given.
const AWARDS = `
  select year, award.*
  from unnest($1::bigint[], $2::text[]) with ordinality as asked (student_id, program_year, year), lateral (
    select application.id, inputs -> 'offering' as offering, inputs -> 'standing' as standing,
           ${STAYS_ACCEPTED} as is_accepted, case when $3 then result else '{}' end as result
    from aq.applications as application, lateral ${standingAward('application.id', 'sequence, inputs, result')} as newest
    where student_id = asked.student_id and application_status <> 'Cancelled'
      and (select program_year from aq.offerings where id = offering_id) = asked.program_year
    order by array_position((select places from aq.student_years
                             where student_id = asked.student_id and program_year = asked.program_year),
                            application.id),
             (select student_assessment_status_updated_on from aq.student_assessments
              where application_id = application.id and result is not null order by sequence limit 1),
             application.id
    offset 0
  ) as award`;

export async function readYearsOf(sql: Sql, applicationIds: number[]): Promise<YearsByApplication> {
  if (applicationIds.length === 0) return new Map();
  return readYears(
    sql,
    await sql.query(inLimitedYears('application.id = any($1)'), [applicationIds]),
  );
}

/** Without `withResults` the order is right and every result is empty, which suits very many years. */
export async function readYears(
  sql: Sql,
  applications: ApplicationInYear[],
  withResults = true,
): Promise<YearsByApplication> {
  const byKey = new Map<string, StudentYear>();
  const byApplication: YearsByApplication = new Map();
  for (const { id, studentId, programYear } of applications) {
    const name = `${studentId} ${programYear}`;
    const year = byKey.get(name) ?? new StudentYear({ studentId, programYear });
    byKey.set(name, year);
    byApplication.set(id, year);
  }
  const years = [...byKey.values()];
  if (years.length === 0) return byApplication;
  const awards = await readForBatch<AwardRow>(sql, AWARDS, [
    years.map(({ key }) => key.studentId),
    years.map(({ key }) => key.programYear),
    withResults,
  ]);
  for (const award of awards) {
    const year = years[award.year - 1];
    year?.setAward(award.id, offeringVariable(award), award.result);
    if (award.isAccepted) year?.acceptedIds.add(award.id);
  }
  return byApplication;
}
