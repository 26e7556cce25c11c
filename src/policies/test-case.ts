import type { ModelLibrary } from '../engine/engine.js';
import { numberOf } from '../entities/application-number.js';
import { ModelError } from '../models/dmn/model-error.js';
import { isWhole, modelsIn } from '../models/runs/journal.js';
import { plainFormOf, type PlainAnswer } from '../models/runs/plain-answers.js';
import { replay } from '../models/runs/replay.js';
import { isSameJson } from '../values/json.js';
import { compileModels, startVariablesOf, type RecordedRun } from './explanations/recorded-run.js';

/**
 * The run as one line of a case file for `policy test`. The case passes under the files that the run used.
 * Undefined if the run cannot be repeated from its journal.
 */
export async function testCaseOf(
  library: ModelLibrary,
  run: RecordedRun,
): Promise<string | undefined> {
  const { journal, policyProcessId: processId, result } = run;
  if (!isWhole(journal)) return undefined;
  const models = await compileModels(library, modelsIn(journal)).catch((error: unknown) => {
    // A later version of the engine may refuse a model that an earlier one ran.
    if (!(error instanceof ModelError)) throw error;
  });
  if (!models) return undefined;
  const variables = startVariablesOf(run);
  const answers: PlainAnswer[] = [];
  const again = await replay({
    models,
    processId,
    variables,
    past: journal,
    recording: undefined,
    onAnswer: (state, answer, id) => answers.push(plainFormOf(state, answer, id)),
  });
  if (!isSameJson(again.variables?.result, result)) return undefined;
  return JSON.stringify({
    id: `application ${numberOf(run.applicationId)}, assessment ${run.sequence}`,
    process: processId,
    today: new Date(journal.startedAt).toISOString(),
    variables,
    // The answers may come from an appeal, and the answers, facts and result may be older than the schemas.
    checkSchemas: false,
    answers,
    expect: [{ path: ['result'], op: 'equals', value: result }],
  });
}
