import { DEFAULT_TENANT } from '../engine/camunda/protocol.js';
import { invalid, storableMessage } from '../errors/errors.js';
import { refuseChangingNumbers } from '../input/exact-numbers.js';
import { Failure } from '../models/bpmn/failure.js';
import { MAX_MESSAGE_LENGTH } from '../models/bpmn/limits.js';
import { sizeOf } from '../models/bpmn/size.js';
import { isJsonObject, type JsonObject } from '../values/json.js';

/** The default size limit of a request to Camunda, and of a reply to a gRPC client. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;
const CENTURY_MS = 100 * 365 * 86_400_000;

export function checkTenant(tenantId: string): void {
  if (tenantId === '' || tenantId === DEFAULT_TENANT) return;
  throw invalid(`The only tenant is ${DEFAULT_TENANT}.`);
}

/** Clients send the largest 64-bit number for "for ever", which would overflow a timestamp. */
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
    // The parser's message is not passed on, because it quotes the variables.
    throw invalid(error instanceof Failure ? error.message : 'The variables are not valid JSON.');
  }
  if (!isJsonObject(variables)) throw invalid('The variables must be a JSON object.');
  // Zeebe keeps 64-bit integers whole, but here every number becomes a double.
  refuseChangingNumbers(Buffer.from(text));
  return variables;
}

/** As JSON: the variables with these names, or all of them if none is named. */
export function fetchVariables(variables: JsonObject, names: string[]): string {
  if (names.length === 0) return JSON.stringify(variables);
  const present = names.filter((name) => Object.hasOwn(variables, name));
  return JSON.stringify(Object.fromEntries(present.map((name) => [name, variables[name]])));
}
