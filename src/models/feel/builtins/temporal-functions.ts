import type { Budget } from '../budget.js';
import { DAY, HOUR, MINUTE, SECOND, daysInMonth, epochDayOf, floorRemainder } from '../calendar.js';
import { type FeelNumber, isNumber, multiply, toWhole } from '../numbers.js';
import { isDuration, negate } from '../operators.js';
import { parseDate, parseDateTime, parseDuration, parseTime } from '../parse-temporal.js';
import {
  DayTimeDuration,
  FeelDate,
  FeelDateTime,
  FeelTime,
  YearMonthDuration,
} from '../temporals.js';
import type { FeelValue } from '../values.js';
import { MAX_OFFSET, UTC, parseOffset } from '../zones.js';
import {
  type Builtin,
  builtin,
  dated,
  number,
  optional,
  parameterType,
  string,
} from './builtin.js';

const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

const priced = { cost: 20 };
const clock = { cost: 10, volatile: true };
const time = parameterType((value) => value instanceof FeelTime);
const dateTime = parameterType((value) => value instanceof FeelDateTime);
const duration = parameterType((value) => value !== undefined && isDuration(value));
const numberOrNull = parameterType((value) => value === null || isNumber(value));
const offset = parameterType((value) => value === null || value instanceof DayTimeDuration);

function dateOf(value: FeelDate | FeelDateTime): FeelDate {
  return value instanceof FeelDate ? value : value.date;
}

function ofDate(name: string, answer: (date: FeelDate) => FeelValue): Builtin {
  return builtin(name, [dated('date')], ([value]) => answer(dateOf(value)), priced);
}

function dayOfYear(date: FeelDate): number {
  return date.rank - epochDayOf(date.year, 1, 1) + 1;
}

/** ISO 8601: a week belongs to the year of its Thursday. */
function weekOfYear(date: FeelDate): number {
  const thursday = FeelDate.containing(date.midnight + BigInt(4 - date.weekday) * DAY);
  return Math.ceil(dayOfYear(thursday) / 7);
}

function wholeMonthsBetween(from: FeelDate, to: FeelDate): number {
  const months = (to.year - from.year) * 12 + to.month - from.month;
  if (months > 0 && to.day < from.day) return months - 1;
  return months < 0 && to.day > from.day ? months + 1 : months;
}

function timeOf(
  [hour, minute, second, shift]: [
    FeelNumber,
    FeelNumber,
    FeelNumber,
    DayTimeDuration | null | undefined,
  ],
  { budget }: { budget: Budget },
): FeelTime | null {
  const [hours, minutes] = [toWhole(hour), toWhole(minute)];
  const nanos = toWhole(multiply(second, Number(SECOND), budget));
  if (Math.min(hours, minutes, nanos) < 0 || hours > 23 || minutes > 59 || nanos >= MINUTE) {
    return null;
  }
  if (shift && (shift.rank > MAX_OFFSET || shift.rank < -MAX_OFFSET)) return null;
  const local = BigInt(hours) * HOUR + BigInt(minutes) * MINUTE + BigInt(nanos);
  // An offset is a whole number of seconds.
  return FeelTime.of(
    local,
    shift ? { offset: shift.rank - floorRemainder(shift.rank, SECOND) } : null,
  );
}

function inZone(moment: FeelDateTime, name: string, budget: Budget): FeelDateTime | null {
  const zone = parseOffset(name) ?? (/^[\w/+-]{1,40}$/.test(name) ? { offset: 0n, name } : null);
  if (!zone) return null;
  return moment.zone
    ? FeelDateTime.at(moment.rank, zone, budget)
    : FeelDateTime.showing(moment.local, zone, budget);
}

export const temporalFunctions = [
  builtin('now', [], (_, { now }) => FeelDateTime.fromEpochMs(now), clock),
  builtin('today', [], (_, { now }) => FeelDateTime.fromEpochMs(now).date, clock),
  builtin('date', [string('from')], ([text]) => parseDate(text), { cost: 10 }),
  builtin('date', [dated('from')], ([value]) => dateOf(value), priced),
  builtin(
    'date',
    [number('year'), number('month'), number('day')],
    ([year, month, day]) => FeelDate.of(toWhole(year), toWhole(month), toWhole(day)),
    priced,
  ),
  builtin('time', [string('from')], ([text], { budget }) => parseTime(text, budget), priced),
  builtin('time', [time('from')], ([value]) => value),
  builtin(
    'time',
    [dated('from')],
    ([from]) =>
      from instanceof FeelDate ? FeelTime.of(0n, UTC) : FeelTime.of(from.local, from.zone),
    priced,
  ),
  builtin(
    'time',
    [number('hour'), number('minute'), number('second'), optional(offset('offset'))],
    timeOf,
    priced,
  ),
  builtin('date and time', [string('from')], ([text], env) => parseDateTime(text, env.budget), {
    cost: 30,
  }),
  builtin(
    'date and time',
    [dated('date'), time('time')],
    ([date, { local, zone }], { budget }) =>
      FeelDateTime.showing(dateOf(date).midnight + local, zone, budget),
    priced,
  ),
  builtin(
    'date and time',
    [dateTime('date'), string('timezone')],
    ([moment, name], { budget }) => inZone(moment, name, budget),
    priced,
  ),
  builtin('duration', [string('from')], ([text]) => parseDuration(text), priced),
  builtin(
    'years and months duration',
    [dated('from'), dated('to')],
    ([from, to]) => YearMonthDuration.of(wholeMonthsBetween(dateOf(from), dateOf(to))),
    priced,
  ),
  builtin('abs', [duration('n', 'number')], ([value]) => (value.rank < 0 ? negate(value) : value)),
  builtin('cycle', [duration('interval')], ([interval]) => `R/${interval.toString()}`, priced),
  builtin(
    'cycle',
    [numberOrNull('repetitions'), duration('interval')],
    ([times, interval]) => `R${times === null ? '' : toWhole(times)}/${interval.toString()}`,
    priced,
  ),
  ofDate('day of week', (date) => WEEKDAYS[date.weekday - 1] ?? null),
  ofDate('day of year', dayOfYear),
  ofDate('week of year', weekOfYear),
  ofDate('month of year', (date) => MONTHS[date.month - 1] ?? null),
  ofDate('last day of month', ({ year, month }) =>
    FeelDate.of(year, month, daysInMonth(year, month)),
  ),
];
