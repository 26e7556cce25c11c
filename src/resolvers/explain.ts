import {
  firstWithSameResult,
  runOfAssessment,
  taskAnswersOfAssessment,
} from '../applications/reads/explanations.js';
import { dossierOfApplication } from '../applications/reads/dossier.js';
import { applicationById } from '../applications/reads/lookups.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { Explanation } from '../policies/explanations/explanation.js';
import type { OutsideAnswer } from '../policies/explanations/told-answers.js';
import { isSameJson } from '../values/json.js';
import { load, type Context } from './context.js';

/** Explains a Completed assessment. Returns undefined if its inputs have been erased. */
export async function explain(
  context: Context,
  assessmentId: number,
): Promise<Explanation | undefined> {
  const { read, engine } = context;
  const run = await load(context, runOfAssessment, assessmentId);
  if ((await read.load(applicationById, run.applicationId))?.erasedOn) return undefined;
  let earlier: Promise<Explanation | undefined> | undefined;
  const findEarlier = async (): Promise<Explanation | undefined> => {
    const dossier = await read.load(dossierOfApplication, run.applicationId);
    const before = dossier?.assessments.findLast(
      ({ sequence, status }) => sequence < run.sequence && status === AssessmentStatus.COMPLETED,
    );
    return before && explain(context, before.id);
  };
  return new Explanation(run, engine.library, () => (earlier ??= findEarlier()));
}

/** If an assessment left the result as it was, explains the assessment that first gave that result. */
export async function explainLastChange(
  context: Context,
  { run, findEarlier }: Explanation,
): Promise<Explanation | undefined> {
  const earlier = await findEarlier();
  if (!earlier || !isSameJson(earlier.run.result, run.result)) return undefined;
  const firstId = await load(context, firstWithSameResult, earlier.run.id);
  return firstId === earlier.run.id ? earlier : explain(context, firstId);
}

/** Tasks are answered through the service, so their answers are known even if the run's journal is not. */
export async function outsideAnswersOf(
  context: Context,
  { outsideAnswers, run }: Explanation,
): Promise<OutsideAnswer[] | undefined> {
  if (outsideAnswers?.every(({ kind }) => kind !== 'task')) return outsideAnswers;
  const { answers: tasks } = await load(context, taskAnswersOfAssessment, run.id);
  if (!outsideAnswers) return tasks.length > 0 ? tasks : undefined;
  return outsideAnswers.map((answer) => {
    // Tasks for different audiences may share an element's id, and a student must read only their own.
    const task = tasks.find(
      ({ elementId, by, variables }) =>
        elementId === answer.elementId &&
        by === answer.by &&
        isSameJson(variables, answer.variables),
    );
    return { ...answer, audience: task?.audience, form: task?.form };
  });
}
