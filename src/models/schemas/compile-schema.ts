import { Ajv2019, type Options, type ValidateFunction } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { RE2JS } from 're2js';
import { z } from 'zod';
import { messageOf, Refusal, type Fault } from '../../errors/errors.js';
import type { Json, JsonObject } from '../../values/json.js';
import { HINT_FOR_FORMS } from './choices.js';
import { draftOf, modernised } from './drafts.js';
import { faultsOf } from './faults.js';
import { addOwnKeywords, type Run } from './keywords.js';
import { SchemaError, surveySchema, type Survey } from './survey.js';

/**
 * The most work that one check may do. It counts the steps that `surveySchema` estimates, and for each
 * pattern its size times the length of the text.
 */
export const MAX_STEPS = 5_000_000;
export const MAX_PATTERNS = 1_000;
const MAX_PATTERN_LENGTH = 1_000;
const MAX_PATTERN_SIZE_IN_ALL = 50_000;

const FORMATS = {
  date: z.iso.date(),
  'date-time': z.iso.datetime({ offset: true }),
  email: z.email(),
};
const OPTIONS: Options = {
  allErrors: true,
  ownProperties: true,
  strict: false,
  strictSchema: true,
  validateSchema: false,
  meta: false,
  loopRequired: 1,
  logger: false,
};
const META_SCHEMAS = { '2019-09': new Ajv2019(), '2020-12': new Ajv2020() };

/**
 * Returns everything that is wrong with a value. No message repeats any of the value. In an entry,
 * which a person has just filled in, blank text is no answer to a required question.
 */
export type Checker = (value: JsonObject, options?: { isEntry: boolean }) => Fault[];

/** Throws a SchemaError for a schema that is malformed or unsafe. */
export function compileSchema(given: JsonObject): Checker {
  let stepsLeft = 0;
  const run: Run = {
    refusesBlanks: false,
    spend(steps) {
      if ((stepsLeft -= steps) >= 0) return;
      throw new Refusal(
        'LIMIT_EXCEEDED',
        'The values are too many or too long to be checked against their schema.',
      );
    },
  };

  let survey: Survey;
  let validate: ValidateFunction;
  try {
    const draft = draftToRead(given);
    const schema = modernised(given);
    void META_SCHEMAS[draft].validateSchema(schema, true);
    survey = surveySchema(schema);
    const closing = survey.rulesOnOtherNames ? {} : { unevaluatedProperties: false };
    validate = createAjv(draft, survey, run).compile({ ...survey.writtenOut, ...closing });
  } catch (error) {
    throw error instanceof SchemaError
      ? error
      : new SchemaError(`is not a usable JSON Schema: ${messageOf(error)}`);
  }

  function check(value: JsonObject, refusesBlanks: boolean): Fault[] {
    stepsLeft = MAX_STEPS;
    run.refusesBlanks = refusesBlanks;
    run.spend(survey.steps.once + countValues(value) * survey.steps.perValue);
    validate(value);
    const faults = faultsOf(value, validate.errors ?? [], survey);
    validate.errors = null;
    return faults;
  }

  return (value, options) => {
    const faults = options?.isEntry ? check(value, true) : [];
    // Refusing blanks can leave one match where a `oneOf` had two, so an entry must pass both checks.
    return faults.length > 0 ? faults : check(value, false);
  };
}

type Draft = keyof typeof META_SCHEMAS;

function draftToRead(schema: JsonObject): Draft {
  const draft = draftOf(schema);
  if (draft) return draft === '2020-12' ? draft : '2019-09';
  throw new SchemaError(
    `has the $schema ${JSON.stringify(schema.$schema).slice(0, 100)}, which is none of JSON Schema's drafts 4, 6, 7, 2019-09 and 2020-12`,
  );
}

function createAjv(draft: Draft, survey: Survey, run: Run): Ajv2019 {
  const Ajv = draft === '2020-12' ? Ajv2020 : Ajv2019;
  // Optimising the code of a large schema takes longer than it ever saves.
  const ajv = new Ajv({ ...OPTIONS, code: { regExp: linearPatterns(run.spend), optimize: false } });
  for (const name of survey.formats) {
    const format = Object.hasOwn(FORMATS, name) ? FORMATS[name as keyof typeof FORMATS] : undefined;
    ajv.addFormat(name, format ? (text) => format.safeParse(text).success : true);
  }
  for (const keyword of survey.keywords) if (HINT_FOR_FORMS.test(keyword)) ajv.addKeyword(keyword);
  addOwnKeywords(ajv, run);
  return ajv;
}

/** Patterns run on RE2, whose time is linear in the text. */
function linearPatterns(spend: (steps: number) => void): NonNullable<Options['code']>['regExp'] {
  let sizeInAll = 0;
  const known = new Map<string, RE2JS>();
  const compile = (pattern: string): RE2JS => {
    if (pattern.length > MAX_PATTERN_LENGTH) {
      throw new SchemaError(`has a pattern of more than ${MAX_PATTERN_LENGTH} characters`);
    }
    if (known.size === MAX_PATTERNS)
      throw new SchemaError(`has more than ${MAX_PATTERNS} different patterns`);
    let compiled: RE2JS;
    try {
      compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    } catch (error) {
      throw new SchemaError(
        `has the pattern ${JSON.stringify(pattern)}, which is malformed or needs backtracking (${messageOf(error)})`,
      );
    }
    if ((sizeInAll += compiled.programSize()) > MAX_PATTERN_SIZE_IN_ALL)
      throw new SchemaError('has patterns that are too large');
    known.set(pattern, compiled);
    return compiled;
  };
  const matcherOf = (pattern: string): { test(text: string): boolean; toString(): string } => {
    const compiled = known.get(pattern) ?? compile(pattern);
    return {
      test(text) {
        spend(compiled.programSize() * text.length);
        return compiled.test(text);
      },
      // Ajv tells patterns apart by this.
      toString: () => pattern,
    };
  };
  return Object.assign(matcherOf, { code: 'RE2JS' });
}

function countValues(value: Json): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((sum: number, inner) => sum + countValues(inner), 1);
}
