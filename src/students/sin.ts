import type { Cause } from '../auth/cause.js';
import type { DataKey } from '../auth/data-key.js';
import { badInput } from '../input/checks.js';

/**
 * The nine digits of a Social Insurance Number, or undefined if the text is not one or its
 * check digit is wrong.
 */
export function normalizeSin(text: string): string | undefined {
  const digits = withoutSpacesAndDashes(text);
  return /^\d{9}$/.test(digits) && passesLuhnCheck(digits) ? digits : undefined;
}

export function withoutSpacesAndDashes(text: string): string {
  return text.replace(/[\s\p{Dash}]+/gu, '');
}

function passesLuhnCheck(digits: string): boolean {
  let sum = 0;
  for (let index = 0; index < digits.length; index++) {
    const weighted = Number(digits[index]) * (index % 2 === 0 ? 1 : 2);
    sum += weighted > 9 ? weighted - 9 : weighted;
  }
  return sum % 10 === 0;
}

/** A SIN as it is stored, in hexadecimal. */
export interface SealedSin {
  hash: string;
  sealed: string;
}

/** Hashes and encrypts a SIN. If the text is not a SIN, the refusal names it as `argument`. */
export function sealSin(key: DataKey, argument: string, text: string): SealedSin {
  const sin = normalizeSin(text);
  if (sin === undefined) throw badInput(argument, 'must be nine digits with a valid check digit');
  return {
    hash: key.hash(sin).toString('hex'),
    sealed: key.seal(Buffer.from(sin)).toString('hex'),
  };
}

/**
 * Take this lock before giving a SIN to a student, so that two students cannot both be the first to have it.
 */
export function sinLock({ hash }: SealedSin): string {
  return `sin:${hash}`;
}

/** Notes are stored unencrypted, so a note must not contain the SIN. */
export function refuseSinIn({ reason: note }: Cause, sin: string): void {
  if (withoutSpacesAndDashes(note ?? '').includes(withoutSpacesAndDashes(sin)))
    throw badInput('note', 'must not hold the SIN');
}
