import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { messageOf, Refusal, UsageError } from '../errors/errors.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { decodePolicyFile } from '../policies/decode-policy-file.js';
import { checkMarkedAnswers } from '../policies/marks.js';
import {
  SETTING_NAMES,
  SETTINGS,
  type PolicySettings,
  type SettingName,
} from '../policies/policy-settings.js';
import { parseJson } from './parse-json.js';

export interface PolicyFiles {
  /** Each model's `name` is its path. */
  models: Resource[];
  /** Only the settings whose files were found. */
  settings: Partial<PolicySettings>;
}

/** Reads folders and single files. The settings are checked as the service checks them. */
export async function readPolicyFiles(paths: string[]): Promise<PolicyFiles> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  const settings: Partial<Record<SettingName, unknown>> = {};
  for (const name of SETTING_NAMES) {
    const [file, other] = files.filter((each) => settingIn(each) === name);
    if (file === undefined) continue;
    if (other)
      throw new UsageError(
        `${other}: a policy has one ${SETTINGS[name].file}, and ${file} is another`,
      );
    settings[name] = parseJson(await readPolicyFile(file), file, 'the file must be JSON');
    try {
      SETTINGS[name].check(file, settings[name]);
    } catch (error) {
      throw error instanceof Refusal ? new UsageError(error.message) : error;
    }
  }
  try {
    checkMarkedAnswers(SETTINGS.factsSchema.file, settings as Partial<PolicySettings>);
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  }
  const models = files.filter((file) => !settingIn(file));
  return {
    models: await Promise.all(
      models.map(async (name) => ({ name, xml: await readPolicyFile(name) })),
    ),
    settings: settings as Partial<PolicySettings>,
  };
}

/** The service is told each file's name, and not where it is kept. */
export function asResources(models: Resource[]): Resource[] {
  return models.map(({ name, xml }) => ({ name: basename(name), xml }));
}

async function readPolicyFile(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new UsageError(`${file}: cannot be read: ${messageOf(error)}`);
  });
  const settingFiles = SETTING_NAMES.map((name) => SETTINGS[name].file);
  try {
    return decodePolicyFile(file, bytes, settingFiles);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function settingIn(file: string): SettingName | undefined {
  return SETTING_NAMES.find((name) => SETTINGS[name].file === basename(file).toLowerCase());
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
  return [...models, ...forms, ...names.filter(settingIn)].map((name) => join(path, name));
}
