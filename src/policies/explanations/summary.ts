import { declineReasonIn } from '../../assessments/decline.js';
import { offeringVariable } from '../../assessments/policy-variables.js';
import { AssessmentTrigger, type EarlierAward } from '../../entities/student-assessment.js';
import { listed } from '../../values/formats.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import { amountsOf, mainAmountPath, type ResultSchema } from '../amounts.js';
import { notesIn } from '../result-notes.js';
import { wordingOfRun, type PolicySchemas } from '../run-wording.js';
import { Wording } from '../wording.js';
import { changeSentences } from './change-sentences.js';
import { loadedInputsOf, type RecordedRun } from './recorded-run.js';
import { changedAnswers, sourcesOf, type OutsideAnswer } from './told-answers.js';
import { ToldFacts, UNMARKED_FACT_CHANGED } from './told-facts.js';

export interface AnsweredRun {
  run: RecordedRun;
  answers: OutsideAnswer[];
}

const WHY: Record<AssessmentTrigger, string> = {
  IMPORTED: "It was brought over from the ministry's earlier system, and was not worked out here.",
  ORIGINAL_ASSESSMENT: 'You changed your answers.',
  STUDENT_APPEAL: 'Your appeal was approved.',
  SCHOLASTIC_STANDING_CHANGE: 'Your school reported that your studies ended early.',
  SCHOLASTIC_STANDING_REVERSAL: "The ministry reversed your school's report on your standing.",
  OFFERING_CHANGE: 'Your school changed the terms of your offering.',
  MANUAL_REASSESSMENT: 'The ministry had your application assessed again.',
  RELATED_APPLICATION_CHANGED: 'One of your earlier awards this year changed.',
};
const SHARED_FACTS =
  'What was established for another of your applications also applies to this one.';

/**
 * Tells the student what changed since the previous assessment and why, and then what the result
 * rests on besides their answers. It reveals none of the ministry's notes, and of the facts only
 * what their schema allows.
 */
export function summarize(
  now: AnsweredRun,
  earlier: AnsweredRun | undefined,
  schemas: PolicySchemas = {},
): string[] {
  if (now.run.trigger === AssessmentTrigger.IMPORTED) return [WHY.IMPORTED];
  const facts = new ToldFacts(schemas);
  return [
    ...(earlier ? changesSince(earlier, now, facts, schemas) : firstTime(now)),
    ...facts.sentences(now.run),
    ...otherSources(now, facts),
  ];
}

function firstTime({ run, answers }: AnsweredRun): string[] {
  const sources = [
    'your answers',
    ...(sourcesOf(answers).has(TaskAudience.STUDENT) ? ['what you were asked afterwards'] : []),
    "your offering's terms",
  ];
  const numbers = loadedInputsOf(run).earlierAwards.map(({ number }) => number);
  const shared = `Limits are shared across the year, so it takes account of application ${numbers.join(', ')}.`;
  return [`It was worked out from ${listed(sources)}.`, ...(numbers.length > 0 ? [shared] : [])];
}

/** Whose information the result rests on, beside the student's own and the facts that are told by name. */
export function otherSources({ run, answers }: AnsweredRun, facts: ToldFacts): string[] {
  const sources = sourcesOf(answers);
  const { facts: given, factsSet = {} } = loadedInputsOf(run);
  const wasTold = sources.has(TaskAudience.MINISTRY) || sources.has(undefined);
  // A fact that the policy set is usually the answer to a task, which may be the student's own. If no task
  // was answered, the fact came from a message or a worker, which leave no other trace on Camunda.
  const isFromMinistry =
    facts.hasUnmarked(given) ||
    (facts.hasUnmarked(factsSet)
      ? wasTold || sources.size === 0
      : wasTold && isSameJson(factsSet, {}));
  return [
    ...(sources.has(TaskAudience.INSTITUTION)
      ? ['Information from the school was used as well.']
      : []),
    ...(isFromMinistry ? ['Information that the ministry holds was used as well.'] : []),
  ];
}

function changesSince(
  earlier: AnsweredRun,
  now: AnsweredRun,
  facts: ToldFacts,
  schemas: PolicySchemas,
): string[] {
  const [before, run] = [earlier.run, now.run];
  const wording = wordingOfRun(schemas);
  const ofFacts = facts.changes(before, run);
  const ofAwards = changedAwards(
    loadedInputsOf(before).earlierAwards,
    loadedInputsOf(run).earlierAwards,
  );
  const isOnlyForFacts =
    run.trigger === AssessmentTrigger.RELATED_APPLICATION_CHANGED &&
    ofFacts.length > 0 &&
    ofAwards.length === 0;
  return [
    isOnlyForFacts ? SHARED_FACTS : WHY[run.trigger],
    ...changeSentences(wording.at('data').changes(before.inputs.data, run.inputs.data)),
    ...changedAnswers(earlier.answers, now.answers),
    ...changeSentences(
      wording.at('offering').changes(offeringVariable(before.inputs), offeringVariable(run.inputs)),
      'Your offering: ',
    ),
    ...ofAwards,
    ...ofFacts.filter((sentence) => !isOnlyForFacts || sentence !== UNMARKED_FACT_CHANGED),
    ...(before.policyVersion && run.policyVersion && before.policyVersion !== run.policyVersion
      ? ['The rules for the year changed.']
      : []),
    ...changedResult(before.result, run.result, schemas.resultSchema as ResultSchema),
  ];
}

function changedResult(before: JsonObject, after: JsonObject, schema: ResultSchema): string[] {
  const main = mainAmountPath(Object.keys(amountsOf({ ...before, ...after }, schema)), schema);
  const figures = Wording.of(schema)
    .changes(figuresOf(before), figuresOf(after))
    .toSorted((a, b) => Number(b.path.join('.') === main) - Number(a.path.join('.') === main));
  const [oldNotes = [], notes = []] = [notesIn(before), notesIn(after)];
  const sentences = [
    ...changedDecline(declineReasonIn(before), declineReasonIn(after)),
    ...changeSentences(figures),
    ...notes.filter((note) => !oldNotes.includes(note)),
    ...oldNotes
      .filter((note) => !notes.includes(note))
      .map((note) => `This no longer applies: “${note}”`),
  ];
  return sentences.length > 0 ? sentences : ['Your result did not change.'];
}

/** A result without the parts that are sentences already. */
function figuresOf(result: JsonObject): JsonObject {
  return { ...result, declineReason: null, ...(notesIn(result) && { notes: null }) };
}

function changedDecline(before: string | null, after: string | null): string[] {
  if (before === after) return [];
  if (after === null) return ['Your application is no longer declined.'];
  return [
    before === null
      ? `Your application is now declined: ${after}`
      : `Your application is still declined, for another reason: ${after}`,
  ];
}

function changedAwards(before: EarlierAward[], after: EarlierAward[]): string[] {
  const resultIn = (awards: EarlierAward[], wanted: string): JsonObject | undefined =>
    awards.find(({ number }) => number === wanted)?.result;
  return [...new Set([...before, ...after].map(({ number }) => number))].flatMap((number) => {
    const [was, is] = [resultIn(before, number), resultIn(after, number)];
    if (!is) return `Application ${number} no longer counts towards your limits for the year.`;
    if (!was) return `Application ${number} now counts towards your limits for the year.`;
    return isSameJson(was, is)
      ? []
      : `The award of application ${number}, which counts towards your limits for the year, changed.`;
  });
}
