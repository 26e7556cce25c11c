import { deepEquals } from '@rjsf/utils';

/** The values that are not as stored, for a mutation that leaves alone whatever it is not given. */
export function differences<Given extends object>(
  given: Given,
  stored: Record<keyof Given, unknown>,
): Partial<Given> {
  const entries = Object.entries(given).filter(
    ([name, value]) => value !== undefined && !deepEquals(value, stored[name as keyof Given]),
  );
  return Object.fromEntries(entries) as Partial<Given>;
}
