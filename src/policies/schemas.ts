import { LRUCache } from 'lru-cache';
import { badInput, checkAnswers, checkName } from '../checks.js';
import { type Fault, FieldsRefusal, Refusal } from '../errors.js';
import type { JsonObject } from '../json.js';
import { type Checker, compileSchema } from '../models/schemas/compile-schema.js';
import { SchemaError } from '../models/schemas/survey.js';

const MAX_SCHOOL_FIELDS = 200;

// Keyed by the schema itself, so that no entry can go out of date.
const checkers = new LRUCache<string, Checker>({
  max: 100,
  memoMethod: (text) => compileSchema(JSON.parse(text) as JsonObject),
});

/** A schema is input too. `argument` names it in the refusal. */
export function checkSchema(argument: string, schema: JsonObject): void {
  try {
    checkers.memo(checkAnswers(argument, schema));
  } catch (error) {
    throw error instanceof SchemaError ? badInput(argument, error.message) : error;
  }
}

export function checkSchoolFields(argument: string, names: string[]): void {
  if (names.length > MAX_SCHOOL_FIELDS) {
    throw new Refusal('LIMIT_EXCEEDED', `${argument} may hold ${MAX_SCHOOL_FIELDS} names at most.`);
  }
  for (const name of names) checkName(argument, name);
}

export function faultsUnder(schema: JsonObject | null | undefined, value: JsonObject): Fault[] {
  return schema ? checkers.memo(JSON.stringify(schema))(value) : [];
}

export function refuseFaults(argument: string, faults: Fault[]): void {
  if (faults.length > 0) throw new FieldsRefusal(argument, faults);
}
