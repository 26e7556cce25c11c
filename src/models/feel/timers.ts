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
  repeat?: { months?: number; intervalMs: number; remaining: number | null };
}

const EXPECTED = {
  date: 'a date and time with an offset or zone, such as 2030-01-31T09:00:00Z',
  duration: 'an ISO 8601 duration, such as PT12H',
  cycle:
    'an ISO 8601 repeating interval, such as R/PT1H or R3/P1M (at most R99 if shorter than a second)',
};
const CYCLE = /^R(\d{0,9})\/(?:(\d.*)\/)?(P[^/]*)$/;
const LATEST = Date.UTC(9999, 11, 31);

function momentOf(text: string): number | null {
  // FEEL refuses `+01:00@Europe/Paris`, but a deployed model with such a timer must still load.
  const moment = parseDateTime(
    text.replace(/(Z|[+-]\d\d:\d\d)@([\w/+-]+)$/i, '$1[$2]'),
    new Budget(),
  );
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
  if (!parts) return null;
  const intervalMs = floorQuotient(parts.nanos ?? 0n, MILLISECOND);
  const months = parts.months ?? 0;
  const remaining = count ? Number(count) - 1 : null;
  // A quick cycle with no end in sight would keep a node busy for as long as its activity waits.
  const shortestMs = remaining === null || remaining >= 99 ? 1_000 : 1;
  if (months < 0 || intervalMs < (months > 0 ? 0 : shortestMs)) return null;
  const firstEnd = momentAfter(duration, now);
  const dueAt = start === undefined ? firstEnd : momentOf(start);
  if (dueAt === null || firstEnd === null || firstEnd > LATEST || remaining === -1) return null;
  return { dueAt, repeat: { ...(months > 0 && { months }), intervalMs, remaining } };
}

/** A cycle keeps its rhythm, but does not make up for ticks that an outage made it miss. */
export function nextTick({ dueAt, repeat }: Timer, now: number): Timer | undefined {
  if (!repeat || repeat.remaining === 0) return undefined;
  const { months = 0, intervalMs, remaining } = repeat;
  const after = (moment: number): number =>
    (momentAfter(`P${months}M`, moment) ?? Infinity) + intervalMs;
  const next = after(dueAt) > now ? after(dueAt) : after(now);
  if (next > LATEST) return undefined;
  return { dueAt: next, repeat: { ...repeat, remaining: remaining && remaining - 1 } };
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
