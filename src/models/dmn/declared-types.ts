import { FeelError } from '../feel/errors.js';
import { type FeelValue, typeOf } from '../feel/values.js';

const CHECKED_TYPES = new Map([
  ...['string', 'number', 'boolean', 'date', 'time'].map((name) => [name, name] as const),
  ['dateTime', 'date and time'],
  ['dayTimeDuration', 'days and time duration'],
  ['yearMonthDuration', 'years and months duration'],
]);

/** A declared type converts nothing, but a value of another type is a failure. */
export function typeCheck(subject: string, typeRef = ''): (value: FeelValue) => FeelValue {
  const expected = CHECKED_TYPES.get(typeRef.replace('feel:', ''));
  return (value) => {
    if (!expected || value === null || typeOf(value) === expected) return value;
    throw new FeelError(`${subject} must be of type ${expected}, but is of type ${typeOf(value)}`);
  };
}
