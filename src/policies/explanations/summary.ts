import { offeringVariable } from '../../assessments/policy-variables.js';
import type { Policy } from '../../entities/policy.js';
import { AssessmentTrigger, type EarlierAward } from '../../entities/student-assessment.js';
import { isSameJson, type Json, type JsonObject } from '../../values/json.js';
import {
  amountsOf,
  pathsOfAmounts,
  titleOf,
  unitAt,
  unitOf,
  type ResultSchema,
} from '../amounts.js';
import type { Explanation } from './explanation.js';
import { loadedInputsOf } from './recorded-run.js';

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
const MAX_SENTENCES_OF_A_KIND = 20;
const dollars = new Intl.NumberFormat('en-CA', { style: 'currency', currency: 'CAD' });

/** What changed since the assessment before, and why, for the student. It tells no fact and no note. */
export function summarize(
  now: Explanation,
  earlier: Explanation | undefined,
  { answersSchema, resultSchema }: Partial<Policy> = {},
): string[] {
  const { run } = now;
  if (run.trigger === AssessmentTrigger.IMPORTED) return [WHY.IMPORTED];
  if (!earlier) {
    const numbers = loadedInputsOf(run).earlierAwards.map(({ number }) => number);
    const shared = `Limits are shared across the year, so it takes account of application ${numbers.join(', ')}.`;
    return [
      "It was worked out from your answers and your offering's terms.",
      ...(numbers.length > 0 ? [shared] : []),
    ];
  }
  const before = earlier.run;
  const titleOfAnswer = (name: string): string => {
    const title = (answersSchema?.properties as Record<string, JsonObject> | undefined)?.[name]
      ?.title;
    return typeof title === 'string' ? title : wordsOf(name);
  };
  const isSameForMinistry =
    isSameJson(loadedInputsOf(before).facts, loadedInputsOf(run).facts) &&
    isSameJson(
      ...([earlier, now].map(({ outsideAnswers }) =>
        outsideAnswers?.map(({ variables }) => variables),
      ) as [Json, Json]),
    );
  const isOnlyForFacts =
    run.trigger === AssessmentTrigger.RELATED_APPLICATION_CHANGED &&
    !isSameForMinistry &&
    isSameJson(loadedInputsOf(before).earlierAwards, loadedInputsOf(run).earlierAwards);
  const amounts = sentencesFor(
    withAmountsInCents(before.result, resultSchema),
    withAmountsInCents(run.result, resultSchema),
    (path) => titleOf(path, resultSchema) ?? wordsOf(path.replaceAll('.', ' ')),
    (path) => unitAt(path.split('.'), resultSchema) !== undefined,
  );
  return [
    isOnlyForFacts ? SHARED_FACTS : WHY[run.trigger],
    ...sentencesFor(before.inputs.data, run.inputs.data, titleOfAnswer),
    ...sentencesFor(
      offeringVariable(before.inputs),
      offeringVariable(run.inputs),
      (name) => `Your offering: ${wordsOf(name).toLowerCase()}`,
    ),
    ...changedAwards(loadedInputsOf(before).earlierAwards, loadedInputsOf(run).earlierAwards),
    ...(isSameForMinistry
      ? []
      : ['Information that the ministry holds about your application changed.']),
    ...(before.policyVersion && run.policyVersion && before.policyVersion !== run.policyVersion
      ? ['The rules for the year changed.']
      : []),
    ...(amounts.length > 0 ? amounts : ['Your result did not change.']),
  ];
}

/** The result's top-level values, with each amount by itself and in cents in place of whatever holds it. */
function withAmountsInCents(result: JsonObject, schema: ResultSchema): JsonObject {
  const holders = pathsOfAmounts(result, schema).map(([name]) => name);
  const others = Object.entries(result).filter(([name]) => !holders.includes(name));
  return { ...Object.fromEntries(others), ...amountsOf(result, schema) };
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

function sentencesFor(
  before: JsonObject,
  after: JsonObject,
  labelOf: (name: string) => string,
  isInCents = (name: string): boolean => unitOf(name, undefined) !== undefined,
): string[] {
  const names = Object.keys({ ...before, ...after }).filter(
    (name) => !isSameJson(before[name] ?? null, after[name] ?? null),
  );
  const sentences = names.slice(0, MAX_SENTENCES_OF_A_KIND).map((name) => {
    const [was, is] = [before[name], after[name]].map((value) =>
      shown(value ?? null, isInCents(name)),
    );
    return was && is ? `${labelOf(name)} went from ${was} to ${is}.` : `${labelOf(name)} changed.`;
  });
  const more = names.length - sentences.length;
  return more > 0 ? [...sentences, `And ${more} more changed.`] : sentences;
}

/** Undefined for a value that does not fit in a sentence. */
function shown(value: Json, isInCents: boolean): string | undefined {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return isInCents ? dollars.format(value / 100) : String(value);
  return typeof value === 'string' && value.length <= 40 ? `"${value}"` : undefined;
}

function wordsOf(name: string): string {
  const words = name
    .replace(/Cents$/, '')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
