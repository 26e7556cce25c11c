import { asOne, placePolicyFacts, sharedScopes } from '../../assessments/facts/scopes.js';
import { problemText } from '../../assessments/problems.js';
import type { ScopedFacts } from '../../entities/facts.js';
import { PreviewOutcome, type Amounts, type PreviewItem } from '../../entities/policy-preview.js';
import type { EarlierAward, LoadedInputs } from '../../entities/student-assessment.js';
import type { ModelSet } from '../../models/runs/model-set.js';
import { isJsonObject, isSameJson, type JsonObject } from '../../values/json.js';
import { pathsOfAmounts, type ResultSchema } from '../amounts.js';
import { loadedInputsOf, runAgain, type RecordedRun } from '../explanations/recorded-run.js';
import { BadEnding, checkEnding, type EndingSchemas } from '../policy-ending.js';

export type Award = RecordedRun & { presentFacts: ScopedFacts };

export type Item = Omit<PreviewItem, 'previewId'> & { loadedInputs: LoadedInputs | null };

export interface PreviewModels {
  processId: string;
  models: ModelSet;
  readsEarlierAwards: boolean;
  /** The schemas of the release in force. */
  schemas: EndingSchemas;
  /** Whether every file that the run used has the same text in the preview. */
  isUnchangedFor(run: RecordedRun): Promise<boolean>;
}

/** What a preview compares: the top-level numbers, and the deeper amounts by their dotted paths. */
export function amountsIn(result: JsonObject, schema: ResultSchema): Amounts {
  const topLevel = Object.keys(result).filter((name) => typeof result[name] === 'number');
  const paths = [...topLevel.map((name) => [name]), ...pathsOfAmounts(result, schema)];
  const valueAt = (path: string[]): unknown =>
    path.reduce<unknown>((value, name) => (value as JsonObject)[name], result);
  return Object.fromEntries(paths.map((path) => [path.join('.'), valueAt(path) as number]));
}

export function undecided(
  { schemas }: PreviewModels,
  award: Award,
  reason: string,
  loadedInputs: LoadedInputs | null = null,
): Item {
  const { applicationId, id: assessmentId } = award;
  const before = amountsIn(award.result, schemas.resultSchema);
  return {
    applicationId,
    assessmentId,
    outcome: PreviewOutcome.UNDECIDED,
    reason: problemText(reason),
    before,
    after: null,
    loadedInputs,
  };
}

/** Works out one award under the previewed files. The result is undefined if it is undecided. */
export async function previewAward(
  preview: PreviewModels,
  award: Award,
  earlierAwards: EarlierAward[],
): Promise<{ item: Item; result?: JsonObject; factChanges?: ScopedFacts }> {
  const recorded = loadedInputsOf(award);
  const present = {
    facts: asOne(award.presentFacts),
    factScopes: sharedScopes(award.presentFacts),
  };
  // A reassessment would be given the present facts, including those that this award's own run set.
  // But if neither the files nor the earlier awards differ, there would be no reassessment, so the
  // recorded facts are used.
  const areFactsAsRecorded =
    isSameJson(present.facts, recorded.facts) ||
    (isSameJson(earlierAwards, recorded.earlierAwards) && (await preview.isUnchangedFor(award)));
  const given = { ...(areFactsAsRecorded ? recorded : present), earlierAwards };
  const loadedInputs = isSameJson(given, recorded) ? null : given;
  const asPreviewed = { ...award, policyProcessId: preview.processId, loadedInputs: given };
  const { stuck, variables = {} } = await runAgain(asPreviewed, preview.models, undefined);
  if (stuck) return { item: undecided(preview, award, stuck, loadedInputs) };
  try {
    const ending = {
      result: variables.result,
      factsBefore: given.facts,
      factsAfter: variables.facts,
    };
    const { result } = checkEnding(ending, preview.schemas);
    const isChanged = !isSameJson(result, award.result);
    const item = {
      applicationId: award.applicationId,
      assessmentId: award.id,
      outcome: isChanged ? PreviewOutcome.CHANGED : PreviewOutcome.UNCHANGED,
      reason: null,
      before: amountsIn(award.result, preview.schemas.resultSchema),
      after: isChanged ? amountsIn(result, preview.schemas.resultSchema) : null,
      loadedInputs,
    };
    const after = isJsonObject(variables.facts) ? variables.facts : given.facts;
    return {
      item,
      result,
      factChanges: placePolicyFacts(
        preview.schemas.factsSchema,
        award.presentFacts,
        given.facts,
        after,
      ),
    };
  } catch (error) {
    if (error instanceof BadEnding)
      return { item: undecided(preview, award, `It would fail. ${error.message}`, loadedInputs) };
    throw error;
  }
}
