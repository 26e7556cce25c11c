import type { PolicyInput, ResourceInput } from '../api/operations.generated.js';
import { isJson } from '../models/stored-file.js';
import { readModel } from '../models/read-model.js';
import { Store } from '../store.js';

/** Files that have been chosen for a year, and not deployed. */
export interface Draft {
  year: string;
  files: ResourceInput[];
  /** The process to run, if the reader chose one. */
  processId?: string;
  /** The preview of exactly these files. */
  previewId?: string;
}

/** It outlasts a page, so that one can go to a preview and come back. */
export const draft = new Store<Draft | undefined>(undefined);

type Settings = Omit<PolicyInput, 'programYear' | 'processId'>;

/** The parts of a policy other than its models. The command line knows them by the same files. */
export const SETTINGS: Record<keyof Settings, { file: string; title: string }> = {
  answersSchema: { file: 'answers.schema.json', title: "Students' questions" },
  offeringSchema: { file: 'offering.schema.json', title: "Schools' questions" },
  factsSchema: { file: 'facts.schema.json', title: "The ministry's facts" },
  resultSchema: { file: 'result.schema.json', title: 'What a result contains' },
  schoolFields: { file: 'school-fields.json', title: 'What schools may see of a result' },
};

export const SETTING_NAMES = Object.keys(SETTINGS) as (keyof Settings)[];

export const partOf = ({ name }: ResourceInput): keyof Settings | undefined =>
  SETTING_NAMES.find((setting) => SETTINGS[setting].file === name.toLowerCase());

export const modelsIn = (files: ResourceInput[]): ResourceInput[] =>
  files.filter((file) => !partOf(file));

export function partsIn(files: ResourceInput[]): Settings {
  const entries = files.filter(partOf).map((file) => {
    try {
      return [partOf(file), JSON.parse(file.xml) as unknown];
    } catch (error) {
      throw new Error(`${file.name} is not valid JSON: ${(error as Error).message}`, {
        cause: error,
      });
    }
  });
  return Object.fromEntries(entries) as object;
}

/** Those that no other file calls come first, since one of them is likely to be the policy. */
export function processesIn(files: ResourceInput[]): string[] {
  const outlines = modelsIn(files)
    .filter((file) => !isJson(file))
    .map(({ xml }) => readModel(xml));
  const called = new Set(outlines.flatMap(({ calledIds }) => calledIds));
  return outlines
    .flatMap(({ processIds }) => processIds)
    .sort((a, b) => Number(called.has(a)) - Number(called.has(b)));
}
