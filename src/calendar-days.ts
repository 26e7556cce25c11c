import { Temporal } from 'temporal-polyfill';

/** In UTC, as YYYY-MM-DD. Days in that form compare as text. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Whether the second day is more than this many months after the first. */
export function isMonthsAfter(first: string, months: number, second: string): boolean {
  return Temporal.PlainDate.compare(Temporal.PlainDate.from(first).add({ months }), second) < 0;
}
