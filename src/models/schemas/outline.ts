import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { inFormOrder } from './form-order.js';
import { PART_KEYWORDS, propertiesOf } from './properties.js';

/** What a schema says of a value and of the values within it, with its references followed. */
export interface Outline {
  keywords: JsonObject;
  /** In the order of the form. */
  properties: Map<string, Outline>;
  /** For the names that `properties` does not list. */
  otherProperties: Outline | undefined;
  items: Outline | undefined;
}

/** In a path, these stand for every item of a list and for every name that is not listed. */
export const ANY_ITEM = '[]';
export const ANY_NAME = '*';

/** The keywords whose subschemas an outline includes. */
export const OUTLINED_KEYWORDS = new Set([
  'properties',
  'additionalProperties',
  'items',
  ...PART_KEYWORDS,
]);

const outlines = new WeakMap<JsonObject, Outline>();

/** The schema must have passed `surveySchema`, which refuses one that refers to itself. */
export function outlineOf(root: JsonObject): Outline {
  function outline(keywords: JsonObject): Outline {
    const properties = propertiesOf(keywords, root);
    const names = properties.size > 0 ? inFormOrder(keywords, root) : [];
    return {
      keywords,
      properties: new Map(names.map((name) => [name, outline(properties.get(name) ?? {})])),
      otherProperties: outlineOfUnnamed(keywords.additionalProperties),
      items: outlineOfUnnamed(keywords.items),
    };
  }
  function outlineOfUnnamed(schema: Json | undefined): Outline | undefined {
    if (!isJsonObject(schema)) return undefined;
    return outline({ properties: { value: schema } }).properties.get('value');
  }
  const known = outlines.get(root) ?? outline(root);
  outlines.set(root, known);
  return known;
}

/** Every value that a schema describes, at any depth, with the names that lead to it. */
export function describedValues(schema: JsonObject): { path: string[]; keywords: JsonObject }[] {
  function within(
    outline: Outline | undefined,
    path: string[],
  ): ReturnType<typeof describedValues> {
    if (!outline) return [];
    return [
      { path, keywords: outline.keywords },
      ...[...outline.properties].flatMap(([name, inner]) => within(inner, [...path, name])),
      ...within(outline.otherProperties, [...path, ANY_NAME]),
      ...within(outline.items, [...path, ANY_ITEM]),
    ];
  }
  return within(outlineOf(schema), []);
}
