import { Budget } from './budget.js';
import { MILLISECOND, floorQuotient } from './calendar.js';
import { FeelError } from './errors.js';
import { parseDateTime, parseDurationParts } from './parse-temporal.js';
import { FeelDateTime, FeelTemporal } from './temporals.js';
import { type FeelValue, typeOf } from './values.js';

export interface Timer {
  /** Epoch milliseconds. */
  dueAt: number;
  /** `remaining` counts the firings after the one at `dueAt`; null means without end. */
  repeat?: { intervalMs: number; remaining: number | null };
}

const EXPECTED = {
  date: 'a date and time with an offset or zone, such as 2030-01-31T09:00:00Z',
  duration: 'an ISO 8601 duration, such as PT12H',
  cycle: 'an ISO 8601 repeating interval of weeks, days or less, such as R/PT1H or R3/P1D',
};
const CYCLE = /^R(\d{0,9})\/(?:(\d.*)\/)?(P[^/]*)$/;
const LATEST = Date.UTC(9999, 11, 31);

function momentOf(text: string): number | null {
  const moment = parseDateTime(text, new Budget());
  return moment?.zone ? floorQuotient(moment.rank, MILLISECOND) : null;
}

function momentAfter(duration: string, now: number): number | null {
  const parts = parseDurationParts(duration);
  const start = parts && FeelDateTime.fromEpochMs(now).plusMonths(parts.months ?? 0, new Budget());
  return start && floorQuotient(start.rank + (parts.nanos ?? 0n), MILLISECOND);
}

function cycleOf(text: string, now: number): Timer | null {
  const [, count, start, duration = ''] = CYCLE.exec(text) ?? [];
  const parts = parseDurationParts(duration);
  // Months differ in length, so no fixed interval stands for them.
  if (!parts?.nanos || parts.months) return null;
  const intervalMs = floorQuotient(parts.nanos, MILLISECOND);
  const remaining = count ? Number(count) - 1 : null;
  const dueAt = start === undefined ? now + intervalMs : momentOf(start);
  if (dueAt === null || intervalMs < 1 || intervalMs > LATEST || remaining === -1) return null;
  return { dueAt, repeat: { intervalMs, remaining } };
}

function timerOf(kind: keyof typeof EXPECTED, text: string, now: number): Timer | null {
  if (kind === 'cycle') return cycleOf(text, now);
  const dueAt = kind === 'date' ? momentOf(text) : momentAfter(text, now);
  return dueAt === null ? null : { dueAt };
}

/** When a timer definition fires, given its ISO 8601 text or the value of its expression. */
export function parseTimer(
  kind: 'date' | 'duration' | 'cycle',
  value: FeelValue,
  now: number,
): Timer {
  const text = value instanceof FeelTemporal ? value.toIso() : value;
  const timer = typeof text === 'string' ? timerOf(kind, text.trim(), now) : null;
  if (timer && Math.abs(timer.dueAt) <= LATEST) return timer;
  const found = typeof text === 'string' ? JSON.stringify(text.slice(0, 80)) : typeOf(value);
  throw new FeelError(`a timer ${kind} must be ${EXPECTED[kind]}, but is ${found}`);
}
