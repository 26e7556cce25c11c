import type { Fault } from '../errors/errors.js';
import { faultsInEntry } from '../models/schemas/checkers.js';
import { outlineOf, type Outline } from '../models/schemas/outline.js';
import type { Json, JsonObject } from '../values/json.js';

const ONLY_BY_APPEAL = 'can be given only in an appeal';

/** The answers, at any depth, that a student may not give in a submission or an edit. */
function appealOnlyFaults(outline: Outline | undefined, value: Json, path: string[]): Fault[] {
  if (!outline) return [];
  if (path.length > 0 && outline.keywords['x-appeal-only'] === true)
    return [{ path: path.join('.'), message: ONLY_BY_APPEAL }];
  if (typeof value !== 'object' || value === null) return [];
  const outlineAt = (name: string): Outline | undefined =>
    Array.isArray(value)
      ? outline.items
      : (outline.properties.get(name) ?? outline.otherProperties);
  return Object.entries(value).flatMap(([name, inner]) =>
    appealOnlyFaults(outlineAt(name), inner, [...path, name]),
  );
}

/** Everything that is wrong with the answers of a submission or an edit. */
export function faultsInOwnAnswers(
  schema: JsonObject | null | undefined,
  answers: JsonObject,
): Fault[] {
  const outline = schema ? outlineOf(schema) : undefined;
  return [...faultsInEntry(schema, answers), ...appealOnlyFaults(outline, answers, [])];
}
