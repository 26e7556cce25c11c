import {
  _,
  type Ajv2019,
  type Code,
  type CodeGen,
  type CodeKeywordDefinition,
  Name,
} from 'ajv/dist/2019.js';
import { Decimal } from 'decimal.js';
import { canonicalJson, type Json, type JsonObject } from '../../values/json.js';
import { choicesIn } from './choices.js';
import { CHOICES, dependentNamesIn, FEW_FAULTS, FILLED_IN } from './survey.js';

const MAX_MESSAGE_LENGTH = 300;
export const MAX_ERRORS = 200_000;
const LONG_ALL_OF = 50;
/** A caller's own arithmetic, such as 0.1 + 0.2, may miss a multiple by this share of the step. */
const TOLERANCE = 1e-9;
/** A division in decimals takes about as long as this many other steps. */
const STEPS_TO_DIVIDE = 20;

/** What the keywords know of the check that is under way. */
export interface Run {
  refusesBlanks: boolean;
  spend: (steps: number) => void;
}

type Test<Value> = (value: Value) => boolean;

/** Adds our keywords, and replaces those of Ajv's that are inexact, or slow on a large schema. */
export function addOwnKeywords(ajv: Ajv2019, run: Run): void {
  const enumTest = oncePerList((values) => isAmong(values, run));
  const choicesTest = oncePerList((alternatives) => {
    const values = (choicesIn(alternatives) ?? []).map(({ value }) => value);
    return isAmong(values, run);
  });
  const definitions: CodeKeywordDefinition[] = [
    rule('enum', enumTest, oneOfMessage),
    rule(CHOICES, choicesTest, () => 'must be one of the choices'),
    {
      ...rule(
        'multipleOf',
        (step: number) => isMultipleOf(step, run),
        (step) => `must be multiple of ${step}`,
      ),
      type: 'number',
    },
    { ...rule('uniqueItems', hasNoRepeats, () => 'must not repeat an item'), type: 'array' },
    filledIn(run),
    fewFaults(run),
    withNamesGathered(ajv.getKeyword('allOf') as CodeKeywordDefinition),
    // It comes last, as it needs to know what the others have checked.
    withNamesLookedUp(ajv.getKeyword('unevaluatedProperties') as CodeKeywordDefinition),
  ];
  for (const definition of definitions)
    ajv.removeKeyword(String(definition.keyword)).addKeyword(definition);
}

function rule<Setting, Value>(
  keyword: string,
  testFor: (setting: Setting) => Test<Value>,
  messageFor: (setting: Setting) => string,
): CodeKeywordDefinition {
  return {
    keyword,
    error: { message: ({ schema }) => messageFor(schema as Setting) },
    code(context) {
      const test = codeOf(testFor(context.schema as Setting), context.gen);
      context.pass(_`${test}(${context.data})`);
    },
  };
}

const valuesByCode = new WeakMap<CodeGen, unknown[]>();

/**
 * Lets the generated code refer to a value. The values share one list, as Ajv is slow to declare
 * thousands.
 */
function codeOf(value: unknown, gen: CodeGen): Code {
  const values = valuesByCode.get(gen) ?? [];
  valuesByCode.set(gen, values);
  return _`${gen.scopeValue('obj', { ref: values })}[${values.push(value) - 1}]`;
}

/** Builds each list's test only once, because many references may lead to one long list. */
function oncePerList(testFor: (list: Json[]) => Test<Json>): typeof testFor {
  const tests = new Map<Json[], Test<Json>>();
  return (list) => {
    if (!tests.has(list)) tests.set(list, testFor(list));
    return tests.get(list)!;
  };
}

function isAmong(values: Json[], { spend }: Run): Test<Json> {
  if (values.length === 0) throw new Error('an enum must list at least one value');
  const isNested = (value: Json): boolean => typeof value === 'object' && value !== null;
  const plain = new Set(values.filter((value) => !isNested(value)));
  const nested = new Set(values.filter(isNested).map(canonicalJson));
  return (value) => {
    if (!isNested(value) || nested.size === 0) return plain.has(value);
    const text = canonicalJson(value);
    spend(text.length);
    return nested.has(text);
  };
}

function oneOfMessage(values: Json[]): string {
  const first = values.slice(0, MAX_MESSAGE_LENGTH / 3).map((value) => JSON.stringify(value));
  return `must be one of ${first.join(', ')}`.slice(0, MAX_MESSAGE_LENGTH);
}

function isMultipleOf(step: number, { spend }: Run): Test<number> {
  return (value) => {
    const exact = new Decimal(value);
    spend(STEPS_TO_DIVIDE + Math.abs(exact.e - Math.round(Math.log10(step))));
    const distance = exact.minus(exact.toNearest(step)).abs();
    return distance.lte(step * TOLERANCE);
  };
}

function hasNoRepeats(isWanted: boolean): Test<Json[]> {
  return (items) => !isWanted || new Set(items.map(canonicalJson)).size === items.length;
}

function filledIn(run: Run): CodeKeywordDefinition {
  return {
    keyword: FILLED_IN,
    type: 'object',
    error: { message: 'is blank', params: ({ params }) => _`{name: ${params.name}}` },
    code(context) {
      const schema = context.parentSchema as JsonObject;
      const required = (schema.required ?? []) as string[];
      const blanksIn = (value: JsonObject): string[] =>
        (run.refusesBlanks ? [...required, ...dependentNamesIn(schema, value)] : []).filter(
          (name) => typeof value[name] === 'string' && value[name].trim() === '',
        );
      const find = codeOf(blanksIn, context.gen);
      context.gen.forOf('name', _`${find}(${context.data})`, (name) =>
        context.error(false, { name }),
      );
    },
  };
}

/** Ends a check that has too many errors, because Ajv takes far longer to store an error than to find it. */
function fewFaults({ spend }: Run): CodeKeywordDefinition {
  return {
    keyword: FEW_FAULTS,
    code({ gen }) {
      const giveUp = codeOf(() => spend(Infinity), gen);
      gen.if(_`errors > ${MAX_ERRORS}`, _`${giveUp}()`);
    },
  };
}

/**
 * Gathers a long `allOf`'s names in one object. Ajv would copy all the names so far for each of its
 * parts.
 */
function withNamesGathered(original: CodeKeywordDefinition): CodeKeywordDefinition {
  return {
    ...original,
    before: 'if',
    code(context) {
      if ((context.schema as Json[]).length > LONG_ALL_OF)
        context.it.props ??= context.gen.var('props', _`Object.create(null)`);
      original.code(context);
    },
  };
}

/**
 * Looks names up in an object. Ajv would compare them one by one, in an expression too deep for the
 * stack.
 */
function withNamesLookedUp(original: CodeKeywordDefinition): CodeKeywordDefinition {
  return {
    ...original,
    code(context) {
      const { it, gen } = context;
      if (typeof it.props === 'object' && !(it.props instanceof Name))
        it.props = gen.const('props', codeOf(Object.assign(Object.create(null), it.props), gen));
      original.code(context);
    },
  };
}
