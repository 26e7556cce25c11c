export const LOCALE = 'en-CA';

const money = new Intl.NumberFormat(LOCALE, { style: 'currency', currency: 'CAD' });
const numbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 10 });
// A calendar day is parsed as midnight UTC, so the reader's own zone could show the day before.
const days = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
const lists = new Intl.ListFormat(LOCALE);

export const dollars = (cents: number): string => money.format(cents / 100);
export const count = (value: number): string => numbers.format(value);
export const day = (date: string): string => days.format(new Date(date));
export const listed = (items: string[]): string => lists.format(items);

/** Turns `IN_PROGRESS` into "In progress", and `livesWithParents` into "Lives with parents". */
export function words(name: string): string {
  const spaced = name.replace(/([a-z\d])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).toLowerCase();
}
