import { Failure } from './failure.js';
import { MAX_STATE_SIZE, MAX_VALUE_DEPTH } from './limits.js';
import type { Scope } from './scope.js';

/**
 * Estimates the length of a value as JSON. It stops counting past MAX_STATE_SIZE, because a value that
 * shares its parts can be far longer as text than it is in memory.
 */
export function sizeOf(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length + 3;
  if (typeof value === 'number') return (value | 0) === value ? 8 : 20;
  if (typeof value !== 'object' || value === null) return 6;
  if (depth >= MAX_VALUE_DEPTH) {
    throw new Failure('LIMIT_EXCEEDED', `A value nests more than ${MAX_VALUE_DEPTH} deep.`);
  }
  let size = 3;
  if (Array.isArray(value)) {
    for (const item of value) if ((size += sizeOf(item, depth + 1)) > MAX_STATE_SIZE) break;
  } else {
    const object = value as Record<string, unknown>;
    for (const name in object) {
      if ((size += name.length + 3 + sizeOf(object[name], depth + 1)) > MAX_STATE_SIZE) break;
    }
  }
  return size;
}

export function variableSize(name: string, value: unknown): number {
  return name.length + 3 + sizeOf(value);
}

/**
 * The size of the data in a scope and in those inside it. The scopes themselves are limited by
 * MAX_TOKENS.
 */
export function scopeSize(scope: Scope): number {
  let size = (scope.loop ? sizeOf(scope.loop.items) : 0) + (scope.waits ? sizeOf(scope.waits) : 0);
  for (const [name, value] of scope.variables ?? []) size += variableSize(name, value);
  for (const [name, value] of scope.result ?? []) size += variableSize(name, value);
  for (const child of scope.children ?? []) size += scopeSize(child);
  return size;
}
