import { createRequire } from 'node:module';
import { Ajv2019, type Options, type ValidateFunction } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { RE2JS } from 're2js';
import { z } from 'zod';
import { messageOf, Refusal, type Fault } from '../../errors/errors.js';
import { canonicalJson, type Json, type JsonObject } from '../../values/json.js';
import { faultsOf } from './faults.js';
import { SchemaError, surveySchema, type Survey } from './survey.js';

/** For one check: values times subschemas, and for each pattern its size times the text's length. */
const MAX_STEPS = 5_000_000;
const MAX_PATTERN_LENGTH = 1_000;
const MAX_PATTERN_SIZE_IN_ALL = 50_000;

const FORMATS = {
  date: z.iso.date(),
  'date-time': z.iso.datetime({ offset: true }),
  email: z.email(),
};
/** Any other keyword that JSON Schema lacks is refused, since a misspelt rule would check nothing. */
const HINT_FOR_FORMS = /^(x-|ui:|enumNames$)/;

/** Returns everything that is wrong with a value. No message repeats any of the value. */
export type Checker = (value: JsonObject) => Fault[];

/** Throws a SchemaError for a schema that is malformed or unsafe. */
export function compileSchema(schema: JsonObject): Checker {
  let stepsLeft = 0;
  function spend(steps: number): void {
    if ((stepsLeft -= steps) >= 0) return;
    throw new Refusal(
      'LIMIT_EXCEEDED',
      'The values are too many or too long to be checked against their schema.',
    );
  }

  let survey: Survey;
  let validate: ValidateFunction;
  try {
    survey = surveySchema(schema);
    const closed = survey.rulesOnOtherNames ? schema : { ...schema, unevaluatedProperties: false };
    validate = createAjv(schema, survey, spend).compile(closed);
  } catch (error) {
    throw error instanceof SchemaError
      ? error
      : new SchemaError(`is not a usable JSON Schema: ${messageOf(error)}`);
  }

  return (value) => {
    stepsLeft = MAX_STEPS;
    spend(countValues(value) * survey.subschemaCount);
    validate(value);
    const faults = faultsOf(value, validate.errors ?? [], survey);
    validate.errors = null;
    return faults;
  };
}

function createAjv(schema: JsonObject, survey: Survey, spend: (steps: number) => void): Ajv2019 {
  const options: Options = {
    allErrors: true,
    ownProperties: true,
    strict: false,
    strictSchema: true,
    multipleOfPrecision: 9,
    validateSchema: false,
    code: { regExp: linearPatterns(spend) },
  };
  const isLatestDraft = typeof schema.$schema === 'string' && schema.$schema.includes('2020-12');
  const Ajv = isLatestDraft ? Ajv2020 : Ajv2019;
  checkAgainstMetaSchema(new Ajv({ allErrors: true }), schema, isLatestDraft);
  const ajv = new Ajv(options);
  for (const name of survey.formats) {
    const format = Object.hasOwn(FORMATS, name) ? FORMATS[name as keyof typeof FORMATS] : undefined;
    ajv.addFormat(name, format ? (text) => format.safeParse(text).success : true);
  }
  for (const keyword of survey.keywords) if (HINT_FOR_FORMS.test(keyword)) ajv.addKeyword(keyword);
  // Ajv's own compares every pair of items.
  return ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    error: { message: 'must not repeat an item' },
    errors: false,
    validate: (isWanted: boolean, items: Json[]) =>
      !isWanted || new Set(items.map(canonicalJson)).size === items.length,
  });
}

function checkAgainstMetaSchema(ajv: Ajv2019, schema: JsonObject, isLatestDraft: boolean): void {
  if (!isLatestDraft) {
    ajv.addMetaSchema(
      createRequire(import.meta.url)('ajv/dist/refs/json-schema-draft-07.json') as object,
    );
  }
  void ajv.validateSchema(schema, true);
}

/** Patterns run on RE2, whose time is linear in the text. */
function linearPatterns(spend: (steps: number) => void): NonNullable<Options['code']>['regExp'] {
  let sizeInAll = 0;
  const compile = (pattern: string): { test(text: string): boolean; toString(): string } => {
    if (pattern.length > MAX_PATTERN_LENGTH) {
      throw new SchemaError(`has a pattern of more than ${MAX_PATTERN_LENGTH} characters`);
    }
    let compiled: RE2JS;
    try {
      compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    } catch (error) {
      throw new SchemaError(
        `has the pattern ${JSON.stringify(pattern)}, which is malformed or needs backtracking (${messageOf(error)})`,
      );
    }
    const size = compiled.programSize();
    if ((sizeInAll += size) > MAX_PATTERN_SIZE_IN_ALL)
      throw new SchemaError('has patterns that are too large');
    return {
      test(text) {
        spend(size * text.length);
        return compiled.test(text);
      },
      // Ajv tells patterns apart by this.
      toString: () => pattern,
    };
  };
  return Object.assign(compile, { code: 'RE2JS' });
}

function countValues(value: Json): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((sum: number, inner) => sum + countValues(inner), 1);
}
