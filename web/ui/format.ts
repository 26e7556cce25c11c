import { count, day, dollars, LOCALE, words } from '../../src/values/formats.js';

// The service's own sentences write these in the same way.
export { count, day, dollars, words };

const moments = new Intl.DateTimeFormat(LOCALE, {
  dateStyle: 'medium',
  timeStyle: 'medium',
  hourCycle: 'h23',
});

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

/** From the start of one day to the end of another, by the reader's own midnights. Either may be empty. */
export function spanOfDays(first: string, last: string): { since?: string; before?: string } {
  const momentAt = (time: string): string | undefined =>
    Number.isNaN(Date.parse(time)) ? undefined : new Date(time).toISOString();
  return { since: momentAt(`${first}T00:00`), before: momentAt(`${last}T24:00`) };
}
