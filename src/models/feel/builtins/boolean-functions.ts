import { not } from '../comparison.js';
import { FeelError } from '../errors.js';
import { type Builtin, anything, builtin, list, optional } from './builtin.js';

const MAX_CAUSE_LENGTH = 1000;
const quick = { constantTime: true };

function junction(name: string, deciding: boolean): Builtin {
  return builtin(
    name,
    [list('list')],
    ([items]) => {
      if (items.includes(deciding)) return deciding;
      return items.every((item) => item === !deciding) ? !deciding : null;
    },
    { variadic: true },
  );
}

export const booleanFunctions = [
  builtin('not', [anything('negand')], ([value]) => not(value), quick),
  builtin('is defined', [anything('value')], ([value]) => value !== null, quick),
  builtin(
    'get or else',
    [anything('value'), anything('default')],
    ([value, fallback]) => value ?? fallback,
    quick,
  ),
  builtin(
    'assert',
    [anything('value'), anything('condition'), optional(anything('cause'))],
    ([value, condition, cause]) => {
      if (condition === true) return value;
      const reason = typeof cause === 'string' ? cause : 'the condition is not fulfilled';
      throw new FeelError(`assertion failed: ${reason.slice(0, MAX_CAUSE_LENGTH)}`);
    },
    quick,
  ),
  junction('all', false),
  junction('any', true),
];
