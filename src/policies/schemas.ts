import { z } from 'zod';
import { FieldsRefusal, Refusal, type Fault } from '../errors/errors.js';
import { badInput, checkAnswers, checkName } from '../input/checks.js';
import { checkerOf } from '../models/schemas/checkers.js';
import { SchemaError } from '../models/schemas/survey.js';
import { isJsonObject, type JsonObject } from '../values/json.js';

const MAX_SCHOOL_FIELDS = 200;

/** Refuses a schema that cannot be used. The refusal names it as `argument`. */
export function checkSchema(
  argument: string,
  schema: unknown,
  checkMarks?: (schema: JsonObject) => void,
): void {
  if (!isJsonObject(schema)) throw badInput(argument, 'must be a JSON object');
  try {
    checkAnswers(argument, schema);
    checkerOf(schema);
    checkMarks?.(schema);
  } catch (error) {
    throw error instanceof SchemaError ? badInput(argument, error.message) : error;
  }
}

export function checkSchoolFields(argument: string, value: unknown): void {
  const { data: names } = z.array(z.string()).safeParse(value);
  if (!names) throw badInput(argument, 'must be a list of names, such as ["totalCents"]');
  if (names.length > MAX_SCHOOL_FIELDS) {
    throw new Refusal('LIMIT_EXCEEDED', `${argument} may have ${MAX_SCHOOL_FIELDS} names at most.`);
  }
  for (const name of names) checkName(argument, name);
}

export function refuseFaults(argument: string, faults: Fault[]): void {
  if (faults.length > 0) throw new FieldsRefusal(argument, faults);
}
