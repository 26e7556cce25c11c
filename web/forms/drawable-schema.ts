import { deepEquals, isObject, mergeSchemas, type RJSFSchema } from '@rjsf/utils';
import { choicesIn } from '../../src/models/schemas/choices.js';
import { modernised } from '../../src/models/schemas/drafts.js';
import { targetOf } from '../../src/models/schemas/references.js';

const KEYED_BY_NAME = ['properties', 'patternProperties', 'dependencies', 'dependentSchemas'];
/** These test a value, so their rules must keep their meaning. */
const TESTS = ['if', 'not', 'contains'];
/** Marks a question to which null is an answer, which a person gives by leaving it empty. */
export const TAKES_NULL = 'x-takes-null';
const NOT_NEEDED = ['$anchor', '$defs', 'definitions'];

/**
 * The schema in the draft that the renderer knows, with references written out so that each
 * condition can be tested alone. The service takes no schema that refers to itself.
 */
export function drawable(given: RJSFSchema): RJSFSchema {
  const root = modernised(given);
  function rewrite(part: unknown, isInTest = false, isKeyedByName = false): unknown {
    if (Array.isArray(part)) return part.map((item) => rewrite(item, isInTest));
    if (!isObject(part)) return part;
    const entries = Object.entries(part)
      .filter(([key]) => isKeyedByName || !NOT_NEEDED.includes(key))
      .map(([key, nested]) => [
        key,
        isKeyedByName
          ? rewrite(nested, isInTest)
          : rewrite(nested, isInTest || TESTS.includes(key), KEYED_BY_NAME.includes(key)),
      ]);
    const rewritten = Object.fromEntries(entries) as RJSFSchema;
    if (isKeyedByName) return rewritten;
    const { $ref, dependentSchemas, dependentRequired, ...schema } = rewritten;
    for (const dependencies of [dependentSchemas, dependentRequired] as unknown[]) {
      if (dependencies) Object.assign(schema, mergeSchemas(schema, { dependencies }));
    }
    const target = $ref ? rewrite(targetOf($ref, root), isInTest) : undefined;
    const whole = isObject(target) ? mergeSchemas(target, schema) : schema;
    return withPlainChoices(isInTest ? whole : withoutNull(whole));
  }
  return { type: 'object', ...(rewrite(root) as RJSFSchema) };
}

/** The renderer would offer null as one more alternative, so it becomes a mark on the question. */
function withoutNull(given: RJSFSchema): RJSFSchema {
  const keyword = given.oneOf ? 'oneOf' : 'anyOf';
  const { [keyword]: alternatives = [], ...schema } = given as Pick<RJSFSchema, typeof keyword>;
  const types = [given.type].flat();
  const others = alternatives.filter(
    (one) => !isObject(one) || one.type !== 'null' || 'const' in one,
  );
  const marked: RJSFSchema = { ...schema, [TAKES_NULL]: true };
  if (marked.default === null) delete marked.default;
  const [only] = others;
  if (only && others.length < alternatives.length) {
    return others.length === 1 && isObject(only)
      ? mergeSchemas(only, marked)
      : { ...marked, [keyword]: others };
  }
  const isOneOrNull = types.length === 2 && types.includes('null') && alternatives.length === 0;
  return isOneOrNull ? { ...marked, type: types.find((type) => type !== 'null') } : given;
}

/**
 * The renderer would test each of a `oneOf`'s choices at every keystroke, so they become an `enum`.
 * A default that is not among them would be sent unseen, so it goes.
 */
function withPlainChoices(given: RJSFSchema): RJSFSchema {
  const schema = { ...given };
  const keyword = schema.oneOf ? 'oneOf' : 'anyOf';
  const choices = choicesIn(schema[keyword] as Parameters<typeof choicesIn>[0]);
  if (choices) {
    delete schema[keyword];
    schema.enum = choices.map(({ value }) => value);
    schema.enumNames = choices.map(({ title }) => title);
  }
  const isOfferedBy = ({ enum: values }: RJSFSchema, value: unknown): boolean =>
    values?.some((choice) => deepEquals(choice, value)) ?? true;
  const { items, default: start } = schema;
  if (!isOfferedBy(schema, start)) delete schema.default;
  else if (Array.isArray(start) && isObject(items))
    schema.default = start.filter((value) => isOfferedBy(items, value));
  return schema;
}
