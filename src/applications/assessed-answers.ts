import type { LockedApplication } from '../assessments/statuses/lock-applications.js';
import type { Transaction } from '../database/transaction.js';
import type { Fault } from '../errors/errors.js';
import { checkAnswers } from '../input/checks.js';
import { faultsInEntry, faultsUnder } from '../models/schemas/checkers.js';
import { NOT_APPLICABLE } from '../models/schemas/faults.js';
import { refuseFaults } from '../policies/schemas.js';
import { canonicalJson, type JsonObject } from '../values/json.js';
import { readOffering } from './offering-of.js';

const WITH_APPEALS = "The application's data, with its appeals,";

export interface Answers {
  /** As the student last gave them. */
  own: JsonObject;
  /** The answers that approved appeals put in place of the student's own. */
  appealed: JsonObject;
  schema: JsonObject | null | undefined;
}

export async function readAnswers(
  tx: Transaction,
  application: LockedApplication,
): Promise<Answers> {
  const [[row], { policy }] = await Promise.all([
    tx.query<Answers>(
      'select answers as own, appealed_answers as appealed from aq.applications where id = $1',
      [application.id],
    ),
    readOffering(tx, application.offeringId),
  ]);
  return { own: row?.own ?? {}, appealed: row?.appealed ?? {}, schema: policy?.answersSchema };
}

/** Leaves out the answers to questions that the other answers turn off, except those in `kept`. */
function applicable(
  schema: Answers['schema'],
  merged: JsonObject,
  kept: string[] = [],
): JsonObject {
  const off = faultsUnder(schema, merged)
    .filter(({ path, message }) => message === NOT_APPLICABLE && !kept.includes(path))
    .map(({ path }) => path);
  const rest = Object.entries(merged).filter(([name]) => !off.includes(name));
  if (rest.length === Object.keys(merged).length) return merged;
  // Dropping one answer may turn off a further question.
  return applicable(schema, Object.fromEntries(rest), kept);
}

/** The answers that a policy is given. */
export function assessedAnswers({ own, appealed, schema }: Answers): JsonObject {
  return applicable(schema, { ...own, ...appealed });
}

/**
 * Stores which answers do not apply, so that a policy is not given them. Call this whenever the answers or
 * the approved appeals change. The answers themselves are kept, so that reversing an appeal brings them back.
 */
export function noteDroppedAnswers(
  tx: Transaction,
  id: number,
  { own, appealed, schema }: Answers,
): void {
  const merged = { ...own, ...appealed };
  const assessed = applicable(schema, merged);
  tx.send(
    'update aq.applications set dropped_answers = $2 where id = $1 and dropped_answers <> $2',
    [id, Object.keys(merged).filter((name) => !Object.hasOwn(assessed, name))],
  );
}

/** Answers that are valid by themselves may be invalid once the approved appeals are applied to them. */
export function checkAssessedAnswers(answers: Answers): void {
  const assessed = assessedAnswers(answers);
  checkAnswers(WITH_APPEALS, assessed);
  const advice = (fault: Fault): Fault => ({
    ...fault,
    message: `${fault.message}, with your approved appeals applied`,
  });
  refuseFaults('data', faultsUnder(answers.schema, assessed).map(advice));
}

/** Stored answers may be older than the schema, so only the faults that the appeal brings count. */
export function checkAppeal({ own, appealed, schema }: Answers, asked: JsonObject): void {
  const merged = { ...own, ...appealed };
  checkAnswers(WITH_APPEALS, { ...merged, ...asked });
  const before = applicable(schema, merged);
  const after = applicable(schema, { ...merged, ...asked }, Object.keys(asked));
  const known = new Set(faultsInEntry(schema, before).map(canonicalJson));
  const isAppealed = ({ path }: Fault): boolean =>
    Object.keys(asked).some((name) => path === name || path.startsWith(`${name}.`));
  const faults = faultsInEntry(schema, after);
  refuseFaults(
    'data',
    faults.filter((fault) => isAppealed(fault) || !known.has(canonicalJson(fault))),
  );
}
