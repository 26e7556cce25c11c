import { DEFAULT_TENANT } from '../engine/camunda/protocol.js';
import { invalid, storableMessage } from '../errors.js';
import { isJsonObject, type JsonObject } from '../json.js';
import { Failure } from '../models/bpmn/failure.js';
import { MAX_MESSAGE_LENGTH } from '../models/bpmn/limits.js';
import { sizeOf } from '../models/bpmn/size.js';

const CENTURY_MS = 100 * 365 * 86_400_000;
const MAY_LOSE_DIGITS = /\d{16}|\d[eE]\+?\d{3}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function checkTenant(tenantId: string): void {
  if (tenantId === '' || tenantId === DEFAULT_TENANT) return;
  throw invalid(`The only tenant is ${DEFAULT_TENANT}.`);
}

/** Clients send the largest 64-bit number for "for ever", which no timestamp can hold. */
export function durationOf(milliseconds: string): number {
  return Math.max(0, Math.min(Number(milliseconds), CENTURY_MS));
}

export function errorMessageOf(text: string): string {
  return storableMessage(text, MAX_MESSAGE_LENGTH);
}

export function parseVariables(text: string): JsonObject {
  let variables: unknown;
  try {
    variables = JSON.parse(text || '{}') ?? {};
    sizeOf(variables);
  } catch (error) {
    // The parser's own message quotes the text.
    throw invalid(error instanceof Failure ? error.message : 'The variables are not valid JSON.');
  }
  if (!isJsonObject(variables)) throw invalid('The variables must be a JSON object.');
  if (MAY_LOSE_DIGITS.test(text)) refuseInexactNumbers(text);
  return variables;
}

/** Zeebe keeps 64-bit integers whole. Here they would become doubles, and so other numbers. */
function refuseInexactNumbers(json: string): void {
  for (const [token] of json.matchAll(STRING_OR_NUMBER)) {
    if (token.startsWith('"')) continue;
    const isRounded = /^-?\d{16,19}$/.test(token) && String(Number(token)) !== token;
    if (isRounded || !Number.isFinite(Number(token))) {
      throw invalid('A number in the variables is too large to keep exactly. Send it as a string.');
    }
  }
}

/** As JSON: the variables with these names, or all of them if none is named. */
export function fetchVariables(variables: JsonObject, names: string[]): string {
  if (names.length === 0) return JSON.stringify(variables);
  const present = names.filter((name) => Object.hasOwn(variables, name));
  return JSON.stringify(Object.fromEntries(present.map((name) => [name, variables[name]])));
}
