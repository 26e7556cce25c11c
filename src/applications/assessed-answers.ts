import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import { checkAnswers } from '../checks.js';
import type { Transaction } from '../database/transaction.js';
import type { Policy } from '../entities/policy.js';
import type { Fault } from '../errors.js';
import { canonicalJson, type JsonObject } from '../json.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import { refuseFaults } from '../policies/schemas.js';
import { readOffering } from './offerings.js';

const WITH_APPEALS = "The application's data, with its appeals,";

/** The student's answers with approved appeals applied, which is what a policy is given. */
export async function readAssessedAnswers(
  tx: Transaction,
  applicationId: number,
): Promise<JsonObject> {
  const [row] = await tx.query<{ data: JsonObject }>(
    'select answers || appealed_answers as data from aq.applications where id = $1',
    [applicationId],
  );
  return row?.data ?? {};
}

/** Answers that are good by themselves may not be with the appeals that still apply. */
export function checkAssessedAnswers(answers: JsonObject, policy: Policy | undefined): void {
  checkAnswers(WITH_APPEALS, answers);
  const faults = faultsUnder(policy?.answersSchema, answers);
  const advice = (fault: Fault): Fault => ({
    ...fault,
    message: `${fault.message}, with your approved appeals applied`,
  });
  refuseFaults('data', faults.map(advice));
}

/** Stored answers may be older than the schema, so only the faults that the appeal brings count. */
export async function checkAppeal(
  tx: Transaction,
  application: LockedApplication,
  appealed: JsonObject,
): Promise<void> {
  const [before, { policy }] = await Promise.all([
    readAssessedAnswers(tx, application.id),
    readOffering(tx, application.offeringId),
  ]);
  const after = { ...before, ...appealed };
  checkAnswers(WITH_APPEALS, after);
  const known = new Set(faultsUnder(policy?.answersSchema, before).map(canonicalJson));
  const isAppealed = ({ path }: Fault): boolean =>
    Object.keys(appealed).some((name) => path === name || path.startsWith(`${name}.`));
  const faults = faultsUnder(policy?.answersSchema, after);
  refuseFaults(
    'data',
    faults.filter((fault) => isAppealed(fault) || !known.has(canonicalJson(fault))),
  );
}
