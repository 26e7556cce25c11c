import type { Answer } from '../../models/runs/answers.js';
import type { Explanation } from '../../policies/explanations/explanation.js';
import { RUN_COLUMNS, type RecordedRun } from '../../policies/explanations/recorded-run.js';
import { inPortions, type Lookup, type Reader } from './reader.js';

type OutsideAnswer = Omit<Answer, 'question' | 'processId'> & { processId?: string };

export const runOfAssessment = inPortions<RecordedRun>(
  'assessment',
  `select ${RUN_COLUMNS} from aq.student_assessments where id = any($1) and result is not null`,
);

const taskAnswersOfAssessment: Lookup<OutsideAnswer[]> = {
  keyedBy: 'assessment',
  async fetch({ sql }, ids) {
    const rows = await sql.query<OutsideAnswer & { id: number }>(
      `select assessment.id, 'task' as kind, element_id, name, answered_by as by, answer as variables,
              (extract(epoch from closed_on) * 1000)::bigint as at
       from aq.student_assessments as assessment join aq.tasks using (application_id)
       where assessment.id = any($1) and assessment_id = assessment.id and answered_by is not null
       order by closed_on`,
      [ids],
    );
    return new Map(ids.map((id) => [id, rows.filter((row) => row.id === id)]));
  },
};

/** Tasks are answered through the service, so those answers are known even where the run's are not. */
export async function outsideAnswersOf(
  read: Reader,
  { outsideAnswers, run }: Explanation,
): Promise<OutsideAnswer[] | undefined> {
  if (outsideAnswers) return outsideAnswers;
  const answers = await read.load(taskAnswersOfAssessment, run.id);
  return answers?.length ? answers : undefined;
}
