import { normalizeSin, withoutSpacesAndDashes } from '../../students/sin.js';

export const FIELD_NAMES = {
  sin: 'SIN',
  applicationNumber: 'application number',
  withdrawalDate: 'withdrawal date',
} as const;

export type Field = keyof typeof FIELD_NAMES;

/** Why a field could not be read, in words that never repeat its text. */
export interface Fault {
  fault: string;
}

export const SAVE_AS_UTF8 = 'Save the file as UTF-8 text (in a spreadsheet, "CSV UTF-8").';
export const SCIENTIFIC_NOTATION = /^\d(?:[.,]\d+)?e\+?\d{1,3}$/i;

/** Longer than any real value, and short enough that no pattern can be slow on it. */
const MAX_FIELD_LENGTH = 80;

export function isMisdecoded(text: string): boolean {
  return text.includes('\0') || text.includes('\uFFFD');
}

/** A field without its padding, invisible marks, or the ="…" and '… that keep a spreadsheet cell as text. */
export function cleanField(field: Field, written: string): string | Fault {
  const name = FIELD_NAMES[field];
  const text = written.trim();
  if (isMisdecoded(text))
    return { fault: `The ${name} has unreadable characters. ${SAVE_AS_UTF8}` };
  if (text.length > MAX_FIELD_LENGTH) return { fault: `The ${name} is too long.` };
  const plain = /^[ -~]*$/.test(text)
    ? text
    : text
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .replace(/\p{Dash}/gu, '-');
  return plain.replace(/^=?["']|["']$/g, '').trim() || { fault: `The ${name} is missing.` };
}

/** Also an empty cell that a spreadsheet has marked as text. */
export function isBlank(written: string): boolean {
  return /^(?:=?""|')?$/.test(written.trim());
}

export function readSin(written: string): string | Fault {
  const digits = readDigits('sin', written);
  if (typeof digits !== 'string') return digits;
  const sin = /^[1-9]\d{6,7}$/.test(digits) ? digits.padStart(9, '0') : digits;
  return (
    normalizeSin(sin) ?? {
      fault: /^\d{9}$/.test(digits)
        ? 'The SIN has a wrong check digit. Look for a mistyped digit.'
        : 'The SIN must be 9 digits.',
    }
  );
}

export function readApplicationNumber(written: string): string | Fault {
  const digits = readDigits('applicationNumber', written);
  if (typeof digits !== 'string') return digits;
  // A spreadsheet drops all leading zeros or none, so a short number that starts with one is a typing slip.
  return /^(?:\d{10}|[1-9]\d{0,8})$/.test(digits)
    ? digits.padStart(10, '0')
    : { fault: 'The application number must be 10 digits.' };
}

/** Undoes what a number format adds to an identifier: groups of thousands and zero decimals. */
function readDigits(field: Field, written: string): string | Fault {
  if (/^\d{9,10}$/.test(written)) return written;
  const text = cleanField(field, written);
  if (typeof text !== 'string') return text;
  if (SCIENTIFIC_NOTATION.test(text)) {
    const [mantissa = '', exponent] = text.split(/e/i);
    const digits = mantissa.replace(/\D/, '');
    // With as many decimals as the exponent, every digit is still there.
    if (digits.length === Number(exponent) + 1) return digits;
    return {
      fault: `A spreadsheet turned the ${FIELD_NAMES[field]} into scientific notation, which loses digits. Format the column as text and enter it again.`,
    };
  }
  const whole = text.replace(/[.,]00?$/, '');
  return /^\d{1,3}(?:[,.']\d{3})+$/.test(whole)
    ? whole.replace(/\D/g, '')
    : withoutSpacesAndDashes(whole);
}
