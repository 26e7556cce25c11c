const MS_PER_DAY = 86_400_000;
export const MILLISECOND = 1_000_000n;
export const SECOND = 1000n * MILLISECOND;
export const MINUTE = 60n * SECOND;
export const HOUR = 60n * MINUTE;
export const DAY = 24n * HOUR;

/** The calendar repeats after this cycle, which lets us use Date for years beyond its range. */
const CYCLE_YEARS = 400;
export const CYCLE_DAYS = 146_097;

/** Days are counted from 1970-01-01. */
export function epochDayOf(year: number, month: number, day: number): number {
  const cycles = Math.floor(year / CYCLE_YEARS);
  // Date.UTC would read the years 0 to 99 as 1900 to 1999.
  const time = new Date(0).setUTCFullYear(year - cycles * CYCLE_YEARS, month - 1, day);
  return time / MS_PER_DAY + cycles * CYCLE_DAYS;
}

export function dateOfEpochDay(epochDay: number): [year: number, month: number, day: number] {
  const cycles = Math.floor(epochDay / CYCLE_DAYS);
  const date = new Date((epochDay - cycles * CYCLE_DAYS) * MS_PER_DAY);
  return [date.getUTCFullYear() + cycles * CYCLE_YEARS, date.getUTCMonth() + 1, date.getUTCDate()];
}

export function daysInMonth(year: number, month: number): number {
  return epochDayOf(year, month + 1, 1) - epochDayOf(year, month, 1);
}

/** The remainder with the divisor's sign, so that times before 1970 work like later ones. */
export function floorRemainder(value: bigint, divisor: bigint): bigint {
  return ((value % divisor) + divisor) % divisor;
}

export function floorQuotient(value: bigint, divisor: bigint): number {
  return Number((value - floorRemainder(value, divisor)) / divisor);
}

export function pad(value: number | bigint, digits = 2): string {
  return String(value).padStart(digits, '0');
}

/** The part of a second after the point, without trailing zeros. */
export function formatFraction(nanos: bigint): string {
  return `.${pad(nanos % SECOND, 9)}`.replace(/\.?0*$/, '');
}
