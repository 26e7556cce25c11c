import { deepEquals, isObject, mergeSchemas, type RJSFSchema } from '@rjsf/utils';
import { choicesIn } from '../../src/models/schemas/choices.js';
import { modernised } from '../../src/models/schemas/drafts.js';
import { targetOf } from '../../src/models/schemas/references.js';
import { noteConditions } from './question-order.js';

const KEYED_BY_NAME = ['properties', 'patternProperties', 'dependencies', 'dependentSchemas'];
const NOT_NEEDED = ['$anchor', '$defs', 'definitions'];

/**
 * The schema in the draft that the renderer knows, with references written out so that each
 * condition can be tested alone. The service takes no schema that refers to itself.
 */
export function drawable(given: RJSFSchema): RJSFSchema {
  const root = modernised(given);
  function rewrite(part: unknown, isKeyedByName = false): unknown {
    if (Array.isArray(part)) return part.map((item) => rewrite(item));
    if (!isObject(part)) return part;
    const entries = Object.entries(part)
      .filter(([key]) => isKeyedByName || !NOT_NEEDED.includes(key))
      .map(([key, held]) => [key, rewrite(held, !isKeyedByName && KEYED_BY_NAME.includes(key))]);
    const rewritten = Object.fromEntries(entries) as RJSFSchema;
    if (isKeyedByName) return rewritten;
    const { $ref, dependentSchemas, dependentRequired, ...schema } = rewritten;
    for (const dependencies of [dependentSchemas, dependentRequired] as unknown[]) {
      if (dependencies) Object.assign(schema, mergeSchemas(schema, { dependencies }));
    }
    noteConditions(schema);
    const target = $ref ? rewrite(targetOf($ref, root)) : undefined;
    return withPlainChoices(isObject(target) ? mergeSchemas(target, schema) : schema);
  }
  return { type: 'object', ...(rewrite(root) as RJSFSchema) };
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
