import { deepEquals, isObject, retrieveSchema, type RJSFSchema } from '@rjsf/utils';
import { itemsOf, questionsOf } from './applicable-values.js';
import { conditions } from './conditions.js';
import { withDefaults } from './defaults.js';
import { TAKES_NULL } from './drawable-schema.js';
import type { Values } from './entered.js';

/** What is sent of the values in a form that started from those `before`. */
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
    const sent: unknown = question
      ? answerTo(question, required.includes(name), value[name], earlier[name])
      : value[name];
    return sent === undefined ? [] : [[name, sent]];
  });
  return Object.fromEntries(kept);
}

function answerTo(
  question: RJSFSchema,
  isRequired: boolean,
  current: unknown,
  before: unknown,
): unknown {
  const takesNull = question[TAKES_NULL] === true;
  if (isRequired && !takesNull) {
    // Sending a list or a group empty makes "none" an answer, and brings each fault to its own field.
    const empty = question.type === 'array' ? [] : question.type === 'object' ? {} : current;
    return withoutBlanks(question, current ?? empty, before);
  }
  const sent = withoutBlanks(question, current, before);
  if (!isUnanswered(question, sent, before)) return sent;
  return takesNull && (isRequired || before !== undefined) ? null : undefined;
}

function isUnanswered(question: RJSFSchema, sent: unknown, before: unknown): boolean {
  if (sent === undefined) return true;
  if (typeof sent === 'string') return sent.trim() === '' && sent !== before;
  if (isHollow(sent) && (before ?? undefined) === undefined) return true;
  if (!isObject(sent)) return false;
  // Defaults alone do not begin a group that needs more than them.
  const untouched = withoutBlanks(question, withDefaults(question, {}), undefined) as Values;
  return (
    Object.entries(sent).every(([name, value]) => deepEquals(value, untouched[name])) &&
    !conditions.isValid(question, sent, question)
  );
}

/** An empty list, or a group that contains nothing but such lists and groups. */
function isHollow(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isObject(value) && Object.values(value).every(isHollow);
}
