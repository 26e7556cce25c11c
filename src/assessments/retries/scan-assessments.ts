import type { Sql } from '../../database/connection.js';
import type { SqlValue } from '../../database/round-trip.js';
import type { StudentAssessment } from '../../entities/student-assessment.js';

const PAGE_SIZE = 250;

export type Scanned = Pick<
  StudentAssessment,
  'id' | 'status' | 'workflowInstanceKey' | 'problemMessage'
> & {
  bulk: boolean;
  retryRequested: 'resume' | 'afresh' | null;
  retryCount: number | null;
  requeueCount: number | null;
  problemMark: string | null;
};

const SCANNED_COLUMNS = `id, student_assessment_status as status, workflow_instance_key, bulk,
  retry_requested, retry_count, requeue_count, problem_message, problem_since::text as problem_mark`;

/** Hands `handle` every assessment that meets a condition, a page at a time, and sums its counts. */
export async function scanAssessments(
  sql: Sql,
  condition: string,
  values: SqlValue[],
  handle: (page: Scanned[]) => Promise<number>,
): Promise<number> {
  // The ids are listed first, unsorted, so that the planner can only choose the condition's own small index.
  const [found] = await sql.query<{ ids: number[] | null }>(
    `select json_agg(id) as ids from aq.student_assessments as assessment where ${condition}`,
    values,
  );
  const ids = found?.ids ?? [];
  let handled = 0;
  for (let start = 0; start < ids.length; start += PAGE_SIZE) {
    handled += await handle(
      await rereadAssessments(sql, ids.slice(start, start + PAGE_SIZE), condition, values),
    );
  }
  return handled;
}

/** Those of the assessments that still meet the condition. */
export function rereadAssessments(
  sql: Sql,
  ids: number[],
  condition: string,
  values: SqlValue[],
): Promise<Scanned[]> {
  return sql.query(
    `select ${SCANNED_COLUMNS}
     from (select * from aq.student_assessments where id = any($${values.length + 1}) offset 0)
       as assessment
     where ${condition}`,
    [...values, ids],
  );
}
