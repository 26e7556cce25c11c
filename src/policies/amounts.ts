import { isJsonObject, type Json, type JsonObject } from '../values/json.js';

/** An amount is a number, at any depth of a result, whose name ends in Cents. */
function isAmountName(name: string): boolean {
  return name.endsWith('Cents');
}

/** The result with nothing in it but its amounts, each where it was. */
export function onlyAmounts(result: JsonObject): JsonObject {
  return (amountsWithin(result, '') ?? {}) as JsonObject;
}

function amountsWithin(value: Json, name: string): Json | undefined {
  if (typeof value === 'number') return isAmountName(name) ? value : undefined;
  if (Array.isArray(value)) {
    const items = value.map((item) => amountsWithin(item, name) ?? null);
    return items.some((item) => item !== null) ? items : undefined;
  }
  if (!isJsonObject(value)) return undefined;
  const entries = Object.entries(value).flatMap(([inner, each]): [string, Json][] => {
    const kept = amountsWithin(each, inner);
    return kept === undefined ? [] : [[inner, kept]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
