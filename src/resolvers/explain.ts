import { runOfAssessment } from '../applications/reads/explanations.js';
import { lineOfApplication } from '../applications/reads/line.js';
import { applicationById } from '../applications/reads/lookups.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { Explanation } from '../policies/explanations/explanation.js';
import { load, type Context } from './context.js';

/** Of a Completed assessment. Undefined if its inputs have been erased. */
export async function explain(
  context: Context,
  assessmentId: number,
): Promise<Explanation | undefined> {
  const { read, engine } = context;
  const run = await load(context, runOfAssessment, assessmentId);
  if ((await read.load(applicationById, run.applicationId))?.erasedOn) return undefined;
  let earlier: Promise<Explanation | undefined> | undefined;
  const findEarlier = async (): Promise<Explanation | undefined> => {
    const line = await read.load(lineOfApplication, run.applicationId);
    const before = line?.assessments.findLast(
      ({ sequence, status }) => sequence < run.sequence && status === AssessmentStatus.COMPLETED,
    );
    return before && explain(context, before.id);
  };
  return new Explanation(run, engine.library, () => (earlier ??= findEarlier()));
}
