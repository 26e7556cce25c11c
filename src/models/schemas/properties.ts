import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { namesInPointer } from './survey.js';

/** The keywords whose subschemas describe the same value as the schema that holds them. */
const IN_LISTS = ['allOf', 'anyOf', 'oneOf'];
const ALONE = ['then', 'else'];
const BY_NAME = ['dependentSchemas', 'dependencies'];

/**
 * The names that a schema gives to an object's values, each with all that is said of it. It includes
 * those that are asked only under a condition. `root` is the document that references point into.
 */
export function propertiesOf(
  schema: JsonObject | null | undefined,
  root = schema,
): Map<string, JsonObject> {
  const properties = new Map<string, JsonObject>();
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
  root: Json | undefined,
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

function targetOf(reference: string, root: Json | undefined): Json | undefined {
  return namesInPointer(decodeURIComponent(reference.slice(1))).reduce(
    (schema, name) => (schema as JsonObject | undefined)?.[name],
    root,
  );
}
