import { standingAward } from '../../assessments/standing-award.js';
import { readYears } from '../../assessments/yearly-limits/read-years.js';
import type { Sql } from '../../database/connection.js';
import type { PolicyPreview } from '../../entities/policy-preview.js';
import { RUN_COLUMNS } from '../explanations/recorded-run.js';
import type { Award } from './preview-award.js';
import { LIVE_IN_YEAR } from './start-preview.js';

const PAGE_SIZE = 200;

export type Position = Pick<PolicyPreview, 'afterStudent' | 'afterApplicationId'>;

export interface AwardPage {
  /** Each list is previewed in its order, with the awards before it as its earlier awards. */
  lines: Award[][];
  /** Undefined at the end of the year. */
  next: Position | undefined;
}

// The index on students serves only a query that says that there is one.
export const NEXT_APPLICATIONS = `
  select id, student from aq.applications
  where student is not null and (student, id) > ($2::text collate "C", $3) and ${LIVE_IN_YEAR}
  order by student, id limit ${PAGE_SIZE}`;

const AWARDS = `
  select award.*, student, facts as present_facts
  from aq.applications as application, lateral ${standingAward('application.id', RUN_COLUMNS)} as award
  where application.id = any($1)`;

/** The next of the year's live awards. Under yearly limits a page holds whole students. */
export async function readAwardPage(
  sql: Sql,
  preview: PolicyPreview,
  position: Position,
): Promise<AwardPage> {
  const { programYear, readsEarlierAwards } = preview;
  const applications = await sql.query<{ id: number; student: string }>(NEXT_APPLICATIONS, [
    programYear,
    position.afterStudent,
    position.afterApplicationId,
  ]);
  const years = readsEarlierAwards
    ? await readYears(
        sql,
        applications.map((each) => ({ ...each, programYear })),
        false,
      )
    : undefined;
  const lines = years
    ? [...new Set(years.values())].map(({ places }) => places)
    : applications.map(({ id }) => [id]);
  const awards = new Map(
    (await sql.query<Award>(AWARDS, [lines.flat()])).map((award) => [award.applicationId, award]),
  );
  const last = applications[PAGE_SIZE - 1];
  return {
    lines: lines.map((ids) => ids.flatMap((id) => awards.get(id) ?? [])),
    next: last && {
      afterStudent: last.student,
      afterApplicationId: years ? Number.MAX_SAFE_INTEGER : last.id,
    },
  };
}
