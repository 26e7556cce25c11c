import { Decimal } from 'decimal.js';
import type { Budget } from './budget.js';
import { FeelError } from './errors.js';

/**
 * A JS number stands for the decimal it prints as, so 0.1 is exactly one tenth. A Decimal is used for a
 * value that needs more digits than a double keeps.
 */
export type FeelNumber = number | Decimal;

const PRECISION = 34;
const Decimal128 = Decimal.clone({
  precision: PRECISION,
  rounding: Decimal.ROUND_HALF_EVEN,
  modulo: Decimal.ROUND_FLOOR,
  maxE: 6144,
  minE: -6143,
});

const DECIMAL_PROTOTYPE = Decimal.prototype;

// Every decimal of up to 15 digits survives the trip through a double.
const EXACT_DIGITS = 15;
const EXACT_BELOW = 1e15;
const MAX_FAST_SCALE = 1e8;
const DECIMAL_COST = 40;
const NUMERAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export function isNumber(value: unknown): value is FeelNumber {
  if (typeof value !== 'object' || value === null) return typeof value === 'number';
  // Nearly every operation asks this, and `instanceof Decimal` takes several times as long.
  return Object.getPrototypeOf(value) === DECIMAL_PROTOTYPE;
}

export function toDouble(value: FeelNumber): number {
  return typeof value === 'number' ? value : value.toNumber();
}

export function toDecimal(value: FeelNumber | string): Decimal {
  return typeof value === 'object' ? value : new Decimal128(value);
}

export function fromDouble(value: number): number | null {
  return Number.isFinite(value) ? value + 0 : null;
}

function narrow(value: Decimal): FeelNumber {
  if (!value.isFinite()) throw new FeelError('a number is too large');
  // Adding zero turns -0, which FEEL does not have, into 0.
  return value.sd() <= EXACT_DIGITS && Math.abs(value.e) < 300 ? value.toNumber() + 0 : value;
}

export function parseNumber(text: string): FeelNumber | null {
  if (!NUMERAL.test(text)) return null;
  const value = new Decimal128(text).toSignificantDigits(PRECISION);
  return value.isFinite() ? narrow(value) : null;
}

export function formatNumber(value: FeelNumber): string {
  return Number.isSafeInteger(value) ? String(value) : toDecimal(value).toFixed();
}

/** The least power of ten that makes the value a whole number of up to 15 digits, or NaN. */
function scaleOf(value: number): number {
  for (let scale = 1; scale <= MAX_FAST_SCALE; scale *= 10) {
    const whole = Math.round(value * scale);
    if (whole / scale === value) return Math.abs(whole) < EXACT_BELOW ? scale : NaN;
  }
  return NaN;
}

/** The product where doubles can give it exactly, else NaN. */
function exactProduct(a: number, b: number): number {
  const scaleA = scaleOf(a);
  const scaleB = scaleOf(b);
  const whole = Math.round(a * scaleA) * Math.round(b * scaleB);
  return Math.abs(whole) < EXACT_BELOW ? whole / (scaleA * scaleB) + 0 : NaN;
}

export function add(a: FeelNumber, b: FeelNumber, budget: Budget): FeelNumber {
  if (typeof a === 'number' && typeof b === 'number') {
    const scale = Math.max(scaleOf(a), scaleOf(b));
    if ((Math.abs(a) + Math.abs(b)) * scale < EXACT_BELOW) {
      return (Math.round(a * scale) + Math.round(b * scale)) / scale + 0;
    }
  }
  budget.spend(DECIMAL_COST);
  return narrow(toDecimal(a).plus(b));
}

export function negate(value: FeelNumber): FeelNumber {
  return typeof value === 'number' ? 0 - value : value.negated();
}

export function subtract(a: FeelNumber, b: FeelNumber, budget: Budget): FeelNumber {
  return add(a, negate(b), budget);
}

export function multiply(a: FeelNumber, b: FeelNumber, budget: Budget): FeelNumber {
  if (typeof a === 'number' && typeof b === 'number') {
    const product = exactProduct(a, b);
    if (!Number.isNaN(product)) return product;
  }
  budget.spend(DECIMAL_COST);
  return narrow(toDecimal(a).times(b));
}

export function divide(a: FeelNumber, b: FeelNumber, budget: Budget): FeelNumber | null {
  if (b === 0) return null;
  if (typeof a === 'number' && typeof b === 'number') {
    const scale = Math.max(scaleOf(a), scaleOf(b));
    const guess = Math.round(a * scale) / Math.round(b * scale);
    if (exactProduct(guess, b) === a) return guess + 0;
  }
  budget.spend(DECIMAL_COST);
  return narrow(toDecimal(a).dividedBy(b));
}

export function power(base: FeelNumber, exponent: FeelNumber, budget: Budget): FeelNumber | null {
  budget.spend(DECIMAL_COST / 2);
  const times = toDouble(exponent);
  // Camunda, too, takes fractional powers in doubles.
  if (!Number.isInteger(times)) return fromDouble(toDouble(base) ** times);
  if (base === 0 && times < 0) return null;
  if (!Number.isSafeInteger(times)) throw new FeelError('an exponent is too large');
  budget.spend(DECIMAL_COST * 2 * Math.ceil(Math.log2(Math.abs(times) + 2)));
  return narrow(toDecimal(base).pow(times));
}

/** The remainder, with the sign of the divisor. */
export function modulo(a: FeelNumber, b: FeelNumber, budget: Budget): FeelNumber | null {
  if (b === 0) return null;
  if (typeof a === 'number' && typeof b === 'number') {
    if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) {
      const rest = a % b;
      return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest + 0;
    }
  }
  const [dividend, divisor] = [toDecimal(a), toDecimal(b)];
  budget.spend(DECIMAL_COST * 2 + Math.abs(dividend.e - divisor.e) * 4);
  return narrow(dividend.modulo(divisor));
}

/** `whole / unit`, rounded to a whole number. */
function roundWhole(whole: number, unit: number, mode: Decimal.Rounding): number {
  const rest = whole % unit;
  const kept = (whole - rest) / unit + 0;
  const pastHalf = Math.abs(rest) * 2 - unit;
  const awayFromZero =
    mode === Decimal.ROUND_UP ||
    (mode === Decimal.ROUND_CEIL && rest > 0) ||
    (mode === Decimal.ROUND_FLOOR && rest < 0) ||
    (mode === Decimal.ROUND_HALF_UP && pastHalf >= 0) ||
    (mode === Decimal.ROUND_HALF_DOWN && pastHalf > 0) ||
    (mode === Decimal.ROUND_HALF_EVEN && (pastHalf > 0 || (pastHalf === 0 && kept % 2 !== 0)));
  return awayFromZero ? kept + Math.sign(rest) : kept;
}

export function round(
  value: FeelNumber,
  places: number,
  mode: Decimal.Rounding,
  budget: Budget,
): FeelNumber | null {
  if (Math.abs(places) > Decimal128.maxE) return null;
  if (typeof value === 'number' && places >= 0) {
    const [scale, wanted] = [scaleOf(value), 10 ** places];
    if (scale <= wanted) return value;
    if (scale > wanted) return roundWhole(Math.round(value * scale), scale / wanted, mode) / wanted;
  }
  budget.spend(DECIMAL_COST);
  if (places >= 0) return narrow(toDecimal(value).toDecimalPlaces(places, mode));
  const unit = toDecimal(`1e${-places}`);
  return narrow(toDecimal(value).dividedBy(unit).toDecimalPlaces(0, mode).times(unit));
}

export function compareNumbers(a: FeelNumber, b: FeelNumber, budget: Budget): number {
  if (typeof a === 'number' && typeof b === 'number') return a < b ? -1 : a > b ? 1 : 0;
  budget.spend(DECIMAL_COST / 2);
  return toDecimal(a).comparedTo(b);
}

/** Drops the fraction, as Camunda does wherever it needs a position or a count. */
export function toWhole(value: FeelNumber): number {
  return (typeof value === 'number' ? Math.trunc(value) : value.trunc().toNumber()) + 0;
}
