import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';

/**
 * Matches keywords that only guide a form. Other unknown ones are refused: a misspelt rule checks
 * nothing.
 */
export const HINT_FOR_FORMS = /^(x-|ui:|enumNames$)/;
const ONLY_WORDS = new Set(['title', 'description', '$comment', 'deprecated', 'examples']);

export interface Choice {
  value: Json;
  title: Json | undefined;
}

/** The choices of a `oneOf` or an `anyOf`, if each of its alternatives only names fixed values. */
export function choicesIn(alternatives: Json | undefined): Choice[] | undefined {
  if (!Array.isArray(alternatives) || !alternatives.every(isChoice)) return undefined;
  return alternatives.flatMap((choice) =>
    valuesOf(choice).map((value) => ({ value, title: choice.title })),
  );
}

function valuesOf({ const: only, enum: several }: JsonObject): Json[] {
  if (only !== undefined) return [only];
  return Array.isArray(several) ? several : [];
}

function isChoice(schema: Json): schema is JsonObject {
  if (!isJsonObject(schema)) return false;
  const values = valuesOf(schema);
  const listing = 'const' in schema ? 'const' : 'enum';
  const addsNoRule = (keyword: string): boolean =>
    keyword === 'type'
      ? values.every((value) => isOfType(value, schema.type))
      : keyword === listing || ONLY_WORDS.has(keyword) || HINT_FOR_FORMS.test(keyword);
  return values.length > 0 && Object.keys(schema).every(addsNoRule);
}

function isOfType(value: Json, type: Json | undefined): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return value === null ? type === 'null' : typeof value === type && type !== 'object';
}
