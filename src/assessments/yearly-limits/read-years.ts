import type { Sql } from '../../database/connection.js';
import type { NamedValues } from '../../database/named-values.js';
import { readForBatch } from '../../entities/portions.js';
import { AssessmentTrigger, type AssessmentInputs } from '../../entities/student-assessment.js';
import type { JsonObject } from '../../values/json.js';
import { offeringVariable } from '../policy-variables.js';
import { IS_ACCEPTED, standingAward } from '../standing-award.js';
import { StudentYear, type YearKey } from './student-year.js';

/** Each application's year. Only years with shared limits are here. */
export type YearsByApplication = Map<number, StudentYear>;

export type ApplicationInYear = YearKey & { id: number };

/** SQL that chooses rows of `application` by the ids in `$ids`, for each kind of id. */
export const CHOSEN_BY = {
  applications: 'application.id = any($ids)',
  offerings: 'offering_id = any($ids)',
  assessments:
    'application.id = any(array(select application_id from aq.student_assessments where id = any($ids)))',
};

/** SQL for the applications that meet the condition and whose policy has yearly limits. */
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

interface YearRow extends YearKey {
  askedIds: number[];
  storedPlaces: number[] | null;
  awards: (Pick<AssessmentInputs, 'offering' | 'standing'> & {
    id: number;
    result: JsonObject;
    isAccepted: boolean;
  })[];
}

// An application that has been edited since its award does not count as accepted. Otherwise two edited
// applications would move behind each other without end.
const STAYS_ACCEPTED = `${IS_ACCEPTED} and (
  select true from aq.student_assessments
  where application_id = application.id and sequence > newest.sequence
    and trigger = '${AssessmentTrigger.ORIGINAL_ASSESSMENT}' limit 1) is null`;

// `places` is the stored order of the awards. An award from before the year had limits is not in it, and
// comes after the others, by the time of its first result.
const AWARDS_OF_YEAR = `
  select application.id, inputs -> 'offering' as offering, inputs -> 'standing' as standing,
         ${STAYS_ACCEPTED} as "isAccepted", case when $withResults then result else '{}' end as result
  from aq.applications as application, lateral ${standingAward('application.id', 'sequence, inputs, result')} as newest
  where student_id = asked.student_id and application_status <> 'Cancelled'
    and (select program_year from aq.offerings where id = offering_id) = asked.program_year
  order by array_position(places, application.id),
           (select student_assessment_status_updated_on from aq.student_assessments
            where array_position(places, application.id) is null
              and application_id = application.id and result is not null order by sequence limit 1),
           application.id`;

/** Reads the awards of the year for each application under yearly limits, in one statement with no lock. */
export async function readYearsOf(
  sql: Sql,
  ids: number[],
  kind: keyof typeof CHOSEN_BY = 'applications',
  withResults = true,
): Promise<YearsByApplication> {
  if (ids.length === 0) return new Map();
  return readYearsIn(sql, inLimitedYears(CHOSEN_BY[kind]), { ids, withResults });
}

/**
 * Like `readYearsOf`, but also for years that have no limits. Without `withResults` the order is right and
 * every result is empty, which saves memory when very many years are read.
 */
export function readYears(
  sql: Sql,
  applications: ApplicationInYear[],
  withResults = true,
): Promise<YearsByApplication> {
  const given = `select * from unnest($ids::bigint[], $studentIds::bigint[], $years::text[])
                   as given (id, student_id, program_year)`;
  return readYearsIn(sql, given, {
    ids: applications.map(({ id }) => id),
    studentIds: applications.map(({ studentId }) => studentId),
    years: applications.map(({ programYear }) => programYear),
    withResults,
  });
}

async function readYearsIn(
  sql: Sql,
  applications: string,
  values: NamedValues,
): Promise<YearsByApplication> {
  const rows = await readForBatch<YearRow>(
    sql,
    `select asked.*, to_json(places) as stored_places,
            (select coalesce(json_agg(award), '[]') from (${AWARDS_OF_YEAR}) as award) as awards
     from (select student_id, program_year, json_agg(id) as asked_ids from (${applications}) as chosen
           group by student_id, program_year order by student_id) as asked
     left join lateral (select places from aq.student_years
                        where student_id = asked.student_id and program_year = asked.program_year offset 0) as stored on true`,
    values,
  );
  const byApplication: YearsByApplication = new Map();
  for (const { studentId, programYear, askedIds, storedPlaces, awards } of rows) {
    const year = new StudentYear({ studentId, programYear }, storedPlaces ?? []);
    for (const award of awards) {
      year.setAward(award.id, offeringVariable(award), award.result);
      if (award.isAccepted) year.acceptedIds.add(award.id);
    }
    for (const id of askedIds) byApplication.set(id, year);
  }
  return byApplication;
}

/** Sorts so that within each year, an item comes after those whose applications are ahead of its own. */
export function frontFirst<Item>(
  years: YearsByApplication,
  items: Item[],
  applicationIdOf: (item: Item) => number,
): Item[] {
  if (years.size === 0) return items;
  return items
    .map((item) => {
      const id = applicationIdOf(item);
      return { item, id, place: years.get(id)?.placeOf(id) ?? 0 };
    })
    .sort((a, b) => a.place - b.place || a.id - b.id)
    .map(({ item }) => item);
}
