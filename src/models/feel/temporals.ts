import type { Budget } from './budget.js';
import {
  DAY,
  HOUR,
  MILLISECOND,
  MINUTE,
  SECOND,
  dateOfEpochDay,
  daysInMonth,
  epochDayOf,
  floorQuotient,
  floorRemainder,
  formatFraction,
  pad,
} from './calendar.js';
import { UTC, type Zone, formatOffset, instantIn, zoneAt } from './zones.js';

// These limits are Java's, and so Camunda's.
const MAX_YEAR = 999_999_999;
const FIRST_MOMENT = BigInt(epochDayOf(-MAX_YEAR, 1, 1)) * DAY;
const LAST_MOMENT = BigInt(epochDayOf(MAX_YEAR + 1, 1, 1)) * DAY - 1n;
const MAX_NANOS = 2n ** 63n * SECOND - 1n;
const MAX_MONTHS = 2 ** 31 * 12 - 1;

type Property = number | string | DayTimeDuration | null;

/** Dates, times and durations. Their factories give null for what is not on the calendar. */
export abstract class FeelTemporal {
  abstract readonly type: string;
  /** A number by which values of the same kind are ordered. */
  abstract readonly rank: number | bigint;

  /** Values of one kind can be compared. A local time and one with a zone are different kinds. */
  get kind(): string {
    return this.type;
  }

  abstract property(name: string): Property;
  /** As FEEL's `string()` writes it. */
  abstract toString(): string;

  /** As Zeebe stores it in a variable. */
  toIso(): string {
    return this.toString();
  }
}

export class FeelDate extends FeelTemporal {
  readonly type = 'date';

  private constructor(
    readonly rank: number,
    readonly year: number,
    readonly month: number,
    readonly day: number,
  ) {
    super();
  }

  static of(year: number, month: number, day: number): FeelDate | null {
    const valid = Math.abs(year) <= MAX_YEAR && month >= 1 && month <= 12 && day >= 1;
    if (!valid || (day > 28 && day > daysInMonth(year, month))) return null;
    return new FeelDate(epochDayOf(year, month, day), year, month, day);
  }

  /** The day on which a count of nanoseconds since 1970 falls. */
  static containing(nanos: bigint): FeelDate {
    const epochDay = floorQuotient(nanos, DAY);
    return new FeelDate(epochDay, ...dateOfEpochDay(epochDay));
  }

  get midnight(): bigint {
    return BigInt(this.rank) * DAY;
  }

  /** 1 is Monday. */
  get weekday(): number {
    return (((this.rank % 7) + 10) % 7) + 1;
  }

  plusMonths(months: number): FeelDate | null {
    const total = this.year * 12 + this.month - 1 + months;
    const year = Math.floor(total / 12);
    const month = total - year * 12 + 1;
    const day = this.day > 28 ? Math.min(this.day, daysInMonth(year, month)) : this.day;
    return FeelDate.of(year, month, day);
  }

  property(name: string): Property {
    const known = name === 'year' || name === 'month' || name === 'day' || name === 'weekday';
    return known ? this[name] : null;
  }

  toString(): string {
    const sign = this.year < 0 ? '-' : this.year > 9999 ? '+' : '';
    return `${sign}${pad(Math.abs(this.year), 4)}-${pad(this.month)}-${pad(this.day)}`;
  }
}

/** What a clock shows, in nanoseconds, and the clock's zone unless it is a local reading. */
export abstract class ClockReading extends FeelTemporal {
  readonly rank: bigint;

  protected constructor(
    readonly local: bigint,
    readonly zone: Zone | null,
  ) {
    super();
    this.rank = local - (zone?.offset ?? 0n);
  }

  override get kind(): string {
    return this.zone ? this.type : `local ${this.type}`;
  }

  property(name: string): Property {
    switch (name) {
      case 'hour':
        return Number(floorRemainder(this.local, DAY) / HOUR);
      case 'minute':
        return Number(floorRemainder(this.local, HOUR) / MINUTE);
      case 'second':
        return Number(floorRemainder(this.local, MINUTE) / SECOND);
      case 'time offset':
        return this.zone && DayTimeDuration.of(this.zone.offset);
      case 'timezone':
        return this.zone?.name ?? null;
      default:
        return null;
    }
  }

  protected formatClock(): string {
    const nanos = floorRemainder(this.local, DAY);
    const parts = [nanos / HOUR, (nanos % HOUR) / MINUTE, (nanos % MINUTE) / SECOND];
    return parts.map((part) => pad(part)).join(':') + formatFraction(nanos);
  }

  toString(): string {
    if (!this.zone) return this.formatClock();
    return this.formatClock() + (this.zone.name ? `@${this.zone.name}` : formatOffset(this.zone));
  }
}

export class FeelTime extends ClockReading {
  readonly type = 'time';

  /** Wraps round at midnight. */
  static of(nanos: bigint, zone: Zone | null): FeelTime {
    return new FeelTime(floorRemainder(nanos, DAY), zone);
  }
}

export class FeelDateTime extends ClockReading {
  readonly type = 'date and time';

  static of(local: bigint, zone: Zone | null): FeelDateTime | null {
    return local > LAST_MOMENT || local < FIRST_MOMENT ? null : new FeelDateTime(local, zone);
  }

  static fromEpochMs(epochMs: number): FeelDateTime {
    return new FeelDateTime(BigInt(Math.floor(epochMs)) * MILLISECOND, UTC);
  }

  /** The moment `instant` as seen in a zone; a named zone's offset is looked up afresh. */
  static at(instant: bigint, zone: Zone | null, budget: Budget): FeelDateTime | null {
    if (!zone?.name) return FeelDateTime.of(instant + (zone?.offset ?? 0n), zone);
    const actual = zoneAt(instant, zone.name, budget);
    return actual && FeelDateTime.of(instant + actual.offset, actual);
  }

  /** The moment when a zone's clocks show `local`. */
  static showing(local: bigint, zone: Zone | null, budget: Budget): FeelDateTime | null {
    if (!zone?.name) return FeelDateTime.of(local, zone);
    const instant = instantIn(local, zone.name, budget);
    return instant === null ? null : FeelDateTime.at(instant, zone, budget);
  }

  get date(): FeelDate {
    return FeelDate.containing(this.local);
  }

  plusMonths(months: number, budget: Budget): FeelDateTime | null {
    const date = this.date.plusMonths(months);
    const time = floorRemainder(this.local, DAY);
    return date && FeelDateTime.showing(date.midnight + time, this.zone, budget);
  }

  override property(name: string): Property {
    return super.property(name) ?? this.date.property(name);
  }

  /** Camunda leaves out the plus of a long year here, but not in a date. */
  override toString(): string {
    return `${this.date.toString().replace('+', '')}T${super.toString()}`;
  }

  override toIso(): string {
    const offset = this.zone ? formatOffset(this.zone) : '';
    const place = this.zone?.name ? `[${this.zone.name}]` : '';
    return `${this.date.toString()}T${this.formatClock()}${offset}${place}`;
  }
}

function formatPart(amount: number | bigint, unit: string): string {
  return amount ? `${amount}${unit}` : '';
}

export class DayTimeDuration extends FeelTemporal {
  readonly type = 'days and time duration';

  private constructor(readonly rank: bigint) {
    super();
  }

  static of(nanos: bigint): DayTimeDuration | null {
    return nanos > MAX_NANOS || nanos < -MAX_NANOS ? null : new DayTimeDuration(nanos);
  }

  property(name: string): Property {
    switch (name) {
      case 'days':
        return Number(this.rank / DAY);
      case 'hours':
        return Number((this.rank % DAY) / HOUR);
      case 'minutes':
        return Number((this.rank % HOUR) / MINUTE);
      case 'seconds':
        return Number((this.rank % MINUTE) / SECOND);
      default:
        return null;
    }
  }

  toString(): string {
    if (this.rank === 0n) return 'P0D';
    const size = this.rank < 0n ? -this.rank : this.rank;
    const seconds = size % MINUTE;
    const time =
      formatPart((size % DAY) / HOUR, 'H') +
      formatPart((size % HOUR) / MINUTE, 'M') +
      (seconds ? `${seconds / SECOND}${formatFraction(seconds)}S` : '');
    return `${this.rank < 0n ? '-' : ''}P${formatPart(size / DAY, 'D')}${time && `T${time}`}`;
  }

  /** Java counts days as hours, and gives each part the sign. */
  toJavaString(): string {
    const size = this.rank < 0n ? -this.rank : this.rank;
    const seconds = size % MINUTE;
    const parts = [
      formatPart(size / HOUR, 'H'),
      formatPart((size % HOUR) / MINUTE, 'M'),
      seconds ? `${seconds / SECOND}${formatFraction(seconds)}S` : '',
    ];
    return `PT${parts.map((part) => (part && this.rank < 0n ? `-${part}` : part)).join('') || '0S'}`;
  }
}

export class YearMonthDuration extends FeelTemporal {
  readonly type = 'years and months duration';

  private constructor(readonly rank: number) {
    super();
  }

  static of(months: number): YearMonthDuration | null {
    return Math.abs(months) <= MAX_MONTHS ? new YearMonthDuration(months + 0) : null;
  }

  property(name: string): Property {
    if (name === 'years') return Math.trunc(this.rank / 12) + 0;
    return name === 'months' ? (this.rank % 12) + 0 : null;
  }

  toString(): string {
    const size = Math.abs(this.rank);
    const parts = formatPart(Math.trunc(size / 12), 'Y') + formatPart(size % 12, 'M');
    return `${this.rank < 0 ? '-' : ''}P${parts || '0Y'}`;
  }

  toJavaString(): string {
    const parts = formatPart(Math.trunc(this.rank / 12), 'Y') + formatPart(this.rank % 12, 'M');
    return `P${parts || '0D'}`;
  }
}
