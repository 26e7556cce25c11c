import type { ModelLibrary } from '../../engine/engine.js';
import { Explanation } from '../../policies/explanations/explanation.js';
import { readRuns, type RecordedRun } from '../../policies/explanations/recorded-run.js';
import { lineOfApplication } from './line.js';
import type { Lookup, Reader } from './reader.js';

const runOfAssessment: Lookup<RecordedRun> = {
  keyedBy: 'assessment',
  fetch: ({ sql }, ids) => readRuns(sql, ids),
};

/** Undefined unless the assessment is Completed. */
export async function explain(
  read: Reader,
  library: ModelLibrary,
  assessmentId: number,
): Promise<Explanation | undefined> {
  const run = await read.load(runOfAssessment, assessmentId);
  if (!run) return undefined;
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
