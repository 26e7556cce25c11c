import { faultsInFacts } from '../assessments/facts/scopes.js';
import type { Policy } from '../entities/policy.js';
import { FieldsRefusal, Refusal, type Fault } from '../errors/errors.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import { outlineOf } from '../models/schemas/outline.js';
import { isJsonObject, isSameJson, type Json, type JsonObject } from '../values/json.js';
import { faultsInAmounts } from './amounts.js';
import { notesIn } from './result-notes.js';

export const MAX_RESULT_BYTES = 64 * 1024;
// A NUL or half a surrogate pair, as JSON spells them, unless the backslash is itself escaped.
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

/** Something that a policy ended with and that cannot be an award. */
export class BadEnding extends Error {}

export interface Ending {
  result: Json | undefined;
  /** The facts that the policy was given, and those that it ended with. */
  factsBefore: JsonObject;
  factsAfter: Json | undefined;
}

export type EndingSchemas = Partial<Pick<Policy, 'factsSchema' | 'resultSchema'>>;

/** Checks a policy's result and facts. Production, previews and `policy test` all use this check. */
export function checkEnding(
  { result, factsBefore, factsAfter }: Ending,
  { factsSchema, resultSchema }: EndingSchemas,
): { result: JsonObject; resultJson: string } {
  if (!isJsonObject(result)) throw new BadEnding('The policy set no `result` object.');
  const facts = factsAfter ?? {};
  if (!isJsonObject(facts))
    throw new BadEnding('The policy set `facts` to something that is not an object.');
  // Another value, such as `true`, may be meant to decline, but would be taken for an award.
  if (typeof (result.declineReason ?? '') !== 'string') {
    throw new BadEnding(
      'The policy set `result.declineReason` to something that is neither text nor null.',
    );
  }
  const resultJson = JSON.stringify(result);
  const bytes = Buffer.byteLength(resultJson);
  if (bytes > MAX_RESULT_BYTES) {
    throw new BadEnding(
      `The policy's result is too large: it has ${bytes} bytes, and may have ${MAX_RESULT_BYTES / 1024} KB.`,
    );
  }
  if (UNSTORABLE.test(resultJson)) {
    throw new BadEnding(
      "The policy's result contains a NUL or a broken Unicode character, which cannot be stored.",
    );
  }
  refuse("The policy's result has an amount that cannot be paid", 'result', () =>
    faultsInAmounts(result, resultSchema),
  );
  if (resultSchema) {
    refuse("The policy's result does not meet its schema", 'result', () =>
      faultsInResult(resultSchema, result),
    );
  }
  if (factsSchema) {
    // Stored facts may be older than the schema, so only those that the policy wrote are checked.
    const written = Object.entries(facts).filter(
      ([name, value]) => !isSameJson(value, factsBefore[name] ?? null),
    );
    refuse('The facts that the policy set do not meet their schema', 'facts', () =>
      faultsInFacts(factsSchema, Object.fromEntries(written)),
    );
  }
  return { result, resultJson };
}

/** Any policy may decline or give notes, so a schema need not list `declineReason` or `notes`. */
function faultsInResult(schema: JsonObject, result: JsonObject): Fault[] {
  const { properties } = outlineOf(schema);
  const isForAnyPolicy = (path: string): boolean =>
    path === 'declineReason' || (path === 'notes' && notesIn(result) !== undefined);
  return faultsUnder(schema, result).filter(
    ({ path }) => properties.has(path) || !isForAnyPolicy(path),
  );
}

function refuse(heading: string, variable: string, findFaults: () => Fault[]): void {
  try {
    const faults = findFaults();
    if (faults.length > 0) throw new FieldsRefusal(variable, faults);
  } catch (error) {
    // The check itself refuses a value that would take too long.
    throw error instanceof Refusal ? new BadEnding(`${heading}: ${error.message}`) : error;
  }
}
