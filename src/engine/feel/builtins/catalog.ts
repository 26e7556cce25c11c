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
  ['put', 'context put'],
  ['put all', 'context merge'],
]);

export function overloadsOf(name: string): Builtin[] {
  const current = FORMER_NAMES.get(name) ?? name;
  return builtins.filter((builtin) => builtin.name === current);
}
