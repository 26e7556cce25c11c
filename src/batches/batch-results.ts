import { stringify } from 'csv-stringify/sync';
import { readApplicantNames } from '../applications/reads/applicant-names.js';
import type { Lookup } from '../applications/reads/reader.js';
import { isMinistry, ownApplications } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Sql } from '../database/connection.js';
import type { Batch } from '../entities/batch.js';
import type { ItemWithOutcome } from './find-items.js';

const STATE = `case
  when student_assessment_status = 'Completed' then 'completed'
  when student_assessment_status = 'Cancelled' then 'cancelled'
  when problem_since is not null then 'failed'
  else 'unfinished' end`;

export type AssessmentCounts = Record<'completed' | 'cancelled' | 'failed' | 'unfinished', number>;

// The bounds are written so that only the index on (status, id) can serve them. That index leaves
// out Completed assessments, which are nearly all, so those are counted by subtraction.
const NOT_COMPLETED = `
  select ${STATE} as state
  from unnest(enum_range(null::aq.assessment_status)) as status, lateral (
    select * from aq.student_assessments
    where student_assessment_status <> 'Completed' and student_assessment_status = status
      and (student_assessment_status, id) > (status, assessments_after)
      and (student_assessment_status, id) <= (status, assessments_up_to) offset 0
  ) as assessment
  where batch_id = batches.id`;

export const assessmentCountsOfBatch: Lookup<AssessmentCounts> = {
  keyedBy: 'other',
  async fetch({ sql }, ids) {
    const rows = await sql.query<AssessmentCounts & { id: number }>(
      `select id, counted.* from aq.batches, lateral (
         select assessment_count - count(*) as completed,
                count(*) filter (where state = 'cancelled') as cancelled,
                count(*) filter (where state = 'failed') as failed,
                count(*) filter (where state = 'unfinished') as unfinished
         from (${NOT_COMPLETED}) as assessment
       ) as counted
       where id = any($1)`,
      [ids],
    );
    return new Map(rows.map(({ id, ...counts }) => [id, counts]));
  },
};

const HEADER = [
  'Line',
  'Application',
  'Detail',
  'Outcome',
  'Reason',
  'Assessment',
  'Problem',
  'Student',
  'Sheet',
];

/** Each item, with what became of its assessment. Only the ministry reads a problem's cause. */
export async function csvOfItems(
  sql: Sql,
  batch: Batch,
  items: ItemWithOutcome[],
  { hasHeader, reader }: { hasHeader: boolean; reader: Actor },
): Promise<string> {
  const applicationIds = items.flatMap(({ applicationId }) => applicationId ?? []);
  const names = await readApplicantNames(sql, reader, applicationIds);
  const assessments = await sql.query<{
    applicationId: number;
    state: string;
    cause: string;
    isOwn: boolean;
  }>(
    `select application_id, ${STATE} as state, problem_message as cause,
            application_id in (${ownApplications('$3')}) as is_own
     from (select * from aq.student_assessments where application_id = any($1) offset 0) as assessment
     where batch_id = $2`,
    [applicationIds, batch.id, reader.subject],
  );
  const byApplication = new Map(
    assessments.map((row) => [row.applicationId as number | null, row]),
  );
  const rows = items.map(({ line, sheet, number, applicationId, detail, outcome, skipReason }) => {
    const { state, cause, isOwn } =
      (skipReason ? undefined : byApplication.get(applicationId)) ?? {};
    const problem = state === 'failed' && isMinistry(reader) && !isOwn ? cause : null;
    return [
      line,
      number,
      detail,
      outcome,
      skipReason,
      state,
      problem,
      names.get(applicationId ?? 0),
      sheet,
    ];
  });
  return stringify(hasHeader ? [HEADER, ...rows] : rows, { escape_formulas: true });
}
