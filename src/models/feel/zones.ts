import { Temporal } from 'temporal-polyfill';
import type { Budget } from './budget.js';
import { CYCLE_DAYS, DAY, HOUR, MINUTE, SECOND, pad } from './calendar.js';

/** An offset from UTC in nanoseconds and, where the place is known, its IANA name. */
export interface Zone {
  readonly offset: bigint;
  readonly name?: string;
}

export const UTC: Zone = { offset: 0n };
export const MAX_OFFSET = 18n * HOUR;

// Named zones go through Intl, which is a thousand times slower than the rest of our date arithmetic.
const LOOKUP_COST = 3000;

const CYCLE = BigInt(CYCLE_DAYS) * DAY;
const TEMPORAL_RANGE = 600n * CYCLE;

/** Moves a moment into Temporal's range by whole 400-year cycles, over which a zone's offsets repeat. */
function withinRange(moment: bigint): bigint {
  if (moment > TEMPORAL_RANGE) return TEMPORAL_RANGE + (moment % CYCLE);
  return moment < -TEMPORAL_RANGE ? -TEMPORAL_RANGE + (moment % CYCLE) : moment;
}

function lookUp(budget: Budget, find: () => Temporal.ZonedDateTime): Temporal.ZonedDateTime | null {
  budget.spend(LOOKUP_COST);
  try {
    return find();
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** The zone's offset at an instant, or null for an unknown name. */
export function zoneAt(instant: bigint, name: string, budget: Budget): Zone | null {
  const zoned = lookUp(budget, () => new Temporal.ZonedDateTime(withinRange(instant), name));
  return zoned && { offset: BigInt(zoned.offsetNanoseconds), name: zoned.timeZoneId };
}

/** When the zone's clocks show `local`. A skipped time moves forward; a repeated one is the earlier. */
export function instantIn(local: bigint, name: string, budget: Budget): bigint | null {
  const near = withinRange(local);
  const zoned = lookUp(budget, () =>
    new Temporal.ZonedDateTime(near, 'UTC').toPlainDateTime().toZonedDateTime(name),
  );
  return zoned && zoned.epochNanoseconds + local - near;
}

export function parseOffset(text: string): Zone | null {
  if (text === 'Z' || text === 'z') return UTC;
  const [, sign, hours, minutes, seconds = 0] =
    /^([+-])(\d\d):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
  if (hours === undefined || minutes === undefined) return null;
  const size = BigInt(hours) * HOUR + BigInt(minutes) * MINUTE + BigInt(seconds) * SECOND;
  return size > MAX_OFFSET ? null : { offset: sign === '-' ? -size : size };
}

export function formatOffset({ offset }: Zone): string {
  if (offset === 0n) return 'Z';
  const size = offset < 0n ? -offset : offset;
  const seconds = size % MINUTE ? `:${pad((size % MINUTE) / SECOND)}` : '';
  return `${offset < 0n ? '-' : '+'}${pad(size / HOUR)}:${pad((size % HOUR) / MINUTE)}${seconds}`;
}
