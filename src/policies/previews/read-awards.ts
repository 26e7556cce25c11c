import { scopedFacts } from '../../assessments/facts/stored-facts.js';
import { standingAward } from '../../assessments/standing-award.js';
import { readYears } from '../../assessments/yearly-limits/read-years.js';
import type { Sql } from '../../database/connection.js';
import type { PolicyPreview } from '../../entities/policy-preview.js';
import { RUN_COLUMNS } from '../explanations/recorded-run.js';
import type { Award } from './preview-award.js';
import { LIVE_IN_YEAR } from './start-preview.js';

const PAGE_SIZE = 200;

export type Position = Pick<PolicyPreview, 'afterStudentId' | 'afterApplicationId'>;

export interface AwardPage {
  /** Each list is previewed in its order, since an award may depend on those before it. */
  lines: Award[][];
  /** Undefined at the end of the year. */
  next: Position | undefined;
}

// The index on students serves only a query that says that there is one.
export const NEXT_APPLICATIONS = `
  select id, student_id from aq.applications
  where student_id is not null and (student_id, id) > ($2, $3) and ${LIVE_IN_YEAR}
  order by student_id, id limit ${PAGE_SIZE}`;

const AWARDS = `
  select award.*, ${scopedFacts('$2')} as present_facts
  from aq.applications as application, lateral ${standingAward('application.id', RUN_COLUMNS)} as award
  where application.id = any($1)`;

/** The next of the year's live awards. Where a student's awards depend on each other, a page holds whole students. */
export async function readAwardPage(
  sql: Sql,
  preview: PolicyPreview,
  position: Position,
  byStudent: boolean,
): Promise<AwardPage> {
  const { programYear } = preview;
  const applications = await sql.query<{ id: number; studentId: number }>(NEXT_APPLICATIONS, [
    programYear,
    position.afterStudentId,
    position.afterApplicationId,
  ]);
  const years = byStudent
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
    (await sql.query<Award>(AWARDS, [lines.flat(), programYear])).map((award) => [
      award.applicationId,
      award,
    ]),
  );
  const last = applications[PAGE_SIZE - 1];
  return {
    lines: lines.map((ids) => ids.flatMap((id) => awards.get(id) ?? [])),
    next: last && {
      afterStudentId: last.studentId,
      afterApplicationId: years ? Number.MAX_SAFE_INTEGER : last.id,
    },
  };
}
