const LOCALE = 'en-CA';
const money = new Intl.NumberFormat(LOCALE, { style: 'currency', currency: 'CAD' });
const numbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 10 });
// A calendar day has no zone, and must not slip to the day before in the reader's.
const days = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
const moments = new Intl.DateTimeFormat(LOCALE, {
  dateStyle: 'medium',
  timeStyle: 'medium',
  hourCycle: 'h23',
});

export const dollars = (cents: number): string => money.format(cents / 100);
export const count = (value: number): string => numbers.format(value);
export const day = (date: string): string => days.format(new Date(date));
export const moment = (time: string): string => moments.format(new Date(time));

export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function period(terms: { studyStartDate: string; studyEndDate: string }): string {
  return `${day(terms.studyStartDate)} to ${day(terms.studyEndDate)}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 60_000) return `${Number((ms / 1000).toFixed(1))} s`;
  if (ms < 7_200_000) return `${Math.round(ms / 60_000)} min`;
  if (ms < 172_800_000) return `${Math.round(ms / 3_600_000)} h`;
  return `${Math.round(ms / 86_400_000)} days`;
}

/** `IN_PROGRESS` and `livesWithParents`, as "In progress" and "Lives with parents". */
export function words(name: string): string {
  const spaced = name.replace(/([a-z\d])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).toLowerCase();
}

/** Reads dollars as people type them. "12,50" gives nothing, since it could be two amounts. */
export function readCents(typed: string): number | undefined {
  const match = /^\$?\s*(\d{1,12}|\d{1,3}(?:[,\s]\d{3}){1,3})(?:\.(\d{0,2}))?\s*\$?$/.exec(
    typed.trim(),
  );
  if (!match) return undefined;
  const [, whole = '', fraction = ''] = match;
  return Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
}

/** From the start of one day to the end of another, by the reader's own midnights. Either may be empty. */
export function spanOfDays(first: string, last: string): { since?: string; before?: string } {
  const momentAt = (time: string): string | undefined =>
    Number.isNaN(Date.parse(time)) ? undefined : new Date(time).toISOString();
  return { since: momentAt(`${first}T00:00`), before: momentAt(`${last}T24:00`) };
}
