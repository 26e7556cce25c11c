import { RUN_COLUMNS, type RecordedRun } from '../../policies/explanations/recorded-run.js';
import type { OutsideAnswer } from '../../policies/explanations/told-answers.js';
import { inPortions, type Lookup } from './reader.js';

export const runOfAssessment = inPortions<RecordedRun>(
  'assessment',
  `select ${RUN_COLUMNS} from aq.student_assessments where id = any($1) and result is not null`,
);

/** An assessment's answered tasks, in the order in which they were answered. */
export const taskAnswersOfAssessment = inPortions<{ answers: OutsideAnswer[] }>(
  'assessment',
  `select id, (
     select coalesce(json_agg(json_build_object(
       'kind', 'task', 'elementId', element_id, 'name', name, 'by', answered_by, 'variables', answer,
       'audience', audience, 'form', (select schema from aq.task_forms where task_forms.id = form_id),
       'at', (extract(epoch from closed_on) * 1000)::bigint
     ) order by closed_on), '[]')
     from aq.tasks
     where application_id = assessment.application_id and assessment_id = assessment.id
       and answered_by is not null
   ) as answers
   from aq.student_assessments as assessment where id = any($1)`,
);

/**
 * For a Completed assessment, the id of the first assessment in the unbroken series that gave the same
 * result. Results may be large, so PostgreSQL compares them.
 */
export const firstWithSameResult: Lookup<number> = {
  keyedBy: 'assessment',
  async fetch({ sql }, ids) {
    const rows = await sql.query<{ id: number; firstId: number }>(
      `select later.id, first.id as first_id
       from aq.student_assessments as later left join lateral (
         select sequence from aq.student_assessments
         where application_id = later.application_id and sequence < later.sequence and result <> later.result
         order by sequence desc limit 1
       ) as other on true, lateral (
         select id from aq.student_assessments
         where application_id = later.application_id and sequence > coalesce(other.sequence, 0)
           and result is not null
         order by sequence limit 1
       ) as first
       where later.id = any($1)`,
      [ids],
    );
    return new Map(rows.map(({ id, firstId }) => [id, firstId]));
  },
};
