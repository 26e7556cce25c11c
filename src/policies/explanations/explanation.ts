import type { ModelLibrary } from '../../engine/engine.js';
import { AssessmentTrigger } from '../../entities/student-assessment.js';
import type { EvaluatedDecision, Place, StepRecord } from '../../models/bpmn/records.js';
import { ModelError } from '../../models/dmn/model-error.js';
import type { Answer } from '../../models/runs/answers.js';
import {
  FEEL_VERSION,
  isWhole,
  modelsIn,
  visitsIn,
  wentTheSameWay,
  type Journal,
  type ModelVersion,
} from '../../models/runs/journal.js';
import { stepsIn, type StepTaken } from '../../models/runs/steps-taken.js';
import { isSameJson, type Json } from '../../values/json.js';
import { compileModels, runAgain, type RecordedRun } from './recorded-run.js';

export interface PathInModel {
  model: ModelVersion;
  /** Elements, and the flows that were chosen where there were several, each once. */
  ids: string[];
}

export interface DecisionOutcome {
  decisionId: string;
  model: ModelVersion;
  elementId: string;
  matchedRuleIds: string[];
  inputs?: EvaluatedDecision['inputs'];
  output?: Json;
}

const NOT_RECORDED =
  'The path, the matched rules and the answers of workers and messages are not known: it ran on Camunda, or before they were kept.';
const EARLIER_FEEL =
  'It ran on an earlier version of FEEL. Its path, matched rules and result are as stored, but the values of its steps and decisions come from running it again, and may differ from what they were.';

/**
 * How a run came to its result. The stored journal is authoritative, and a replay only adds the
 * values of its steps.
 */
export class Explanation {
  readonly applicationId: number;
  private readonly journal: Journal | undefined;
  private replaying: Promise<StepRecord[] | undefined> | undefined;

  constructor(
    readonly run: RecordedRun,
    private readonly library: ModelLibrary,
    /** The Completed assessment before it. */
    readonly findEarlier: () => Promise<Explanation | undefined>,
  ) {
    this.applicationId = run.applicationId;
    this.journal = isWhole(run.journal) ? run.journal : undefined;
  }

  get models(): ModelVersion[] | undefined {
    return this.run.journal ? modelsIn(this.run.journal) : undefined;
  }

  get outsideAnswers(): Answer[] | undefined {
    return this.journal?.answers.filter(({ kind }) => kind !== 'timer' && kind !== 'retry');
  }

  get path(): PathInModel[] | undefined {
    if (!this.journal) return undefined;
    const paths = modelsIn(this.journal).map((model) => ({ model, ids: new Set<string>() }));
    for (const { model, id } of visitsIn(this.journal)) paths[model]?.ids.add(id);
    return paths
      .filter(({ ids }) => ids.size > 0)
      .map(({ model, ids }) => ({ model, ids: [...ids] }));
  }

  /** The rules that each decision matched, from the journal, which has no inputs or outputs. */
  get matchedRules(): DecisionOutcome[] | undefined {
    const models = this.models ?? [];
    return this.journal?.decisions.flatMap(([index, elementId, ...matchedRuleIds]) => {
      const model = models[index];
      return model ? { decisionId: model.id, model, elementId, matchedRuleIds } : [];
    });
  }

  async decisions(): Promise<DecisionOutcome[] | undefined> {
    const values = new Map<string, EvaluatedDecision[]>();
    for (const record of (await this.replayed()) ?? []) {
      for (const evaluated of record.kind === 'decision' ? record.evaluated : []) {
        const key = [evaluated.id, (record as Place).id, ...evaluated.ruleIds].join(' ');
        if (!values.get(key)?.push(evaluated)) values.set(key, [evaluated]);
      }
    }
    return this.matchedRules?.map((outcome) => {
      const key = [outcome.decisionId, outcome.elementId, ...outcome.matchedRuleIds].join(' ');
      const { inputs, output } = values.get(key)?.shift() ?? {};
      return { ...outcome, inputs, output };
    });
  }

  async steps(): Promise<StepTaken[] | undefined> {
    const records = await this.replayed();
    return records && stepsIn(records);
  }

  /** What cannot be shown, and why. */
  async gaps(): Promise<string[]> {
    if (this.run.trigger === AssessmentTrigger.IMPORTED)
      return ['It was imported, so how it was worked out is not known.'];
    if (!this.run.journal) return [NOT_RECORDED, "The models' versions are not known."];
    if (!this.journal) return [NOT_RECORDED, 'Of the models, only processes are listed.'];
    const gaps = this.journal.lacksAnswers
      ? ['Its later outside answers were too large to be kept.']
      : [];
    if (await this.replayed())
      return this.journal.feel === FEEL_VERSION ? gaps : [...gaps, EARLIER_FEEL];
    return [
      ...gaps,
      'The values of its steps are not shown, since running it again does not give the same result by the same path.',
    ];
  }

  private replayed(): Promise<StepRecord[] | undefined> {
    return (this.replaying ??= this.replay());
  }

  private async replay(): Promise<StepRecord[] | undefined> {
    const { run, journal } = this;
    if (!journal) return undefined;
    try {
      const again = await runAgain(
        run,
        await compileModels(this.library, modelsIn(journal)),
        'values',
      );
      const isTrue =
        isSameJson(again.variables?.result, run.result) && wentTheSameWay(again.journal, journal);
      return isTrue ? again.records : undefined;
    } catch (error) {
      // A later version of the engine may refuse a model that an earlier one ran.
      if (error instanceof ModelError) return undefined;
      throw error;
    }
  }
}
