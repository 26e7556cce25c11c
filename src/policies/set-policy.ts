import { readFile } from 'node:fs/promises';
import type { Cause } from '../cause.js';
import { badInput, checkName } from '../checks.js';
import { audit } from '../cluster/audit.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { ModelLibrary } from '../engine/engine.js';
import { lockDeployments } from '../engine/resources.js';
import { Policy } from '../entities/policy.js';
import { Refusal } from '../errors.js';
import type { JsonObject } from '../json.js';
import { EXAMPLE_YEAR, PROCESS_ID } from '../workflow-names.js';
import type { PolicyParts } from './deploy-workflows.js';
import { reachableModels } from './reachable-models.js';
import { checkSchema, checkSchoolFields } from './schemas.js';

const DEFAULT_SCHOOL_FIELDS = ['totalCents'];
const EXAMPLE_SCHEMA = new URL('../../workflows/example-assessment.schema.json', import.meta.url);

/** A part that is left out stays as it was if the process is the same. Null removes it. */
export interface PolicyChange extends Pick<Policy, 'programYear' | 'processId'> {
  answersSchema?: JsonObject | null | undefined;
  offeringSchema?: JsonObject | null | undefined;
  schoolFields?: string[] | null | undefined;
}

export async function setPolicy(
  { database, engine }: PolicyParts,
  change: PolicyChange,
  cause: Cause,
): Promise<void> {
  const { programYear, processId } = change;
  checkChange(change);
  if (!(await engine.mayHaveProcess(processId))) {
    throw new Refusal('NOT_FOUND', `No process with the id "${processId}" is deployed.`);
  }
  await database.transaction(async (tx) => {
    lockDeployments(tx);
    audit(tx, 'setPolicy', `${programYear}: ${processId}`, cause);
    const before = await readPolicy(tx, programYear);
    const kept = before?.processId === processId ? before : undefined;
    const {
      answersSchema = kept?.answersSchema ?? null,
      offeringSchema = kept?.offeringSchema ?? null,
      schoolFields = kept?.schoolFields,
    } = change;
    const parts = {
      answersSchema,
      offeringSchema,
      schoolFields: schoolFields ?? DEFAULT_SCHOOL_FIELDS,
    };
    const policy = { programYear, processId, ...parts, readsEarlierAwards: false };
    void tx.execute((em) => em.qb(Policy).insert(policy).onConflict('programYear').merge());
    await reviewPolicies(tx, engine.library);
  });
}

function checkChange(change: PolicyChange): void {
  const { programYear, processId, answersSchema, offeringSchema, schoolFields } = change;
  checkName('programYear', programYear);
  checkName('processId', processId);
  if (programYear === EXAMPLE_YEAR) {
    throw badInput('programYear', `"${EXAMPLE_YEAR}" always has the example policy`);
  }
  if (processId === PROCESS_ID)
    throw badInput('processId', 'names the workflow that calls policies');
  if (answersSchema) checkSchema('answersSchema', answersSchema);
  if (offeringSchema) checkSchema('offeringSchema', offeringSchema);
  if (schoolFields) checkSchoolFields('schoolFields', schoolFields);
}

export async function readPolicy(sql: Sql, programYear: string): Promise<Policy | undefined> {
  return (
    await sql.query<Policy>('select * from aq.policies where program_year = $1', [programYear])
  )[0];
}

/** Brings what is recorded of each year's models up to date. The transaction holds `lockDeployments`. */
export async function reviewPolicies(tx: Transaction, library: ModelLibrary): Promise<void> {
  const modelsOf = await reachableModels(tx, library);
  const policies = await tx.query<Policy>('select * from aq.policies where program_year <> $1', [
    EXAMPLE_YEAR,
  ]);
  for (const policy of policies) {
    const readsEarlierAwards =
      !library.isComplete ||
      (await modelsOf(policy.processId)).some(({ outline }) => outline.words.has('earlierAwards'));
    if (readsEarlierAwards === policy.readsEarlierAwards) continue;
    tx.update(Policy, { programYear: policy.programYear }, { readsEarlierAwards });
  }
}

/** For a node that starts: its version ships the example's schema, and its engine may be another. */
export async function preparePolicies({ database, engine }: PolicyParts): Promise<void> {
  const answersSchema = JSON.parse(await readFile(EXAMPLE_SCHEMA, 'utf8')) as JsonObject;
  await database.transaction(async (tx) => {
    lockDeployments(tx);
    tx.update(Policy, { programYear: EXAMPLE_YEAR }, { answersSchema });
    await reviewPolicies(tx, engine.library);
  });
}
