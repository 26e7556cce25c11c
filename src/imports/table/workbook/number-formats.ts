import { LIMITS } from '../../../input/limits.js';
import { tooLarge } from '../size.js';
import type { Parts } from './parts.js';

/** Writes a cell's number as text that means what its author saw. */
export type NumberFormat = (value: number) => string;

const SECONDS_IN_DAY = 86_400;
const MAX_FORMAT_LENGTH = 255;
const MAX_STYLES = LIMITS.batchItems;
/** The formats that a workbook uses without spelling them out, where they matter here. */
const BUILT_IN_DATES = /^(?:1[4-7]|22|2[7-9]|3[0-16]|5[0-8])$/;
const BUILT_IN_PERCENTAGES = /^(?:9|10)$/;

/** A spreadsheet shows 15 digits, which hides the errors of its arithmetic. */
export const plainNumber: NumberFormat = (value) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/** The format of each style, by its index. */
export async function readNumberFormats(
  parts: Parts,
  path: string,
  countsFrom1904: boolean,
): Promise<NumberFormat[]> {
  const dayZero = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const codes = new Map<string, string>();
  const formats: NumberFormat[] = [];
  let section = '';
  await parts.read(path, {
    open: (name, { numFmtId = '0', formatCode = '' }) => {
      if (name === 'numFmts' || name === 'cellXfs') section = name;
      else if (name === 'numFmt' && section === 'numFmts') codes.set(numFmtId, formatCode);
      else if (name === 'xf' && section === 'cellXfs')
        formats.push(formatOf(codes.get(numFmtId) ?? builtInCode(numFmtId), dayZero));
      if (codes.size + formats.length > MAX_STYLES) throw tooLarge(MAX_STYLES, 'styles');
    },
    close: (name) => {
      if (name === section) section = '';
    },
  });
  return formats;
}

function builtInCode(id: string): string {
  if (BUILT_IN_DATES.test(id)) return 'yyyy-mm-dd';
  return BUILT_IN_PERCENTAGES.test(id) ? '0%' : 'General';
}

function formatOf(code: string, dayZero: number): NumberFormat {
  // Quoted text, escaped characters, colours and locales say nothing of the number.
  const symbols = code.slice(0, MAX_FORMAT_LENGTH).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, '');
  if (/[dy]/i.test(symbols)) return (value) => dateOf(value, dayZero);
  if (symbols.includes('%')) return (value) => `${plainNumber(value * 100)}%`;
  if (!/^0{2,}$/.test(symbols)) return plainNumber;
  return (value) =>
    Number.isInteger(value) && value >= 0
      ? String(value).padStart(symbols.length, '0')
      : plainNumber(value);
}

/** A number too large for a date, such as a typed 20261030, stays a number. */
function dateOf(days: number, dayZero: number): string {
  const date = new Date(dayZero + Math.round(days * SECONDS_IN_DAY) * 1000);
  return days >= 1 && date.getUTCFullYear() <= 9999
    ? date.toISOString().slice(0, 10)
    : plainNumber(days);
}
