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
              audience, (select schema from aq.task_forms where task_forms.id = form_id) as form,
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
  if (outsideAnswers && !outsideAnswers.some(({ kind }) => kind === 'task')) return outsideAnswers;
  const tasks = (await read.load(taskAnswersOfAssessment, run.id)) ?? [];
  if (!outsideAnswers) return tasks.length > 0 ? tasks : undefined;
  const tasksAt = groupBy(tasks, ({ elementId }) => elementId);
  return outsideAnswers.map((answer) => {
    const { audience, form } = tasksAt.get(answer.elementId)?.at(-1) ?? {};
    return answer.kind === 'task' ? { ...answer, audience, form } : answer;
  });
}

/** For an assessment that left the result as it was, the one that first gave that result. */
export async function findLastChange(
  read: Reader,
  library: ModelLibrary,
  { run }: Explanation,
): Promise<Explanation | undefined> {
  const line = await read.load(lineOfApplication, run.applicationId);
  const earlier = (line?.assessments ?? []).filter(
    ({ sequence, result }) => sequence < run.sequence && result !== null,
  );
  const first = earlier[earlier.findLastIndex(({ result }) => !isSameJson(result, run.result)) + 1];
  return first && explain(read, library, first.id);
}
