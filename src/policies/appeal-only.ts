import type { Fault } from '../errors/errors.js';
import { faultsInEntry } from '../models/schemas/checkers.js';
import { propertiesOf } from '../models/schemas/properties.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';

const ONLY_BY_APPEAL = 'can be given only in an appeal';

/** The answers, at any depth, that a student may not give in a submission or an edit. */
function appealOnlyFaults(
  answersSchema: JsonObject | null | undefined,
  answers: JsonObject,
): Fault[] {
  function faultsWithin(
    schema: JsonObject | null | undefined,
    value: Json,
    path: string[],
  ): Fault[] {
    if (!schema) return [];
    if (Array.isArray(value)) {
      const items = isJsonObject(schema.items) ? schema.items : undefined;
      return value.flatMap((item, index) => faultsWithin(items, item, [...path, String(index)]));
    }
    if (!isJsonObject(value)) return [];
    const properties = propertiesOf(schema, answersSchema);
    return Object.entries(value).flatMap(([name, inner]) => {
      const property = properties.get(name);
      if (property?.['x-appeal-only'] !== true)
        return faultsWithin(property, inner, [...path, name]);
      return { path: [...path, name].join('.'), message: ONLY_BY_APPEAL };
    });
  }
  return faultsWithin(answersSchema, answers, []);
}

/** Everything that is wrong with the answers of a submission or an edit. */
export function faultsInOwnAnswers(
  schema: JsonObject | null | undefined,
  answers: JsonObject,
): Fault[] {
  return [...faultsInEntry(schema, answers), ...appealOnlyFaults(schema, answers)];
}
