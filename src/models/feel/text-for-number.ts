import type { Budget } from './budget.js';
import { FeelError } from './errors.js';
import { isNumber } from './numbers.js';
import type { FeelValue } from './values.js';

export function isTextAndNumber(a: FeelValue, b: FeelValue): boolean {
  return typeof a === 'string' ? isNumber(b) : typeof b === 'string' && isNumber(a);
}

/**
 * The result of using text where a number is needed. Zeebe gives null, which would quietly become a
 * wrong award, so a strict step fails. The message leaves out the value, which may be a person's
 * private answer.
 */
export function textForNumber(where: string, budget: Budget): null {
  if (!budget.isStrict) return null;
  throw new FeelError(`text is used as a number in ${where}`);
}
