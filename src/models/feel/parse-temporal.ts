import type { Budget } from './budget.js';
import { DAY, HOUR, MINUTE, SECOND } from './calendar.js';
import {
  DayTimeDuration,
  FeelDate,
  FeelDateTime,
  type FeelTemporal,
  FeelTime,
  YearMonthDuration,
} from './temporals.js';
import { type Zone, parseOffset, zoneAt } from './zones.js';

const JANUARY_2025 = 20_089n * DAY;
const DATE = /^(-?\d{4}|[1-9]\d{4,8}|[+-]\d{5,9})-(\d\d)-(\d\d)$/;
const TIME =
  /^T?([01]\d|2[0-4]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?(Z|[+-]\d\d:\d\d(?::\d\d)?)?(?:@([\w/+-]{1,40})|\[([\w/+-]{1,40})\])?$/i;
const part = (unit: string): string => `(?:(-?\\d{1,18})${unit})?`;
const SECONDS = '(?:(-?)(\\d{1,19})(?:[.,](\\d{0,9}))?S)?';
const DURATION = new RegExp(
  `^(-?)P(?!$)${part('Y')}${part('M')}${part('W')}${part('D')}(?:T(?!$)${part('H')}${part('M')}${SECONDS})?$`,
);

function secondsToNanos(whole = '0', fraction = ''): bigint {
  return BigInt(whole) * SECOND + BigInt(fraction.padEnd(9, '0'));
}

export function parseDate(text: string): FeelDate | null {
  const match = DATE.exec(text);
  return match && FeelDate.of(Number(match[1]) + 0, Number(match[2]), Number(match[3]));
}

function parseClock(text: string): { nanos: bigint; zone: Zone | null; name?: string } | null {
  const [, hours, minutes, seconds, fraction, offset, atName, bracketName] = TIME.exec(text) ?? [];
  if (hours === undefined || minutes === undefined) return null;
  const zone = offset === undefined ? null : parseOffset(offset);
  // An offset may stand beside a zone only in ISO's form, `+01:00[Europe/Paris]`.
  if (offset !== undefined && (!zone || atName)) return null;
  const nanos = BigInt(hours) * HOUR + BigInt(minutes) * MINUTE + secondsToNanos(seconds, fraction);
  // The hour 24 exists only as 24:00, the midnight that ends the day.
  if (nanos > DAY) return null;
  return { nanos, zone, name: atName ?? bracketName };
}

export function parseTime(text: string, budget: Budget): FeelTime | null {
  const clock = parseClock(text);
  if (!clock?.name) return clock && FeelTime.of(clock.nanos, clock.zone);
  if (clock.zone) return null;
  // A time has no date, so it takes the zone's standard offset, which is the lesser in a year.
  const january = zoneAt(JANUARY_2025, clock.name, budget);
  const july = zoneAt(JANUARY_2025 + 181n * DAY, clock.name, budget);
  return january && july && FeelTime.of(clock.nanos, july.offset < january.offset ? july : january);
}

export function parseDateTime(text: string, budget: Budget): FeelDateTime | null {
  const split = text.indexOf('T');
  const date = parseDate(split < 0 ? text : text.slice(0, split));
  const clock = parseClock(split < 0 ? '00:00' : text.slice(split));
  if (!date || !clock) return null;
  const local = date.midnight + clock.nanos;
  if (!clock.name) return FeelDateTime.of(local, clock.zone);
  const named = { offset: 0n, name: clock.name };
  return clock.zone
    ? FeelDateTime.at(local - clock.zone.offset, named, budget)
    : FeelDateTime.showing(local, named, budget);
}

/** An ISO 8601 duration's calendar part and exact part; each is null where the text has none. */
export function parseDurationParts(
  text: string,
): { months: number | null; nanos: bigint | null } | null {
  const match = DURATION.exec(text);
  if (!match) return null;
  const [, minus, years, months, weeks, days, hours, minutes, secondsMinus, seconds, fraction] =
    match;
  const sign = minus ? -1 : 1;
  const nanos =
    (BigInt(weeks ?? 0) * 7n + BigInt(days ?? 0)) * DAY +
    BigInt(hours ?? 0) * HOUR +
    BigInt(minutes ?? 0) * MINUTE +
    secondsToNanos(seconds, fraction) * (secondsMinus ? -1n : 1n);
  return {
    months: (years ?? months) ? sign * (Number(years ?? 0) * 12 + Number(months ?? 0)) : null,
    nanos: (weeks ?? days ?? hours ?? minutes ?? seconds) ? BigInt(sign) * nanos : null,
  };
}

export function parseDuration(text: string): DayTimeDuration | YearMonthDuration | null {
  const { months = null, nanos = null } = parseDurationParts(text) ?? {};
  if (months === null) return nanos === null ? null : DayTimeDuration.of(nanos);
  return nanos === null ? YearMonthDuration.of(months) : null;
}

/** The text of an `@"…"` literal, whose shape tells its type. */
export function parseTemporal(text: string, budget: Budget): FeelTemporal | null {
  return (
    parseDate(text) ?? parseDuration(text) ?? parseTime(text, budget) ?? parseDateTime(text, budget)
  );
}
