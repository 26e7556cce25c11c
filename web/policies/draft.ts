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

/** The command line knows a policy's other parts by the same names. */
const PART_FILES: Record<string, 'answersSchema' | 'offeringSchema' | 'schoolFields' | undefined> =
  {
    'answers.schema.json': 'answersSchema',
    'offering.schema.json': 'offeringSchema',
    'school-fields.json': 'schoolFields',
  };

export const partOf = ({ name }: ResourceInput): (typeof PART_FILES)[string] =>
  PART_FILES[name.toLowerCase()];

export const modelsIn = (files: ResourceInput[]): ResourceInput[] =>
  files.filter((file) => !partOf(file));

export function partsIn(files: ResourceInput[]): Omit<PolicyInput, 'programYear' | 'processId'> {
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
