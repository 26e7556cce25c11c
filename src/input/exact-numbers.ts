import { invalid } from '../errors/errors.js';
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COMMA,
  endOfString,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from './json-bytes.js';

const NUMBER_BYTES = new Set(Buffer.from('0123456789.+-eE'));

/** A double keeps any number of this many digits, unless an exponent takes it out of range. */
const SAFE_DIGITS = 15;
const MAX_NAMES_SHOWN = 12;
const MAX_NAME_LENGTH = 60;

/** The names and indexes that lead to a value. */
export type Path = (string | number)[];

/** Whether a number would lose its value by being read as a double. 1.10 and 1e3 keep theirs. */
export function wouldChange(written: string): boolean {
  if (written.length <= SAFE_DIGITS && !/e/i.test(written)) return false;
  const read = Number(written);
  return !Number.isFinite(read) || significantDigits(written) !== significantDigits(String(read));
}

function significantDigits(written: string): string | undefined {
  const [mantissa = ''] = written.split(/e/i);
  return /[1-9](?:\d*[1-9])?/.exec(mantissa.replace('.', ''))?.[0];
}

/** The message leaves out the number itself, and any name in the path with enough digits to be a SIN. */
export function describeChange(path: Path): string {
  const names = path.slice(0, MAX_NAMES_SHOWN).map((name) => {
    const shown = String(name).slice(0, MAX_NAME_LENGTH);
    return shown.replace(/\D/g, '').length > 6 ? '...' : shown;
  });
  const where = names.length > 0 ? ` at ${names.join('.')}` : '';
  return `The number${where} cannot be kept exactly. Round it to ${SAFE_DIGITS} digits between 1e-307 and 1e308, or write it as a string.`;
}

/**
 * Refuses JSON with a number that parsing would change. It reads the bytes, because Node 20 shows
 * a reviver only the number that has already changed. Whether the JSON is valid is left to the parser.
 */
export function refuseChangingNumbers(json: Buffer): void {
  // For each open list the index of its item, and for each open object where its entry starts.
  const open: { isList: boolean; at: number }[] = [];
  // Only one number is checked after each comma or bracket, so a limit on those also limits the work here.
  let mayBeValue = true;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at] ?? 0;
    if (byte === QUOTE) {
      at = endOfString(json, at);
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      open.push(byte === OPEN_BRACKET ? { isList: true, at: 0 } : { isList: false, at });
      mayBeValue = true;
    } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
      open.pop();
    } else if (byte === COMMA) {
      const inner = open.at(-1);
      if (inner) inner.at = inner.isList ? inner.at + 1 : at;
      mayBeValue = true;
    } else if (mayBeValue && byte >= 0x30 && byte <= 0x39) {
      mayBeValue = false;
      const start = at;
      while (NUMBER_BYTES.has(json[at + 1] ?? 0)) at++;
      const written = json.toString('latin1', start, at + 1);
      if (!wouldChange(written) || Number.isNaN(Number(written))) continue;
      const shown = open.slice(0, MAX_NAMES_SHOWN);
      throw invalid(
        describeChange(shown.map((each) => (each.isList ? each.at : nameAfter(json, each.at)))),
      );
    }
  }
}

function nameAfter(json: Buffer, from: number): string {
  const start = json.indexOf(QUOTE, from);
  return start < 0 ? '' : json.toString('utf8', start + 1, endOfString(json, start));
}
