import { normalizeSin, withoutSpacesAndDashes } from '../../students/sin.js';

/** Why a cell could not be read, in words that never repeat its text. */
export interface Fault {
  fault: string;
}

export const SAVE_AS_UTF8 = 'Save the file as UTF-8 text (in a spreadsheet, "CSV UTF-8").';
export const SCIENTIFIC_NOTATION = /^\d(?:[.,]\d+)?e\+?\d{1,3}$/i;

/** Longer than any real value, and short enough that no pattern can be slow on it. */
const MAX_VALUE_LENGTH = 80;

const MAX_SHOWN_LENGTH = 40;
const CURRENCY = /(?<=^[-+(]?)(?:(?:CAD?|C)? ?\$|CAD) ?| ?(?:\$(?: ?CAD?)?|CAD)(?=\)?$)/gi;

export function isMisdecoded(text: string): boolean {
  return text.includes('\0') || text.includes('\uFFFD');
}

function unreadable(name: string): Fault {
  return { fault: `The ${name} has unreadable characters. ${SAVE_AS_UTF8}` };
}

/**
 * A short value without its padding, invisible marks, or the ="…" and '… that keep a spreadsheet
 * cell as text.
 */
export function cleanValue(name: string, written: string): string | Fault {
  const text = written.trim();
  if (isMisdecoded(text)) return unreadable(name);
  if (text.length > MAX_VALUE_LENGTH) return { fault: `The ${name} is too long.` };
  const plain = /^[ -~]*$/.test(text)
    ? text
    : text
        .normalize('NFKC')
        .replace(/\p{Cf}/gu, '')
        .replace(/\p{Dash}/gu, '-');
  return plain.replace(/^=?["']|["']$/g, '').trim() || { fault: `The ${name} is missing.` };
}

/** A cell is also blank if it has only the marks with which a spreadsheet keeps a cell as text. */
export function isBlank(written: string): boolean {
  return /^(?:=?""|')?$/.test(written.trim());
}

export function readText(name: string, written: string): string | Fault {
  const trimmed = written.trim();
  const wrapped = /^="(.*)"$/s.exec(trimmed)?.[1]?.replaceAll('""', '"');
  // An apostrophe before a word belongs to the text, as in 'Namgis.
  const text = (wrapped ?? trimmed.replace(/^'(?!\p{L})/u, '')).trim();
  if (isMisdecoded(text)) return unreadable(name);
  return text || { fault: `The ${name} is missing.` };
}

export function readYesNo(name: string, written: string): boolean | Fault {
  const text = cleanValue(name, written);
  if (typeof text !== 'string') return text;
  if (/^(?:y|yes|o|oui|true|vrai|1(?:[.,]00?)?)$/i.test(text)) return true;
  if (/^(?:n|no|non|false|faux|0(?:[.,]00?)?)$/i.test(text)) return false;
  return { fault: `The ${name} must be yes or no.` };
}

export function readDecimal(name: string, written: string): number | Fault {
  const text = cleanValue(name, written);
  if (typeof text !== 'string') return text;
  if (/^[-+(]?[1-9]\d{0,2},\d{3}\D*$/.test(text)) {
    return {
      fault: `The ${name} is ambiguous: its comma could mark thousands or decimals. Leave the comma out, or write a decimal point.`,
    };
  }
  return parseNumber(name, text);
}

/** No amount has three decimals, so the comma in 3,500 marks thousands. */
export function readCents(name: string, writtenInDollars: string): number | Fault {
  const text = cleanValue(name, writtenInDollars);
  if (typeof text !== 'string') return text;
  if (/^\D*[1-9]\d{0,2}\.\d\d0\D*$/.test(text)) {
    return {
      fault: `The ${name} is ambiguous: its point could mark thousands or decimals. Write it with two decimals or none.`,
    };
  }
  const dollars = parseNumber(name, text);
  if (typeof dollars !== 'number') return dollars;
  const cents = Math.round(dollars * 100);
  if (!Number.isSafeInteger(cents)) return { fault: `The ${name} is too large.` };
  // A spreadsheet's arithmetic leaves errors far smaller than this.
  return Math.abs(dollars * 100 - cents) < 0.001
    ? cents || 0
    : { fault: `The ${name} has a fraction of a cent. Round it to two decimals.` };
}

/** A short copy of a cell for a receipt, which shows only the last three digits of what could be a SIN. */
export function masked(written: string): string {
  const text = written
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim()
    .slice(0, 10 * MAX_SHOWN_LENGTH)
    .normalize('NFKC')
    .replace(/\d(?:[^\p{L}\d]*\d){6,}/gu, (run) =>
      couldContainSin(run) ? run.replace(/\d(?=(?:\D*\d){3})/g, '*') : run,
    );
  const characters = [...text];
  return characters.length > MAX_SHOWN_LENGTH
    ? `${characters.slice(0, MAX_SHOWN_LENGTH - 1).join('')}…`
    : text;
}

/** A SIN may have lost its leading zeros or gained one, and may stand beside other numbers. */
function couldContainSin(run: string): boolean {
  const groups = run.split(/\D+/);
  return groups.some((_, first) => {
    let digits = '';
    return groups.slice(first, first + 9).some((group) => {
      digits += group;
      const significant = digits.replace(/^0+/, '');
      if (group.length > 10) return true;
      return digits.length >= 7 && normalizeSin(significant.padStart(9, '0')) !== undefined;
    });
  });
}

export function readSin(written: string): string | Fault {
  const digits = readDigits('SIN', written);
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
  const digits = readDigits('application number', written);
  if (typeof digits !== 'string') return digits;
  // A spreadsheet drops all leading zeros or none, so a short number that starts with one is a typing slip.
  return /^(?:\d{10}|[1-9]\d{0,8})$/.test(digits)
    ? digits.padStart(10, '0')
    : { fault: 'The application number must be 10 digits.' };
}

/** Undoes what a number format adds to an identifier: groups of thousands and zero decimals. */
function readDigits(name: string, written: string): string | Fault {
  if (/^\d{9,10}$/.test(written)) return written;
  const text = cleanValue(name, written);
  if (typeof text !== 'string') return text;
  if (SCIENTIFIC_NOTATION.test(text)) {
    const [mantissa = '', exponent] = text.split(/e/i);
    const digits = mantissa.replace(/\D/, '');
    // With as many decimals as the exponent, every digit is still there.
    if (digits.length === Number(exponent) + 1) return digits;
    return {
      fault: `A spreadsheet turned the ${name} into scientific notation, which loses digits. Format the column as text and enter it again.`,
    };
  }
  const whole = text.replace(/[.,]00?$/, '');
  return /^\d{1,3}(?:[,.']\d{3})+$/.test(whole)
    ? whole.replace(/\D/g, '')
    : withoutSpacesAndDashes(whole);
}

/** A comma that could mark either thousands or decimals is taken to mark thousands. */
function parseNumber(name: string, text: string): number | Fault {
  if (text.endsWith('%'))
    return { fault: `The ${name} is a percentage, so 60% could mean 60 or 0.6. Write the number.` };
  const signed = text
    .replace(CURRENCY, '')
    // Accountants put a negative amount in brackets.
    .replace(/^\((.*)\)$/, '-$1');
  const unsigned = signed.replace(/^[+-] ?/, '');
  const plain = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?$/.test(unsigned)
    ? unsigned.replaceAll(',', '')
    : unsigned
        .replace(/^\d{1,3}(?:[ ']\d{3})+(?!\d)|^\d{1,3}(?:\.\d{3})+(?=,)/, (whole) =>
          whole.replace(/\D/g, ''),
        )
        .replace(',', '.');
  if (/\de\+?\d+$/i.test(plain))
    return {
      fault: `The ${name} is in scientific notation, which loses digits. Write it in full.`,
    };
  if (!/^(?:\d+\.?\d*|\.\d+)(?:e-\d+)?$/i.test(plain))
    return { fault: `The ${name} is not a number. Write it like 3500 or 3500.25.` };
  const value = Number(plain);
  if (value > Number.MAX_SAFE_INTEGER) return { fault: `The ${name} is too large.` };
  return signed.startsWith('-') ? 0 - value : value;
}
