import { booleanFunctions } from './boolean-functions.js';
import type { Builtin } from './builtin.js';
import { contextFunctions } from './context-functions.js';
import { conversionFunctions } from './conversion-functions.js';
import { listFunctions } from './list-functions.js';
import { numberFunctions } from './number-functions.js';
import { patternFunctions } from './pattern-functions.js';
import { rangeFunctions } from './range-functions.js';
import { stringFunctions } from './string-functions.js';
import { temporalFunctions } from './temporal-functions.js';

export const builtins: readonly Builtin[] = [
  ...booleanFunctions,
  ...contextFunctions,
  ...conversionFunctions,
  ...listFunctions,
  ...numberFunctions,
  ...patternFunctions,
  ...rangeFunctions,
  ...stringFunctions,
  ...temporalFunctions,
];

const FORMER_NAMES = new Map([
  ['and', 'all'],
  ['or', 'any'],
  ['put', 'context put'],
  ['put all', 'context merge'],
]);

const byName = new Map<string, Builtin[]>();
for (const builtin of builtins) byName.set(builtin.name, [...overloadsOf(builtin.name), builtin]);

export function overloadsOf(name: string): readonly Builtin[] {
  return byName.get(FORMER_NAMES.get(name) ?? name) ?? [];
}
