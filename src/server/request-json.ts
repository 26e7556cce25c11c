import { isCaseworker } from '../auth/access.js';
import type { Caller } from '../auth/caller.js';
import { invalid, Refusal } from '../errors/errors.js';
import { refuseChangingNumbers } from '../input/exact-numbers.js';
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COMMA,
  endOfString,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from '../input/json-bytes.js';
import { LIMITS } from '../input/limits.js';

/** About what V8 needs for an empty object and the reference to it. */
const PARSED_VALUE_BYTES = 64;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function bodyLimitFor(caller: Caller): number {
  const sendsFiles =
    isCaseworker(caller) ||
    caller.roles.some((role) => role === 'institution' || role === 'integration');
  return sendsFiles ? LIMITS.staffBodyBytes : LIMITS.bodyBytes;
}

export function tooLarge(limit: number): Refusal {
  return new Refusal('LIMIT_EXCEEDED', `The request is larger than ${limit / 2 ** 20} MB.`);
}

export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    // The parser's own message quotes the text.
    throw invalid('The request is not valid JSON in UTF-8.');
  }
}

/** Checks JSON's limits and numbers without building it, and returns the bytes that building it would add. */
export function measureJson(bytes: Buffer): number {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      at = endOfString(bytes, at);
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      depth--;
    } else if (byte === COMMA || byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      if (byte !== COMMA && ++depth > LIMITS.jsonDepth) {
        throw new Refusal(
          'LIMIT_EXCEEDED',
          `The JSON is nested more than ${LIMITS.jsonDepth} deep.`,
        );
      }
      if (++values > LIMITS.jsonValues) {
        throw new Refusal('LIMIT_EXCEEDED', `The JSON has more than ${LIMITS.jsonValues} values.`);
      }
    }
  }
  refuseChangingNumbers(bytes);
  return values * PARSED_VALUE_BYTES;
}
