import { isSameJson } from '../../src/values/json.js';

/** The values that are not as stored, for a mutation that leaves alone whatever it is not given. */
export function differences<Given extends object>(given: Given, stored: Record<keyof Given, unknown>): Partial<Given> {
  const entries = Object.entries(given).filter(
    ([name, value]) => value !== undefined && !isSameJson(value, stored[name as keyof Given]),
  );
  return Object.fromEntries(entries) as Partial<Given>;
}
