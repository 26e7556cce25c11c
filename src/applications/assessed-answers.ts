import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import type { Transaction } from '../database/transaction.js';
import type { Policy } from '../entities/policy.js';
import type { Fault } from '../errors/errors.js';
import { checkAnswers } from '../input/checks.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import { NOT_APPLICABLE } from '../models/schemas/faults.js';
import { refuseFaults } from '../policies/schemas.js';
import { canonicalJson, type JsonObject } from '../values/json.js';
import { readOffering } from './offerings.js';

const WITH_APPEALS = "The application's data, with its appeals,";

interface Answers {
  /** The student's answers with approved appeals laid over them. */
  merged: JsonObject;
  schema: JsonObject | null | undefined;
}

async function readAnswers(tx: Transaction, application: LockedApplication): Promise<Answers> {
  const [[row], { policy }] = await Promise.all([
    tx.query<{ merged: JsonObject }>(
      'select answers || appealed_answers as merged from aq.applications where id = $1',
      [application.id],
    ),
    readOffering(tx, application.offeringId),
  ]);
  return { merged: row?.merged ?? {}, schema: policy?.answersSchema };
}

/** Leaves out the answers to questions that the other answers turn off, except those in `kept`. */
function applicable({ merged, schema }: Answers, kept: string[] = []): JsonObject {
  const off = faultsUnder(schema, merged)
    .filter(({ path, message }) => message === NOT_APPLICABLE && !kept.includes(path))
    .map(({ path }) => path);
  const rest = Object.entries(merged).filter(([name]) => !off.includes(name));
  if (rest.length === Object.keys(merged).length) return merged;
  // An answer that goes may have been all that kept another question on.
  return applicable({ merged: Object.fromEntries(rest), schema }, kept);
}

/**
 * Call this once the answers or the approved appeals have changed. It notes which answers no longer
 * apply, and returns what a policy will be given. They stay stored, so a reversal brings them back.
 */
export async function applyAppeals(
  tx: Transaction,
  application: LockedApplication,
): Promise<JsonObject> {
  const answers = await readAnswers(tx, application);
  const assessed = applicable(answers);
  tx.send(
    'update aq.applications set dropped_answers = $2 where id = $1 and dropped_answers <> $2',
    [application.id, Object.keys(answers.merged).filter((name) => !Object.hasOwn(assessed, name))],
  );
  return assessed;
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
  const { merged, schema } = await readAnswers(tx, application);
  checkAnswers(WITH_APPEALS, { ...merged, ...appealed });
  const before = applicable({ merged, schema });
  const after = applicable({ merged: { ...merged, ...appealed }, schema }, Object.keys(appealed));
  const known = new Set(faultsUnder(schema, before).map(canonicalJson));
  const isAppealed = ({ path }: Fault): boolean =>
    Object.keys(appealed).some((name) => path === name || path.startsWith(`${name}.`));
  const faults = faultsUnder(schema, after);
  refuseFaults(
    'data',
    faults.filter((fault) => isAppealed(fault) || !known.has(canonicalJson(fault))),
  );
}
