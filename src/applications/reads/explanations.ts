import type { ModelLibrary } from '../../engine/engine.js';
import type { Answer } from '../../models/runs/answers.js';
import { Explanation } from '../../policies/explanations/explanation.js';
import { readRuns, type RecordedRun } from '../../policies/explanations/recorded-run.js';
import { lineOfApplication } from './line.js';
import { applicationById } from './lookups.js';
import type { Lookup, Reader } from './reader.js';

type OutsideAnswer = Omit<Answer, 'question' | 'processId'> & { processId?: string };

const runOfAssessment: Lookup<RecordedRun> = {
  keyedBy: 'assessment',
  fetch: ({ sql }, ids) => readRuns(sql, ids),
};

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

/** Undefined unless the assessment is Completed, and its inputs have not been erased. */
export async function explain(
  read: Reader,
  library: ModelLibrary,
  assessmentId: number,
): Promise<Explanation | undefined> {
  const run = await read.load(runOfAssessment, assessmentId);
  if (!run || (await read.load(applicationById, run.applicationId))?.erasedOn) return undefined;
  let earlier: Promise<Explanation | undefined> | undefined;
  const findEarlier = async (): Promise<Explanation | undefined> => {
    const line = await read.load(lineOfApplication, run.applicationId);
    const before = line?.assessments.findLast(
      ({ sequence, result }) => sequence < run.sequence && result !== null,
    );
    return before && explain(read, library, before.id);
  };
  return new Explanation(run, library, () => (earlier ??= findEarlier()));
}
