import { readFile } from 'node:fs/promises';
import { BY_SERVICE, type Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import { awaitDeployments } from '../engine/deployment-claims.js';
import type { ModelLibrary } from '../engine/engine.js';
import { lockDeployments } from '../engine/resources.js';
import { Policy } from '../entities/policy.js';
import { Refusal } from '../errors/errors.js';
import { badInput, checkName } from '../input/checks.js';
import { audit } from '../records/record.js';
import type { JsonObject } from '../values/json.js';
import { EXAMPLE_YEAR, PROCESS_ID } from '../workflow-contract/names.js';
import { checkMarkedAnswers } from './marks.js';
import type { PolicyParts } from './policy-parts.js';
import { SETTING_NAMES, SETTINGS, settingsFrom, type SettingName } from './policy-settings.js';
import { isSameModel, releaseChanges } from './releases.js';

const DEFAULT_SCHOOL_FIELDS = ['totalCents'];
const WORKFLOWS = new URL('../../workflows/', import.meta.url);

/** A setting that is left out stays as it was, unless the process changes. Null removes a setting. */
export type PolicyChange = Pick<Policy, 'programYear' | 'processId'> & {
  [Name in SettingName]?: Policy[Name] | null | undefined;
};

export async function setPolicy(
  { database, engine }: PolicyParts,
  change: PolicyChange,
  cause: Cause,
): Promise<void> {
  checkPolicyChange(change);
  await database.transaction(async (tx) => {
    await awaitDeployments(tx);
    await writePolicy(tx, engine.library, change, cause);
    await releaseChanges(tx, engine.library, cause);
  });
}

/** The caller must have called `lockDeployments`, and must call `releaseChanges` afterwards. */
export async function writePolicy(
  tx: Transaction,
  library: ModelLibrary,
  change: PolicyChange,
  cause: Cause,
): Promise<void> {
  const { programYear, processId } = change;
  const [before, deployed] = await Promise.all([
    readPolicy(tx, programYear),
    library.readLatest(tx),
  ]);
  if (
    library.isComplete &&
    !deployed.some((model) => isSameModel(model, { kind: 'process', id: processId }))
  ) {
    throw new Refusal('NOT_FOUND', `No process with the id "${processId}" is deployed.`);
  }
  audit(tx, 'setPolicy', `${programYear}: ${processId}`, cause);
  const kept = before?.processId === processId ? before : undefined;
  const settings = settingsFrom(
    (name) => (change[name] === undefined ? kept : change)?.[name] ?? null,
  );
  checkMarkedAnswers('factsSchema', settings);
  settings.schoolFields ??= DEFAULT_SCHOOL_FIELDS;
  const policy = { programYear, processId, ...settings } as Policy;
  void tx.execute((em) => em.qb(Policy).insert(policy).onConflict('programYear').merge());
}

export function checkPolicyChange(change: PolicyChange): void {
  const { programYear, processId } = change;
  checkName('programYear', programYear);
  checkName('processId', processId);
  if (programYear === EXAMPLE_YEAR) {
    throw badInput('programYear', `"${EXAMPLE_YEAR}" always has the example policy`);
  }
  if (processId === PROCESS_ID)
    throw badInput('processId', 'names the workflow that calls policies');
  for (const name of SETTING_NAMES) if (change[name]) SETTINGS[name].check(name, change[name]);
}

export async function readPolicy(sql: Sql, programYear: string): Promise<Policy | undefined> {
  return (
    await sql.query<Policy>('select * from aq.policies where program_year = $1', [programYear])
  )[0];
}

/**
 * Brings the policies up to date when a node starts. This version of the service may ship other schemas for
 * the example year, and the engine may have changed.
 */
export async function preparePolicies({ database, engine }: PolicyParts): Promise<void> {
  const read = async (file: string): Promise<JsonObject> =>
    JSON.parse(await readFile(new URL(file, WORKFLOWS), 'utf8')) as JsonObject;
  const answersSchema = await read('example-assessment.schema.json');
  const resultSchema = await read('example-assessment.result.schema.json');
  await database.transaction(async (tx) => {
    lockDeployments(tx);
    tx.update(Policy, { programYear: EXAMPLE_YEAR }, { answersSchema, resultSchema });
    await releaseChanges(tx, engine.library, BY_SERVICE);
  });
}
