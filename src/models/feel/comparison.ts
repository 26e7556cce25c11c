import type { Budget } from './budget.js';
import { compareNumbers, isNumber } from './numbers.js';
import { FeelTemporal, FeelTime } from './temporals.js';
import { isTextAndNumber, textForNumber } from './text-for-number.js';
import { FeelRange, type FeelValue, deeper, getEntry, isContext, keysOf } from './values.js';

/** Negative, zero or positive; null for values that have no order between them. */
export function compare(a: FeelValue, b: FeelValue, budget: Budget): number | null {
  if (isNumber(a) && isNumber(b)) return compareNumbers(a, b, budget);
  if (typeof a === 'string' && typeof b === 'string') {
    budget.spendOnText(Math.min(a.length, b.length));
    return a < b ? -1 : a > b ? 1 : 0;
  }
  if (a instanceof FeelTemporal && b instanceof FeelTemporal && a.kind === b.kind) {
    return a.rank < b.rank ? -1 : a.rank > b.rank ? 1 : 0;
  }
  return isTextAndNumber(a, b) ? textForNumber('a comparison', budget) : null;
}

/** Anything can be compared with null; otherwise values of different types give null. */
export function equals(a: FeelValue, b: FeelValue, budget: Budget, depth = 0): boolean | null {
  if (typeof a === 'string' && typeof b === 'string') {
    if (a.length === b.length) budget.spendOnText(a.length);
    return a === b;
  }
  if (a === b) return true;
  if (a === null || b === null) return false;
  if (typeof a !== 'object' && typeof a === typeof b) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, at) => same(item, b[at], budget, deeper(depth)));
  }
  if (isContext(a) && isContext(b)) {
    const keys = keysOf(a, budget);
    return (
      keys.length === keysOf(b, budget).length &&
      keys.every((key) => same(a[key] ?? null, getEntry(b, key), budget, deeper(depth)))
    );
  }
  if (a instanceof FeelRange && b instanceof FeelRange) {
    const sameEnds = a.includesStart === b.includesStart && a.includesEnd === b.includesEnd;
    return sameEnds && same(a.start, b.start, budget) && same(a.end, b.end, budget);
  }
  // Camunda orders times by their instant, but finds them equal only if their clocks agree as well.
  if (a instanceof FeelTime && b instanceof FeelTime && a.kind === b.kind) {
    return a.rank === b.rank && a.local === b.local;
  }
  const order = isTextAndNumber(a, b) ? null : compare(a, b, budget);
  return order === null ? null : order === 0;
}

/** Equality as lists use it: values of different types simply differ. */
export function same(a: FeelValue, b: FeelValue | undefined, budget: Budget, depth = 0): boolean {
  budget.spend(1);
  return b !== undefined && equals(a, b, budget, depth) === true;
}

function isInRange(value: FeelValue, range: FeelRange, budget: Budget): boolean | null {
  const fromStart = compare(value, range.start, budget);
  const fromEnd = compare(value, range.end, budget);
  if (fromStart === null || fromEnd === null) return null;
  return (
    (range.includesStart ? fromStart >= 0 : fromStart > 0) &&
    (range.includesEnd ? fromEnd <= 0 : fromEnd < 0)
  );
}

/** Whether an input passes a unary test that is a plain value, such as `"a"`, `[1..5]` or `[2, 3]`. */
export function passes(input: FeelValue, test: FeelValue, budget: Budget): boolean | null {
  if (typeof test === 'boolean') return test || input === false;
  if (test instanceof FeelRange) return isInRange(input, test, budget);
  if (!Array.isArray(test)) return equals(input, test, budget);
  return test.some((item) => same(input, item, budget)) || same(input, test, budget);
}

/** In a strict step, fails a cell that compares "1" with 1, which would otherwise let another rule match. */
export function checkCellTypes(input: FeelValue, test: FeelValue, budget: Budget): void {
  const isMixed = Array.isArray(test)
    ? test.length > 0 && test.every((item) => isTextAndNumber(input, item))
    : isTextAndNumber(input, test);
  if (isMixed) textForNumber("a table's cell", budget);
}

export function not(value: FeelValue): boolean | null {
  return typeof value === 'boolean' ? !value : null;
}
