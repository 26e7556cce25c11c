import { cleanValue, type Fault } from './cells.js';
import type { Place } from './table.js';

type Order = 'day' | 'month' | 'year';

/** One real date that a spelling can mean. `first` is set where the spelling leaves the order open. */
interface Reading {
  date: string;
  first?: Order;
}

/** English, then French without its accents. */
const MONTHS =
  `january february march april may june july august september october november december
  janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre`.split(
    /\s+/,
  );
const WEEKDAY = /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[a-z]{3,6}di|dimanche)\.?,? */;
/** What is left of an accent in a month, in a file that was saved in a Windows code page. */
const LOST_ACCENT = /(?<=f)\uFFFD(?=v)|(?<=d)\uFFFD(?=c)|(?<=ao)\uFFFD(?=t)/i;
const TIME = new RegExp(
  [
    /(?:t|,? +(?:at? )?)/, // What follows the date
    /\d{1,2}(?::\d\d(?::\d\d(?:[.,]\d+)?)?| ?h(?: ?\d\d(?: ?min(?: \d\d s)?)?)?)/, // 14:30:05, or 14 h 30
    / *(?:[ap]\.?m\.?)?/, // am or pm
    / *(?:z|utc|gmt|[a-z][sd]t)? *(?:[+-]\d\d(?::?\d\d)?)?$/, // The zone and the offset
  ]
    .map(({ source }) => source)
    .join(''),
);

const UNREADABLE = 'is not a date with a day, a month and a year';
const IMPOSSIBLE = 'is impossible: the calendar has no such day';
const DAY_COUNT = 'is a plain number, as a spreadsheet shows a date that has lost its format';

/**
 * The fault of an ambiguous date, with the `dates` that it could mean. The study period may yet settle it.
 */
export interface Doubt extends Fault {
  dates?: string[];
}

/**
 * Reads the dates of one file. It takes them all first, since any of them may settle what 03/04/2026 means.
 */
export function dateReaderFor(
  written: (Place & { text: string })[],
): (name: string, text: string) => string | Doubt {
  const spellings = new Map<string, Reading[] | string>();
  const readingsOnce = (text: string): Reading[] | string => {
    const readings = spellings.get(text) ?? readingsOf(text);
    spellings.set(text, readings);
    return readings;
  };
  const provenAt = new Map<Order, Place>();
  for (const cell of written) {
    const text = cleanDate('date', cell.text);
    const readings = typeof text === 'string' ? readingsOnce(text) : [];
    const proven =
      Array.isArray(readings) && readings.length === 1 ? readings[0]?.first : undefined;
    if (proven && !provenAt.has(proven)) provenAt.set(proven, cell);
  }
  return (name, cell) => {
    const text = cleanDate(name, cell);
    if (typeof text !== 'string') return text;
    const readings = readingsOnce(text);
    return Array.isArray(readings) ? choose(name, readings, provenAt) : faultOf(name, readings);
  };
}

/** YYYY-MM-DD, or undefined if there is no such day. A two-digit year is in this century. */
export function calendarDate(year: string, month: string, day: string): string | undefined {
  const fullYear = year.length === 2 ? `20${year}` : year;
  if (!/^(?:19|20)\d\d$/.test(fullYear)) return undefined;
  const date = new Date(Date.UTC(Number(fullYear), Number(month) - 1, Number(day)));
  if (date.getUTCMonth() + 1 !== Number(month) || date.getUTCDate() !== Number(day))
    return undefined;
  return `${fullYear}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function choose(name: string, readings: Reading[], provenAt: Map<Order, Place>): string | Doubt {
  const [reading] = readings;
  if (!reading) return faultOf(name, IMPOSSIBLE);
  if (readings.every(({ date }) => date === reading.date)) return reading.date;
  const dates = [...new Set(readings.map(({ date }) => date))];
  const [dayFirst, monthFirst] = [provenAt.get('day'), provenAt.get('month')];
  if (dayFirst && monthFirst) {
    const conflict = `${nameOf(dayFirst)} puts the day first and ${nameOf(monthFirst)} the month`;
    return { ...faultOf(name, `is ambiguous: ${conflict}`), dates };
  }
  const settled = readings.find(({ first }) => first && provenAt.has(first));
  if (settled) return settled.date;
  const parts = readings.map(({ first }) => `the ${first}`).join(' or ');
  return {
    ...faultOf(name, `is ambiguous: ${parts} could come first, and nothing else settles it`),
    dates,
  };
}

function faultOf(name: string, complaint: string): Fault {
  return { fault: `The ${name} ${complaint}. Write it as YYYY-MM-DD.` };
}

function nameOf({ line, sheet }: Place): string {
  return sheet ? `row ${line} of "${sheet}"` : `line ${line}`;
}

function cleanDate(name: string, written: string): string | Fault {
  return cleanValue(
    name,
    written.replace(LOST_ACCENT, (_, at: number) =>
      /o/i.test(written.charAt(at - 1)) ? 'u' : 'e',
    ),
  );
}

/** The dates that the text can mean, or else what is wrong with it. */
function readingsOf(cleaned: string): Reading[] | string {
  const text = cleaned
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(WEEKDAY, '')
    .replace(TIME, '');
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return DAY_COUNT;

  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)(?:\.00?)?$/, '$1-$2-$3')
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b(?: of)?/, '')
    .match(/\d+|[^\d\s,./-]+/g);
  if (parts?.length !== 3) return UNREADABLE;
  const [a, b, c] = parts as [string, string, string];
  switch (parts.map(shapeOf).join(' ')) {
    case 'year number number':
      return reading(a, b, c);
    case 'year month number':
      return reading(a, monthNumber(b), c);
    case 'number month year':
    case 'number month number':
      return reading(c, monthNumber(b), a);
    case 'month number year':
    case 'month number number':
      return reading(c, monthNumber(a), b);
    case 'number number year':
    case 'number number number': {
      const yearLast = [...reading(c, b, a, 'day'), ...reading(c, a, b, 'month')];
      // Canadians also write YY/MM/DD. That reading can make a date ambiguous, but it must not turn
      // the impossible 31/11/26 into a day in 2031.
      return yearLast.length > 0 && c.length === 2
        ? [...yearLast, ...reading(a, b, c, 'year')]
        : yearLast;
    }
    default:
      return UNREADABLE;
  }
}

function reading(year: string, month: string, day: string, first?: Order): Reading[] {
  const date = calendarDate(year, month, day);
  return date ? [{ date, first }] : [];
}

function shapeOf(part: string): string {
  if (/^\d{4}$/.test(part)) return 'year';
  if (/^\d\d?$/.test(part)) return 'number';
  return monthNumber(part) === '0' ? 'other' : 'month';
}

function monthNumber(name: string): string {
  const numbers = new Set(
    MONTHS.flatMap((month, index) =>
      name.length >= 3 && month.startsWith(name) ? (index % 12) + 1 : [],
    ),
  );
  // "jui" could be June or July.
  return numbers.size === 1 ? [...numbers].join() : '0';
}
