import type { Policy } from '../entities/policy.js';
import { checkMarksOfAnswers, checkMarksOfFacts, checkMarksOfResult } from './marks.js';
import { checkSchema, checkSchoolFields } from './schemas.js';

interface Setting {
  /** Its file in a policy's folder. */
  file: string;
  /** How a release's list of changes names it. */
  words: string;
  /** Refuses a value that cannot be used. `argument` names it in the refusal. */
  check(argument: string, value: unknown): void;
}

/** The parts of a year's policy other than its models. */
export const SETTINGS = {
  answersSchema: {
    file: 'answers.schema.json',
    words: 'The schema of answers',
    check: (argument, value) => checkSchema(argument, value, checkMarksOfAnswers),
  },
  offeringSchema: {
    file: 'offering.schema.json',
    words: "The schema of offerings' data",
    check: (argument, value) => checkSchema(argument, value),
  },
  factsSchema: {
    file: 'facts.schema.json',
    words: 'The schema of facts',
    check: (argument, value) => checkSchema(argument, value, checkMarksOfFacts),
  },
  resultSchema: {
    file: 'result.schema.json',
    words: 'The schema of results',
    check: (argument, value) => checkSchema(argument, value, checkMarksOfResult),
  },
  schoolFields: {
    file: 'school-fields.json',
    words: 'What schools may see',
    check: checkSchoolFields,
  },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;
export type PolicySettings = Pick<Policy, SettingName>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** Every setting, with the value that `valueOf` gives for its name. */
export function settingsFrom(
  valueOf: (name: SettingName) => PolicySettings[SettingName],
): PolicySettings {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, valueOf(name)])) as PolicySettings;
}
