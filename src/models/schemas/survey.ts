import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { choicesIn } from './choices.js';
import { targetOf } from './references.js';
import { mapSubschemas, ON_EACH_PART, ON_SAME_VALUE } from './subschemas.js';

/**
 * Subschemas are counted with every reference written out. A list of fixed choices adds none, however
 * long.
 */
export const MAX_SUBSCHEMAS = 5_000;
export const MAX_DEPTH = 100;
/** Ajv nests its code once for each alternative or subschema in a test, so more would overflow the stack. */
export const MAX_ALTERNATIVES = 1_000;
export const MAX_SUBSCHEMAS_IN_TEST = 1_000;

const UNSUPPORTED = ['$async', '$dynamicRef', '$recursiveRef', '$id'];
const ONLY_FOR_REFERENCES = ['$ref', '$anchor', '$defs', 'definitions'];
/** These keywords only test a value, so the rules inside them are not requirements on it. */
const TESTS = ['if', 'not', 'contains'];
const READ_EACH_PART = ['uniqueItems', 'minProperties', 'maxProperties'];

/** The values that stand for no answer, and to which a field's rules do not apply. */
export const BLANK_VALUES = 'x-blank-values';
/** Our own keywords, which appear only in `Survey.writtenOut`. */
export const CHOICES = 'own:choices';
export const FILLED_IN = 'own:filledIn';
export const FEW_FAULTS = 'own:fewFaults';

/** Why a schema cannot be used. The message goes after the schema's name. */
export class SchemaError extends Error {}

export interface Survey {
  /** The same rules with no references, and with our own keywords. */
  writtenOut: JsonObject;
  /** A check takes at most `once` steps, and `perValue` more for each value in what is checked. */
  steps: { once: number; perValue: number };
  keywords: Set<string>;
  formats: Set<string>;
  /** The top-level names that the schema lists, under any condition. */
  names: Set<string>;
  /** Whether the schema has a rule of its own for top-level names that it does not list. */
  rulesOnOtherNames: boolean;
}

interface Place {
  isTopLevel: boolean;
  isRepeated: boolean;
  isInTest: boolean;
  depth: number;
  references: string[];
}

/** Walks a modernised schema, and refuses one that could reach outside itself or take too long to apply. */
export function surveySchema(root: JsonObject): Survey {
  const survey: Survey = {
    writtenOut: {},
    steps: { once: 0, perValue: 0 },
    keywords: new Set(),
    formats: new Set(),
    names: new Set(),
    rulesOnOtherNames: false,
  };
  let size = 0;
  const isChoiceList = new Map<Json[], boolean>();

  function count(parts: number, { isRepeated }: Place): void {
    survey.steps[isRepeated ? 'perValue' : 'once'] += parts;
    if ((size += parts) <= MAX_SUBSCHEMAS) return;
    throw new SchemaError(
      `has more than ${MAX_SUBSCHEMAS} parts once its references are written out`,
    );
  }

  function note(schema: JsonObject, place: Place): void {
    const unsupported = UNSUPPORTED.find((name) => name in schema);
    if (unsupported) throw new SchemaError(`uses ${unsupported}, which is not supported here`);
    for (const keyword of Object.keys(schema)) survey.keywords.add(keyword);
    if (typeof schema.format === 'string') survey.formats.add(schema.format);
    if (READ_EACH_PART.some((keyword) => keyword in schema)) survey.steps.perValue++;
    if (Array.isArray(schema.required))
      survey.steps[place.isRepeated ? 'perValue' : 'once'] += schema.required.length;
    count(dependentNamesIn(schema).length, place);
    if (!place.isTopLevel) return;
    for (const name of Object.keys(schema.properties ?? {})) survey.names.add(name);
    survey.rulesOnOtherNames ||=
      'additionalProperties' in schema || 'unevaluatedProperties' in schema;
  }

  function withChoicesListed(given: JsonObject): JsonObject {
    const schema = { ...given };
    for (const keyword of ['oneOf', 'anyOf']) {
      const inner = schema[keyword];
      if (!Array.isArray(inner)) continue;
      if (!isChoiceList.has(inner)) isChoiceList.set(inner, choicesIn(inner) !== undefined);
      if (isChoiceList.get(inner) && !(CHOICES in schema)) {
        schema[CHOICES] = inner;
        delete schema[keyword];
      } else if (inner.length > MAX_ALTERNATIVES) {
        throw new SchemaError(
          `has ${inner.length} alternatives in one ${keyword}, but may have more than ${MAX_ALTERNATIVES} only if each is a const with no other rule`,
        );
      }
    }
    return schema;
  }

  function writeOut(given: JsonObject | boolean, place: Place): JsonObject | boolean {
    count(1, place);
    if (typeof given === 'boolean') return given;
    if (place.depth > MAX_DEPTH)
      throw new SchemaError(`is over ${MAX_DEPTH} levels deep once its references are written out`);
    note(given, place);
    const own = withChoicesListed(given);
    for (const keyword of ONLY_FOR_REFERENCES) delete own[keyword];
    const schema = mapSubschemas(own, (part, keyword) => writeOutUnder(keyword, part, place));
    if (!place.isInTest && ('required' in schema || dependentNamesIn(schema).length > 0))
      schema[FILLED_IN] = true;
    if (typeof given.$ref === 'string')
      schema.allOf = [follow(given.$ref, place), ...((schema.allOf ?? []) as Json[])];
    const blanks = schema[BLANK_VALUES];
    return blanks === undefined ? schema : { if: { enum: blanks }, else: schema };
  }

  function writeOutUnder(keyword: string, part: JsonObject | boolean, outer: Place): Json {
    const sizeBefore = size;
    const schema = writeOut(part, within(outer, keyword));
    if (TESTS.includes(keyword) && size - sizeBefore > MAX_SUBSCHEMAS_IN_TEST)
      throw new SchemaError(`has more than ${MAX_SUBSCHEMAS_IN_TEST} parts under one "${keyword}"`);
    const isForEach = ON_EACH_PART.has(keyword) && isJsonObject(schema);
    return isForEach ? { ...schema, [FEW_FAULTS]: true } : schema;
  }

  function follow(reference: string, place: Place): Json {
    if (place.references.includes(reference))
      throw new SchemaError(`refers to itself, through ${reference}`);
    const target = targetOf(reference, root);
    if (!isJsonObject(target) && typeof target !== 'boolean') {
      throw new SchemaError(
        `refers to ${reference}, but may refer only to its own parts, as in #/$defs/name, or to an anchor that one of them has`,
      );
    }
    const references = [...place.references, reference];
    return writeOut(target, { ...within(place, 'allOf'), references });
  }

  const top = { isTopLevel: true, isRepeated: false, isInTest: false, depth: 0, references: ['#'] };
  survey.writtenOut = writeOut(root, top) as JsonObject;
  return survey;
}

function within(place: Place, keyword: string): Place {
  return {
    isTopLevel: place.isTopLevel && ON_SAME_VALUE.has(keyword),
    isRepeated: place.isRepeated || ON_EACH_PART.has(keyword),
    isInTest: place.isInTest || TESTS.includes(keyword),
    depth: place.depth + 1,
    references: place.references,
  };
}

/** The names that another name makes required. With a `value`, only the names that it has are considered. */
export function dependentNamesIn(schema: JsonObject, value?: JsonObject): string[] {
  return [schema.dependentRequired, schema.dependencies]
    .filter(isJsonObject)
    .flatMap((lists) => Object.entries(lists))
    .filter(([name, names]) => Array.isArray(names) && (!value || Object.hasOwn(value, name)))
    .flatMap(([, names]) => names as string[]);
}
