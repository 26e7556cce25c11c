import { z } from 'zod';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';
import type { Expectation } from './policy-cases.js';

const WORDS: Record<Expectation['op'], string> = {
  equals: '',
  notEquals: 'anything but ',
  absent: '',
  greaterThan: 'more than ',
  lessThan: 'less than ',
  atMost: 'at most ',
  contains: 'to contain ',
  hasLength: 'a length of ',
};
const MAX_SHOWN = 500;

type Path = Expectation['path'];
type Found = Json | undefined;

/** One line for each way in which the variables miss the expectation. */
export function findMisses(
  { path, op, value, valuePath }: Expectation,
  variables: JsonObject,
): string[] {
  const actual = valueAt(variables, path);
  const expected = valuePath ? valueAt(variables, valuePath) : value;
  if (valuePath && expected === undefined)
    return [miss(valuePath, 'a value to compare with', undefined)];
  if (op === 'equals') return differences(path, expected, actual);
  return isMet(op, expected, actual) ? [] : [miss(path, WORDS[op] + show(expected), actual)];
}

export function valueAt(root: Found, path: Path): Found {
  return path.reduce<Found>((value, key) => {
    if (Array.isArray(value)) return typeof key === 'number' ? value[key] : undefined;
    return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }, root);
}

function isMet(op: Exclude<Expectation['op'], 'equals'>, expected: Found, actual: Found): boolean {
  const equal = (value: Found): boolean => differences([], expected, value).length === 0;
  const numbers = typeof actual === 'number' && typeof expected === 'number';
  switch (op) {
    case 'notEquals':
      // A misspelt path must not pass.
      return actual !== undefined && !equal(actual);
    case 'absent':
      return actual === undefined;
    case 'greaterThan':
      return numbers && actual > expected;
    case 'lessThan':
      return numbers && actual < expected;
    case 'atMost':
      return numbers && actual <= expected;
    case 'contains':
      if (Array.isArray(actual)) return actual.some(equal);
      return (
        typeof actual === 'string' && typeof expected === 'string' && actual.includes(expected)
      );
    case 'hasLength':
      return (Array.isArray(actual) || typeof actual === 'string') && actual.length === expected;
  }
}

/** Reports only the innermost parts that differ, so that one wrong amount in a large result stands out. */
function differences(path: Path, expected: Found, actual: Found): string[] {
  let keys: Path;
  if (Array.isArray(expected) && Array.isArray(actual)) {
    keys = [...(expected.length > actual.length ? expected : actual).keys()];
  } else if (isJsonObject(expected) && isJsonObject(actual)) {
    keys = Object.keys({ ...expected, ...actual });
  } else {
    return expected === actual ? [] : [miss(path, show(expected), actual)];
  }
  return keys.flatMap((key) =>
    differences([...path, key], valueAt(expected, [key]), valueAt(actual, [key])),
  );
}

function miss(path: Path, expected: string, actual: Found): string {
  return `${z.core.toDotPath(path)}: expected ${expected}, actual ${show(actual)}`;
}

export function show(value: Found): string {
  const text = value === undefined ? 'absent' : JSON.stringify(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}
