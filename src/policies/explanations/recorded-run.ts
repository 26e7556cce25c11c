import { policyVariables } from '../../assessments/policy-variables.js';
import type { ModelLibrary } from '../../engine/engine.js';
import { findVersion, readVersions } from '../../engine/resources.js';
import type {
  AssessmentInputs,
  LoadedInputs,
  StudentAssessment,
} from '../../entities/student-assessment.js';
import type { Recording } from '../../models/bpmn/records.js';
import type { ModelVersion, PartialJournal } from '../../models/runs/journal.js';
import { ModelSet } from '../../models/runs/model-set.js';
import { replay, type Replayed } from '../../models/runs/replay.js';
import type { JsonObject } from '../../values/json.js';

/** A Completed assessment, with all that was kept of how it was worked out. */
export interface RecordedRun extends Pick<
  StudentAssessment,
  'id' | 'applicationId' | 'sequence' | 'trigger' | 'policyVersion' | 'causedByApplicationId'
> {
  policyProcessId: string;
  completedOn: Date;
  inputs: AssessmentInputs;
  loadedInputs: LoadedInputs | null;
  journal: PartialJournal | null;
  result: JsonObject;
}

/** SQL for a RecordedRun's columns, of aq.student_assessments. */
export const RUN_COLUMNS = `id, application_id, sequence, trigger, policy_version, caused_by_application_id,
  policy_process_id, student_assessment_status_updated_on as completed_on, inputs, loaded_inputs,
  journal::json, result`;

export function loadedInputsOf({ loadedInputs }: RecordedRun): LoadedInputs {
  return loadedInputs ?? { facts: {}, earlierAwards: [] };
}

export function startVariablesOf(run: RecordedRun): JsonObject {
  return { ...policyVariables(run, loadedInputsOf(run)), policyProcessId: run.policyProcessId };
}

export async function compileModels(
  library: ModelLibrary,
  models: (ModelVersion & { since?: number })[],
): Promise<ModelSet> {
  const compiled = models.map(async (model) => ({
    ...model,
    loaded: await library.resources.load(model.resourceId),
  }));
  const all = await Promise.all(compiled);
  if (all.every(({ loaded }) => loaded.bindings.calls.length === 0)) return new ModelSet(all);
  const versions = await readVersions(library.resources.sql, library);
  return new ModelSet(all.map((model) => ({ ...model, ...findVersion(versions, model) })));
}

/** Runs the process again on the run's inputs, outside answers and clock. */
export function runAgain(
  run: RecordedRun,
  models: ModelSet,
  recording: Recording,
): Promise<Replayed> {
  const { startedAt = run.completedOn.getTime(), answers = [] } = run.journal ?? {};
  const processId = run.policyProcessId;
  return replay({
    models,
    processId,
    variables: startVariablesOf(run),
    past: { startedAt, answers },
    recording,
  });
}
