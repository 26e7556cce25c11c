import { isJsonObject, isSameJson, type Json, type JsonObject } from '../../values/json.js';
import type { Explanation } from './explanation.js';
import { startVariablesOf, type RecordedRun } from './recorded-run.js';

const MAX_DIFFERENCES = 500;
/** These variables say which assessment it is and why it was made, so they are not compared. */
const NOT_COMPARED = ['assessmentId', 'trigger'];

export interface Difference {
  /** The names and indexes that lead to the value, joined by dots. */
  path: string;
  before: Json;
  after: Json;
}

/** The innermost values that differ. One that is missing counts as null. */
export function differencesBetween(before: JsonObject, after: JsonObject): Difference[] {
  const found: Difference[] = [];
  function compare(a: Json, b: Json, path: string[]): void {
    if (found.length >= MAX_DIFFERENCES || isSameJson(a, b)) return;
    const areBoth = (is: (value: Json) => boolean): boolean => is(a) && is(b);
    if (!areBoth(isJsonObject) && !areBoth(Array.isArray))
      return void found.push({ path: path.join('.'), before: a, after: b });
    const [inA, inB] = [
      new Map(Object.entries(a as JsonObject)),
      new Map(Object.entries(b as JsonObject)),
    ];
    for (const name of new Set([...inA.keys(), ...inB.keys()])) {
      compare(inA.get(name) ?? null, inB.get(name) ?? null, [...path, name]);
    }
  }
  compare(before, after, []);
  return found;
}

/** Facts are the ministry's, so a student's inputs leave them out. */
export function inputsAsSeen(run: RecordedRun, isMinistry: boolean): JsonObject {
  const variables = startVariablesOf(run);
  if (!isMinistry) delete variables.facts;
  return variables;
}

export function changedInputs(
  before: RecordedRun,
  after: RecordedRun,
  isMinistry: boolean,
): Difference[] {
  const [a = {}, b = {}] = [before, after].map((run) => {
    const variables = inputsAsSeen(run, isMinistry);
    for (const name of NOT_COMPARED) delete variables[name];
    return variables;
  });
  return differencesBetween(a, b);
}

/** Compares the version of each model that ran in either run, and the rules that each decision matched. */
export function changedRules(before: Explanation, after: Explanation): Difference[] | undefined {
  if (!before.models || !after.models) return undefined;
  const areBothWhole = before.matchedRules !== undefined && after.matchedRules !== undefined;
  const rulesOf = ({ models = [], matchedRules = [] }: Explanation): JsonObject => {
    const entries = models
      .filter(({ kind }) => areBothWhole || kind === 'process')
      .flatMap(({ kind, id, version }): [string, Json][] => {
        const matched = matchedRules
          .filter(({ decisionId }) => decisionId === id)
          .flatMap((each) => each.matchedRuleIds);
        const rules: [string, Json][] =
          kind === 'decision' ? [[`${id}.matchedRules`, matched.join(', ')]] : [];
        return [[`${id}.version`, version], ...rules];
      });
    return Object.fromEntries(entries);
  };
  return differencesBetween(rulesOf(before), rulesOf(after));
}
