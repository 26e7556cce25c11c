import { scopedFacts } from '../../assessments/facts/stored-facts.js';
import { standingAward } from '../../assessments/standing-award.js';
import { readYears } from '../../assessments/yearly-limits/read-years.js';
import type { Sql } from '../../database/connection.js';
import type { PolicyPreview } from '../../entities/policy-preview.js';
import { readByKeys, type Unread } from '../../entities/portions.js';
import { RUN_COLUMNS } from '../explanations/recorded-run.js';
import type { Award } from './preview-award.js';
import { LIVE_IN_YEAR } from './start-preview.js';

const PAGE_SIZE = 200;

export type Position = Pick<PolicyPreview, 'afterStudentId' | 'afterApplicationId'>;

export interface YearOfAwards {
  /** They are previewed in this order, since an award may depend on those before it. */
  awards: (Award | Unread<Award>)[];
  /** Where to go on after them. */
  next: Position;
}

export interface AwardPage {
  studentYears: YearOfAwards[];
  /** Undefined at the end of the year. */
  next: Position | undefined;
}

// The index on students is partial, so the query must say that `student_id` is not null.
export const NEXT_APPLICATIONS = `
  select id, student_id from aq.applications
  where student_id is not null and (student_id, id) > ($2, $3) and ${LIVE_IN_YEAR}
  order by student_id, id limit ${PAGE_SIZE}`;

const AWARDS = `
  select award.*, ${scopedFacts('$2')} as present_facts
  from aq.applications as application, lateral ${standingAward('application.id', RUN_COLUMNS)} as award
  where application.id = any($1)`;

/**
 * Reads the next page of the year's live awards. With `byStudent`, a student's awards depend on each other,
 * so they are never split across pages.
 */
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
  const positionAfter = (studentId: number, id = Number.MAX_SAFE_INTEGER): Position => ({
    afterStudentId: studentId,
    afterApplicationId: id,
  });
  const studentYears = years
    ? [...new Set(years.values())].map(({ places, key }) => ({
        ids: places,
        next: positionAfter(key.studentId),
      }))
    : applications.map(({ id, studentId }) => ({ ids: [id], next: positionAfter(studentId, id) }));
  const awards = await readByKeys<Award>(
    sql,
    AWARDS,
    [studentYears.flatMap(({ ids }) => ids), programYear],
    { key: 'application_id' },
  );
  return {
    studentYears: studentYears.map(({ ids, next }) => ({
      awards: ids.flatMap((id) => awards.get(id) ?? []),
      next,
    })),
    next: applications.length === PAGE_SIZE ? studentYears.at(-1)?.next : undefined,
  };
}
