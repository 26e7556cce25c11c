import { ADDITIONAL_PROPERTY_FLAG, isObject, retrieveSchema, type RJSFSchema } from '@rjsf/utils';
import { branchesOf, conditions, namesIn } from './conditions.js';
import type { Values } from './entered.js';

/** The questions that an object's schema asks, given its values so far. */
export function questionsOf(schema: RJSFSchema, values: Values): Map<string, RJSFSchema> {
  const { properties, oneOf, anyOf } = retrieveSchema(conditions, schema, schema, values);
  const asked = Object.entries(properties ?? {}).filter(
    ([, question]) => question && !(isObject(question) && ADDITIONAL_PROPERTY_FLAG in question),
  );
  // The renderer clears the values of an alternative when another is chosen.
  const alternatives = namesIn({ oneOf, anyOf }).map((name) => [name, {}]);
  return new Map([...alternatives, ...asked] as [string, RJSFSchema][]);
}

/** Unlike JSON Schema, the service refuses other names at the top unless the schema allows them. */
function allowsOther(schema: RJSFSchema, name: string, isTop: boolean): boolean {
  const branches = branchesOf(schema);
  const patterns = branches.flatMap((branch) => Object.keys(branch.patternProperties ?? {}));
  if (patterns.some((pattern) => new RegExp(pattern, 'u').test(name))) return true;
  const rules = branches
    .map((branch): unknown => branch.additionalProperties ?? branch.unevaluatedProperties)
    .filter((rule) => rule !== undefined);
  return rules.length > 0 ? rules.some(Boolean) : !isTop;
}

export const itemsOf = ({ items }: RJSFSchema): RJSFSchema => (isObject(items) ? items : {});

/** Drops answers to questions that no longer apply, and keeps other names if the schema allows. */
export function applicable(schema: RJSFSchema, value: unknown, isTop = true): unknown {
  if (Array.isArray(value)) return value.map((item) => applicable(itemsOf(schema), item, false));
  if (!isObject(value)) return value;
  const questions = questionsOf(schema, value);
  const listed = new Set(namesIn(schema));
  const entries = Object.entries<unknown>(value);
  const kept = entries.flatMap(([name, nested]) => {
    const question = questions.get(name);
    if (question) return [[name, applicable(question, nested, false)]];
    return !listed.has(name) && allowsOther(schema, name, isTop) ? [[name, nested]] : [];
  });
  const rest = Object.fromEntries(kept) as Values;
  // An answer that went may have been the condition of another.
  return kept.length < entries.length ? applicable(schema, rest, isTop) : rest;
}
