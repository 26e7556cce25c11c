import type { Json, JsonObject } from '../../values/json.js';

const COMPARISON =
  /^(\w+)\s*(!?=)\s*("[^"\\\p{Cc}]*"|-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false|null)$/u;
const NEGATION = /^not\s*\((.*)\)$/s;

/** A top-level field that a later condition may test. */
export interface TestedField {
  /** The value that form-js has for the field when an answer leaves it out. */
  valueIfAbsent: Json;
  mayBeHidden: boolean;
}

/**
 * Turns a condition into the schema that an answer meets when the condition is true. Only `a`, `a = 1`,
 * `a != 1` and `not(…)` of these are supported.
 */
export function conditionOf(
  source: string,
  fields: Map<string, TestedField>,
): JsonObject | undefined {
  const negated = NEGATION.exec(source)?.[1]?.trim();
  const test = negated ?? source;
  const [, name = test, operator, literal] = COMPARISON.exec(test) ?? [];
  const field = fields.get(name);
  if (!field) return undefined;
  const value = literal === undefined ? negated === undefined : (JSON.parse(literal) as Json);
  const equals = {
    properties: { [name]: { const: value } },
    ...(value !== field.valueIfAbsent && { required: [name] }),
  };
  if (literal !== undefined && (operator === '!=') === (negated === undefined))
    return { not: equals };
  // A name under `properties` counts as asked for, unless it is inside a `not`. The double `not` keeps
  // the condition from allowing an answer to a hidden field.
  return field.mayBeHidden ? { not: { not: equals } } : equals;
}
