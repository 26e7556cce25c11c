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

const itemsOf = ({ items }: RJSFSchema): RJSFSchema => (isObject(items) ? items : {});

/** Drops answers to questions that no longer apply, and keeps other names if the schema allows. */
export function applicable(schema: RJSFSchema, value: unknown, isTop = true): unknown {
  if (Array.isArray(value)) return value.map((item) => applicable(itemsOf(schema), item, false));
  if (!isObject(value)) return value;
  const questions = questionsOf(schema, value);
  const listed = new Set(namesIn(schema));
  const entries = Object.entries<unknown>(value);
  const kept = entries.flatMap(([name, held]) => {
    const question = questions.get(name);
    if (question) return [[name, applicable(question, held, false)]];
    return !listed.has(name) && allowsOther(schema, name, isTop) ? [[name, held]] : [];
  });
  const rest = Object.fromEntries(kept) as Values;
  // An answer that went may have been the condition of another.
  return kept.length < entries.length ? applicable(schema, rest, isTop) : rest;
}

/**
 * An untouched list or group is left out, unless it is required or was there before. A required one
 * is sent empty, which makes "none" an answer and brings each fault to its own field.
 */
export function withoutBlanks(schema: RJSFSchema, value: unknown, before: unknown): unknown {
  const earlier = (before ?? {}) as Values;
  if (Array.isArray(value)) {
    return value.map((item, index) => withoutBlanks(itemsOf(schema), item, earlier[index]));
  }
  if (!isObject(value)) return value;
  const { required = [] } = retrieveSchema(conditions, schema, schema, value);
  const questions = questionsOf(schema, value);
  const names = new Set([...Object.keys(value), ...questions.keys()]);
  const kept = [...names].flatMap((name) => {
    const question = questions.get(name);
    if (!question) return value[name] === undefined ? [] : [[name, value[name]]];
    const isRequired = required.includes(name);
    const blank = question.type === 'array' ? [] : question.type === 'object' ? {} : undefined;
    const held: unknown = isRequired ? (value[name] ?? blank ?? value[name]) : value[name];
    const sent = withoutBlanks(question, held, earlier[name]);
    const isEmpty = typeof sent === 'object' && sent !== null && Object.keys(sent).length === 0;
    const isLeftOut = isEmpty && !isRequired && earlier[name] === undefined;
    return sent === undefined || isLeftOut ? [] : [[name, sent]];
  });
  return Object.fromEntries(kept);
}
