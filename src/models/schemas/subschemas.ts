import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';

/** Keywords whose subschemas apply to the value itself. */
export const ON_SAME_VALUE = new Set([
  ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
  ...['dependencies', 'dependentSchemas'],
]);
/** Keywords whose subschemas apply to any number of a value's items or properties. */
export const ON_EACH_PART = new Set([
  ...['patternProperties', 'additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
]);
const KEYED_BY_NAME = new Set([
  ...['properties', 'patternProperties', 'dependencies', 'dependentSchemas'],
  ...['$defs', 'definitions'],
]);

/** A copy of a schema, in which `change` has replaced each direct subschema. */
export function mapSubschemas(
  schema: JsonObject,
  change: (subschema: JsonObject | boolean, keyword: string) => Json,
): JsonObject {
  const entries = Object.entries(schema).map(([keyword, inner]): [string, Json] => {
    const one = (part: Json): Json =>
      isJsonObject(part) || typeof part === 'boolean' ? change(part, keyword) : part;
    if (KEYED_BY_NAME.has(keyword)) {
      if (!isJsonObject(inner)) return [keyword, inner];
      const parts = Object.entries(inner).map(([name, part]): [string, Json] => [name, one(part)]);
      return [keyword, Object.fromEntries(parts)];
    }
    if (!ON_SAME_VALUE.has(keyword) && !ON_EACH_PART.has(keyword)) return [keyword, inner];
    return [keyword, Array.isArray(inner) ? inner.map(one) : one(inner)];
  });
  return Object.fromEntries(entries);
}
