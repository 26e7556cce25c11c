import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { targetOf } from './references.js';

/** The keywords whose subschemas describe the same value as the schema that contains them. */
const IN_LISTS = ['allOf', 'anyOf', 'oneOf'];
const ALONE = ['then', 'else'];
const BY_NAME = ['dependentSchemas', 'dependencies'];
export const PART_KEYWORDS = [...IN_LISTS, ...ALONE, ...BY_NAME];

/** Results are cached, because the same schema is asked about for each item of a list. */
const propertiesBySchema = new WeakMap<JsonObject, Map<string, JsonObject>>();

/**
 * The names that a schema gives to an object's values, each with all that is said of it. It includes
 * those that are asked only under a condition. `root` is the document that references point into.
 */
export function propertiesOf(
  schema: JsonObject | null | undefined,
  root = schema,
): ReadonlyMap<string, JsonObject> {
  if (!schema || !root) return new Map();
  const known = propertiesBySchema.get(schema);
  if (known) return known;
  const properties = new Map<string, JsonObject>();
  propertiesBySchema.set(schema, properties);
  for (const part of partsOf(schema, root)) {
    for (const [name, own] of Object.entries(
      isJsonObject(part.properties) ? part.properties : {},
    )) {
      const said = [...partsOf(own, root)].reverse();
      properties.set(name, Object.assign({}, ...said, properties.get(name)) as JsonObject);
    }
  }
  return properties;
}

/** The schema itself, and every subschema that applies to the same value. */
export function partsOf(
  schema: Json | undefined,
  root: JsonObject,
  found = new Set<JsonObject>(),
): Set<JsonObject> {
  if (!isJsonObject(schema) || found.has(schema)) return found;
  found.add(schema);
  const inner = [
    ...IN_LISTS.flatMap((keyword) => schema[keyword] ?? []),
    ...ALONE.map((keyword) => schema[keyword]),
    ...BY_NAME.flatMap((keyword) => Object.values((schema[keyword] ?? {}) as JsonObject)),
    typeof schema.$ref === 'string' ? targetOf(schema.$ref, root) : undefined,
  ];
  for (const part of inner) partsOf(part, root, found);
  return found;
}
