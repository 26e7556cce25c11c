import { Refusal } from '../errors/errors.js';
import type { JsonObject } from '../values/json.js';
import { LIMITS } from './limits.js';

// PostgreSQL stores neither a NUL nor half of a surrogate pair.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function badInput(field: string, fault: string): Refusal {
  return new Refusal('BAD_USER_INPUT', `${field} ${fault}.`, {
    details: { argument: field, fault },
  });
}

function overLimit(field: string, fault: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', `${field} ${fault}.`, {
    details: { argument: field, fault },
  });
}

export function checkStorable(field: string, text: string): void {
  if (UNSTORABLE.test(text)) throw badInput(field, 'contains a NUL or a broken Unicode character');
}

export function checkText(
  field: string,
  text: string,
  maxLength: number = LIMITS.textLength,
): void {
  if (text.trim() === '') throw badInput(field, 'must not be empty');
  if (text.length > maxLength) throw overLimit(field, `is longer than ${maxLength} characters`);
  checkStorable(field, text);
}

/** For text that is looked up or indexed, such as a location code. */
export function checkName(field: string, text: string): void {
  checkText(field, text, LIMITS.claimLength);
}

/** Returns the answers as JSON text. */
export function checkAnswers(field: string, answers: JsonObject): string {
  checkValue(field, answers, 1);
  const text = JSON.stringify(answers);
  if (Buffer.byteLength(text) > LIMITS.answersBytes) {
    throw overLimit(field, `is larger than ${LIMITS.answersBytes} bytes`);
  }
  return text;
}

function checkValue(path: string, value: unknown, depth: number): void {
  if (typeof value === 'string') checkStorable(path, value);
  if (typeof value === 'number' && !Number.isFinite(value)) throw badInput(path, 'is too large');
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.answersDepth) {
    throw overLimit(path, `is nested more than ${LIMITS.answersDepth} deep`);
  }
  for (const [name, inner] of Object.entries(value)) {
    checkStorable(`A name in ${path}`, name);
    checkValue(`${path}.${name.slice(0, 40)}`, inner, depth + 1);
  }
}
