import { count, dollars, words } from './format.js';
import { questionFor, type Schema, titleOf } from './schema-titles.js';

const CENTS_IN_UNIT: Partial<Record<string, number>> = { cents: 1, dollars: 100 };

/** One number of a year's results. Without a unit, it is not money. */
export interface Measure {
  path: string;
  title?: string | null;
  unit?: string;
}

export const isMoney = (name: string): boolean => /.Cents$/.test(name);

/** A number is an amount if its schema gives it an `x-unit`, or if its name ends in Cents. */
export function unitOf(name: string, schema?: Schema): string | undefined {
  const marked = schema?.['x-unit'];
  if (typeof marked === 'string') return marked;
  return isMoney(name) ? 'cents' : undefined;
}

/** `incomeCents` as "Income", since people read and type it in dollars. */
export function labelOf(name: string): string {
  return words(isMoney(name) ? name.slice(0, -5) : name);
}

export function titleOfMeasure({ path, title }: Measure): string {
  return title ?? path.split('.').map(labelOf).join(' › ');
}

/** The amount at this path, or else a plain number. */
export function measureAt(path: string, amounts: Measure[]): Measure {
  return amounts.find((each) => each.path === path) ?? { path };
}

/** Dollars if it has a unit, and otherwise a plain number. */
export function amount(value: number, unit: string | undefined): string {
  const cents = CENTS_IN_UNIT[unit ?? ''];
  return cents ? dollars(value * cents) : count(value);
}

export function signedAmount(change: number, unit: string | undefined): string {
  if (change === 0) return 'No change';
  return `${change > 0 ? '+' : '−'}${amount(Math.abs(change), unit)}`;
}

/** The main amount of an award, as the service gives it. A policy need not have one. */
export function mainAmount(cents: number | null): string | undefined {
  return cents === null ? undefined : dollars(cents);
}

/** Which of a result's names is that of its main amount: the one marked `x-main`, or `totalCents`, or the only one. */
export function mainNameAmong(names: string[], schema?: Schema | null): string | undefined {
  const amounts = names.filter((name) => unitOf(name, questionFor(schema, name)));
  return (
    amounts.find((name) => questionFor(schema, name)?.['x-main']) ??
    amounts.find((name) => name === 'totalCents' || amounts.length === 1)
  );
}

/** The top-level name whose value is this main amount, with its title. */
export function headlineOf(
  result: Record<string, unknown>,
  cents: number | null,
  schema?: Schema | null,
): { name: string; title: string } | undefined {
  const name = mainNameAmong(Object.keys(result), schema);
  if (!name) return undefined;
  const question = questionFor(schema, name);
  const isShown = amount(Number(result[name]), unitOf(name, question)) === mainAmount(cents);
  return isShown ? { name, title: titleOf(question) ?? labelOf(name) } : undefined;
}
