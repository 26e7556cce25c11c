import { LRUCache } from 'lru-cache';
import type { Fault } from '../../errors/errors.js';
import type { JsonObject } from '../../values/json.js';
import { compileSchema, type Checker } from './compile-schema.js';

// Keyed by the schema itself, so that no entry can go out of date.
const checkers = new LRUCache<string, Checker>({
  max: 100,
  memoMethod: (text) => compileSchema(JSON.parse(text) as JsonObject),
});

/** Throws a SchemaError for a schema that is malformed or unsafe. */
export function checkerOf(schema: JsonObject): Checker {
  return checkers.memo(JSON.stringify(schema));
}

/** Checks a value that is already stored, or that comes from a policy or another system. */
export function faultsUnder(schema: JsonObject | null | undefined, value: JsonObject): Fault[] {
  return schema ? checkerOf(schema)(value) : [];
}

/** Checks what a person has just filled in, where blank text is no answer to a required question. */
export function faultsInEntry(schema: JsonObject | null | undefined, value: JsonObject): Fault[] {
  return schema ? checkerOf(schema)(value, { isEntry: true }) : [];
}
