import { amount, labelOf } from '../../src/policies/wording.js';
import { dollars } from './format.js';

/** One number of a year's results. Without a unit, it is not money. */
export interface Measure {
  path: string;
  title?: string | null;
  unit?: string;
}

export function titleOfMeasure({ path, title }: Measure): string {
  return title ?? path.split('.').map(labelOf).join(' › ');
}

/** The amount at this path, or else a plain number. */
export function measureAt(path: string, amounts: Measure[]): Measure {
  return amounts.find((each) => each.path === path) ?? { path };
}

export function signedAmount(change: number, unit: string | undefined): string {
  if (change === 0) return 'No change';
  return `${change > 0 ? '+' : '−'}${amount(Math.abs(change), unit)}`;
}

/** The main amount of an award, as the service gives it. A policy need not have one. */
export function mainAmount(cents: number | null): string | undefined {
  return cents === null ? undefined : dollars(cents);
}
