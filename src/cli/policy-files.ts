import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { messageOf, Refusal, UsageError } from '../errors/errors.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { checkSchema, checkSchoolFields } from '../policies/schemas.js';
import { isJsonObject, type JsonObject } from '../values/json.js';
import { parseJson } from './parse-json.js';
import { readText } from './read-text.js';

/** The files that hold the parts of a policy other than its models. */
export const PART_FILES = {
  answersSchema: 'answers.schema.json',
  offeringSchema: 'offering.schema.json',
  schoolFields: 'school-fields.json',
} as const;

export interface PolicyFiles {
  /** Each is named by its path. */
  models: Resource[];
  parts: {
    answersSchema: JsonObject | undefined;
    offeringSchema: JsonObject | undefined;
    schoolFields: string[] | undefined;
  };
}

/** Reads folders and single files. The parts are checked as the service checks them. */
export async function readPolicyFiles(paths: string[]): Promise<PolicyFiles> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  async function readPart<Part>(
    name: string,
    check: (json: unknown, file: string) => Part,
  ): Promise<Part | undefined> {
    const [file, other] = files.filter((each) => basename(each).toLowerCase() === name);
    if (file === undefined) return undefined;
    if (other) throw new UsageError(`${other}: a policy has one ${name}, and ${file} is another`);
    try {
      return check(parseJson(await readText(file), file, 'the file must be JSON'), file);
    } catch (error) {
      throw error instanceof Refusal ? new UsageError(error.message) : error;
    }
  }
  const models = files.filter((file) => !isPart(file));
  return {
    models: await Promise.all(models.map(async (name) => ({ name, xml: await readText(name) }))),
    parts: {
      answersSchema: await readPart(PART_FILES.answersSchema, asSchema),
      offeringSchema: await readPart(PART_FILES.offeringSchema, asSchema),
      schoolFields: await readPart(PART_FILES.schoolFields, asSchoolFields),
    },
  };
}

/** The service is told each file's name, and not where it is kept. */
export function asResources(models: Resource[]): Resource[] {
  return models.map(({ name, xml }) => ({ name: basename(name), xml }));
}

function isPart(file: string): boolean {
  return Object.values<string>(PART_FILES).includes(basename(file).toLowerCase());
}

async function filesAt(path: string): Promise<string[]> {
  let names: string[];
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    names = await readdir(path);
  } catch (error) {
    throw new UsageError(`${path}: cannot be read: ${messageOf(error)}`);
  }
  // macOS leaves "._model.bpmn" beside a model on some drives.
  const models = names.filter((name) => /^[^.].*\.(bpmn|dmn)$/i.test(name)).sort();
  if (models.length === 0) throw new UsageError(`${path}: the folder has no .bpmn or .dmn files`);
  const forms = names.filter((name) => /^[^.].*\.form(\.json)?$/i.test(name)).sort();
  return [...models, ...forms, ...names.filter(isPart)].map((name) => join(path, name));
}

function asSchema(json: unknown, file: string): JsonObject {
  if (!isJsonObject(json)) throw new UsageError(`${file}: a schema must be a JSON object`);
  checkSchema(file, json);
  return json;
}

function asSchoolFields(json: unknown, file: string): string[] {
  const { data: names } = z.array(z.string()).safeParse(json);
  if (!names) throw new UsageError(`${file}: it must be a list of names, such as ["totalCents"]`);
  checkSchoolFields(file, names);
  return names;
}
