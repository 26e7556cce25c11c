import type { Fault } from '../errors/errors.js';
import {
  ANY_ITEM,
  ANY_NAME,
  describedValues,
  outlineOf,
  type Outline,
} from '../models/schemas/outline.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';

export type ResultSchema = JsonObject | null | undefined;

export const CENTS_IN_UNIT = { cents: 1, dollars: 100 };
export type Unit = keyof typeof CENTS_IN_UNIT;

const USUAL_MAIN_AMOUNT = 'totalCents';
/** Dollars such as 0.1 + 0.2 are a little off in binary, by far less than this many cents. */
const ROUNDING_ERROR = 1e-4;

/** What is known of one value in a result. */
interface Place {
  outline: Outline | undefined;
  /** Set if a number here is an amount. */
  unit: Unit | undefined;
  isPersonal: boolean;
}

/** A number is an amount if its schema gives it an `x-unit`, or if its name ends in Cents. */
export function unitOf(name: string, keywords: JsonObject | undefined): Unit | undefined {
  return (
    (keywords?.['x-unit'] as Unit | undefined) ?? (name.endsWith('Cents') ? 'cents' : undefined)
  );
}

/**
 * A result's amounts in whole cents, by dotted path, such as `terms.0.grantCents`. A result that was stored
 * before amounts were checked may have a fraction of a cent, which is rounded.
 */
export function amountsOf(result: JsonObject, schema: ResultSchema): Record<string, number> {
  return Object.fromEntries(
    findAmounts(result, schema).map(({ path, cents }) => [path, Math.round(cents)]),
  );
}

/** The amount marked `x-main`, or else `totalCents`, or else the only one among `paths`. */
export function mainAmountPath(paths: string[], schema: ResultSchema): string | undefined {
  const marked = schema && describedValues(schema).find(({ keywords }) => keywords['x-main']);
  if (marked) return marked.path.join('.');
  if (paths.includes(USUAL_MAIN_AMOUNT)) return USUAL_MAIN_AMOUNT;
  return paths.length === 1 ? paths[0] : undefined;
}

/** The main amount of a result, in cents. Null if it has none. */
export function mainAmountOf(result: JsonObject | null, schema: ResultSchema): number | null {
  const amounts = result ? amountsOf(result, schema) : {};
  return amounts[mainAmountPath(Object.keys(amounts), schema) ?? ''] ?? null;
}

/** Where a result has amounts, each as the names and indexes that lead to it. */
export function pathsOfAmounts(result: JsonObject, schema: ResultSchema): string[][] {
  return findAmounts(result, schema).map(({ names }) => names);
}

/** Where a schema says that every result may have an amount. It leaves out those within lists. */
export function declaredPaths(schema: ResultSchema): string[][] {
  const paths = (schema ? describedValues(schema) : []).map(({ path }) => path);
  const isFixed = (path: string[]): boolean => !path.includes(ANY_ITEM) && !path.includes(ANY_NAME);
  const isLeaf = ({ outline }: Place): boolean => !outline?.items && !outline?.properties.size;
  return paths.filter(
    (path) => isFixed(path) && unitAt(path, schema) && isLeaf(placeAt(path, schema)),
  );
}

/** The unit of a number at this path, if that is an amount. */
export function unitAt(path: string[], schema: ResultSchema): Unit | undefined {
  return placeAt(path, schema).unit;
}

/** The title that the schema gives to the value at a dotted path, which need not be an amount. */
export function titleOf(path: string, schema: ResultSchema): string | undefined {
  const title = placeAt(path.split('.'), schema).outline?.keywords.title;
  return typeof title === 'string' ? title : undefined;
}

function placeAt(path: string[], schema: ResultSchema): Place {
  const isItem = (place: Place, name: string): boolean =>
    /^\d+$/.test(name) && !place.outline?.properties.has(name);
  return path.reduce(
    (place, name) => (isItem(place, name) ? placeOfItem(place) : placeOfName(place, name)),
    placeOfResult(schema),
  );
}

/** The amounts that are not a whole number of cents. */
export function faultsInAmounts(result: JsonObject, schema: ResultSchema): Fault[] {
  return findAmounts(result, schema)
    .filter(({ cents, unit }) => {
      const whole = Math.round(cents);
      const allowed = unit === 'dollars' ? ROUNDING_ERROR : 0;
      return !Number.isSafeInteger(whole) || Math.abs(cents - whole) > allowed;
    })
    .map(({ path }) => ({ path, message: 'must be a whole number of cents' }));
}

/**
 * What an erasure leaves of a result: its amounts, each where it was, and the top-level names in
 * `alsoKept`. Nothing that is marked `x-personal` is left.
 */
export function withoutPersonalValues(
  result: JsonObject,
  schema: ResultSchema,
  alsoKept: string[],
): JsonObject {
  const top = placeOfResult(schema);
  function keptOf(value: Json, place: Place, keepsAll: boolean): Json | undefined {
    if (place.isPersonal) return undefined;
    if (Array.isArray(value)) {
      const items = value.map((item) => keptOf(item, placeOfItem(place), keepsAll) ?? null);
      return keepsAll || items.some((item) => item !== null) ? items : undefined;
    }
    if (!isJsonObject(value))
      return keepsAll || (typeof value === 'number' && place.unit) ? value : undefined;
    const entries = Object.entries(value).flatMap(([name, inner]): [string, Json][] => {
      const isAlsoKept = place === top && alsoKept.includes(name);
      const kept = keptOf(inner, placeOfName(place, name), keepsAll || isAlsoKept);
      return kept === undefined ? [] : [[name, kept]];
    });
    return keepsAll || entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  return (keptOf(result, top, false) ?? {}) as JsonObject;
}

function findAmounts(
  result: JsonObject,
  schema: ResultSchema,
): { path: string; names: string[]; cents: number; unit: Unit }[] {
  const found: ReturnType<typeof findAmounts> = [];
  function visit(value: Json, place: Place, path: (string | number)[]): void {
    const { unit } = place;
    if (typeof value === 'number' && unit) {
      found.push({
        path: path.join('.'),
        names: path.map(String),
        cents: value * CENTS_IN_UNIT[unit],
        unit,
      });
    } else if (Array.isArray(value)) {
      value.forEach((item, index) => visit(item, placeOfItem(place), [...path, index]));
    } else if (isJsonObject(value)) {
      for (const [name, inner] of Object.entries(value))
        visit(inner, placeOfName(place, name), [...path, name]);
    }
  }
  visit(result, placeOfResult(schema), []);
  return found;
}

function placeOfResult(schema: ResultSchema): Place {
  return { outline: schema ? outlineOf(schema) : undefined, unit: undefined, isPersonal: false };
}

function placeOfName(object: Place, name: string): Place {
  const outline = object.outline?.properties.get(name) ?? object.outline?.otherProperties;
  return { outline, unit: unitOf(name, outline?.keywords), isPersonal: isMarkedPersonal(outline) };
}

/** The items of a list of amounts are amounts. */
function placeOfItem(list: Place): Place {
  const outline = list.outline?.items;
  const unit = unitOf('', outline?.keywords) ?? list.unit;
  return { outline, unit, isPersonal: isMarkedPersonal(outline) };
}

function isMarkedPersonal(outline: Outline | undefined): boolean {
  return outline?.keywords['x-personal'] === true;
}
