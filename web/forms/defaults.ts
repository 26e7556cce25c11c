import { getDefaultFormState, isObject, retrieveSchema, type RJSFSchema } from '@rjsf/utils';
import { itemsOf, questionsOf } from './applicable-values.js';
import { conditions } from './conditions.js';
import type { Values } from './entered.js';

/** Only a `default` answers for a person: not a required yes or no, nor a single choice. */
export const DEFAULTS = { constAsDefaults: 'never', requiredBooleanDefault: 'skip' } as const;

export function withDefaults(schema: RJSFSchema, values: Values): Values {
  return (getDefaultFormState(conditions, schema, values, schema, false, DEFAULTS) ?? {}) as Values;
}

/**
 * An optional question that was left empty stays so when the answers are changed. Its name is kept
 * with no value, since the renderer gives a missing name its default.
 */
export function withGapsOf(stored: unknown, schema: RJSFSchema, filled: unknown): unknown {
  const before = (stored ?? {}) as Values;
  if (Array.isArray(filled))
    return filled.map((item, index) => withGapsOf(before[index], itemsOf(schema), item));
  if (!isObject(filled)) return filled;
  const { required = [] } = retrieveSchema(conditions, schema, schema, filled);
  const questions = questionsOf(schema, filled);
  const entries = Object.entries<unknown>(filled).map(([name, value]) => {
    const isGap = before[name] === undefined && !required.includes(name) && !isObject(value);
    const empty = Array.isArray(value) ? [] : undefined;
    return [name, isGap ? empty : withGapsOf(before[name], questions.get(name) ?? {}, value)];
  });
  return Object.fromEntries(entries);
}
