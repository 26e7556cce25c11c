import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';

/** With every reference written out. Checking one value may take a step for each. */
const MAX_SUBSCHEMAS = 5_000;

/** Keywords that hold schemas for the value itself, and keywords that hold schemas for its parts. */
const ON_SAME_VALUE = [
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'dependencies',
  'dependentSchemas',
];
const ON_PARTS = [
  ...[
    'properties',
    'patternProperties',
    'additionalProperties',
    'unevaluatedProperties',
    'propertyNames',
  ],
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
];
const KEYED_BY_NAME = new Set([
  'properties',
  'patternProperties',
  'dependencies',
  'dependentSchemas',
]);
const UNSUPPORTED = ['$async', '$dynamicRef', '$recursiveRef'];

/** Why a schema cannot be used. The message goes after the schema's name. */
export class SchemaError extends Error {}

export interface Survey {
  subschemaCount: number;
  keywords: Set<string>;
  formats: Set<string>;
  /** The top-level names that it lists, under any condition. */
  names: Set<string>;
  /** Whether it has a rule of its own for top-level names that it does not list. */
  rulesOnOtherNames: boolean;
}

/** Walks a schema, and refuses one that could reach outside itself or take without end to apply. */
export function surveySchema(root: JsonObject): Survey {
  const survey: Survey = {
    subschemaCount: 0,
    keywords: new Set(),
    formats: new Set(),
    names: new Set(),
    rulesOnOtherNames: false,
  };

  function walk(schema: Json | undefined, isTopLevel: boolean, references: string[]): void {
    if (!isJsonObject(schema)) return;
    if (++survey.subschemaCount > MAX_SUBSCHEMAS) {
      throw new SchemaError(
        `has more than ${MAX_SUBSCHEMAS} parts once its references are written out`,
      );
    }
    const unsupported = [...UNSUPPORTED, ...(schema === root ? [] : ['$id'])].find(
      (name) => name in schema,
    );
    if (unsupported) throw new SchemaError(`uses ${unsupported}, which is not supported here`);
    for (const keyword of Object.keys(schema)) survey.keywords.add(keyword);
    if (typeof schema.format === 'string') survey.formats.add(schema.format);
    if (isTopLevel) {
      for (const name of Object.keys(schema.properties ?? {})) survey.names.add(name);
      survey.rulesOnOtherNames ||=
        'additionalProperties' in schema || 'unevaluatedProperties' in schema;
    }
    const { $ref } = schema;
    if (typeof $ref === 'string') {
      if (references.includes($ref)) throw new SchemaError(`refers to itself, through ${$ref}`);
      walk(targetOf(root, $ref), isTopLevel, [...references, $ref]);
    }
    for (const keyword of [...ON_SAME_VALUE, ...ON_PARTS]) {
      const held = schema[keyword];
      const parts = KEYED_BY_NAME.has(keyword)
        ? Object.values<Json>((held ?? {}) as JsonObject)
        : [held].flat();
      for (const part of parts)
        walk(part, isTopLevel && ON_SAME_VALUE.includes(keyword), references);
    }
  }

  walk(root, true, ['#']);
  return survey;
}

function targetOf(root: JsonObject, reference: string): Json {
  let target: Json | undefined = reference.startsWith('#/') ? root : undefined;
  for (const name of namesInPointer(decodeURIComponent(reference))) {
    target = typeof target === 'object' ? (target as JsonObject | null)?.[name] : undefined;
  }
  if (target !== undefined) return target;
  throw new SchemaError(
    `refers to ${reference}, but may refer only to its own parts, as in #/$defs/name`,
  );
}

/** The names in a JSON Pointer, such as /children/0/age. */
export function namesInPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~'));
}
