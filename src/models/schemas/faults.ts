import type { DefinedError, ErrorObject } from 'ajv';
import type { Fault } from '../../errors/errors.js';
import type { JsonObject } from '../../values/json.js';
import { namesInPointer } from './references.js';
import { FILLED_IN, type Survey } from './survey.js';

const MAX_FAULTS = 1_000;
const MAX_NAME_LENGTH = 100;
const NOT_ASKED = 'is not asked for';
const BLANK = 'is required, and must not be blank';
export const NOT_APPLICABLE = 'does not apply, given the other values';

const TYPE_WORDS: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  null: 'null',
};

/** Ajv's errors, as one plain sentence for each fault, on the field that a person must change. */
export function faultsOf(value: JsonObject, errors: ErrorObject[], survey: Survey): Fault[] {
  const all = errors.slice(0, 10 * MAX_FAULTS) as DefinedError[];
  const choices = all.filter(({ keyword }) => keyword === 'oneOf' || keyword === 'anyOf');
  const choicePaths = new Set(choices.map(({ instancePath }) => instancePath));
  const blanks = all.filter(isBlank).map((error) => faultOf(error, survey));
  const blankPaths = new Set(blanks.map(({ path }) => path));
  const faults = all
    // A choice's own error says enough, and so does the error inside a condition that applied.
    .filter(
      ({ keyword, instancePath }) =>
        keyword !== 'if' && !(keyword === 'const' && choicePaths.has(instancePath)),
    )
    .map((error) => faultOf(error, survey))
    // That blank text is also too short, or is no date, goes without saying.
    .filter(({ path, message }) => message === BLANK || !blankPaths.has(path));
  if (!survey.rulesOnOtherNames) {
    // Ajv notes the names that it has checked in a plain object, which inherits these.
    const inherited = Object.keys(value).filter(
      (name) => name in Object.prototype && !survey.names.has(name),
    );
    faults.push(...inherited.map((path) => ({ path, message: NOT_ASKED })));
  }
  // When a dependent question has a fault, Ajv also takes those beside it for unchecked.
  const certain = faults.filter(({ message }) => message !== NOT_APPLICABLE);
  const reported = certain.length > 0 ? certain : faults;
  const distinct = new Map(reported.map((fault) => [`${fault.path} ${fault.message}`, fault]));
  return [...distinct.values()].slice(0, MAX_FAULTS);
}

function isBlank({ keyword }: ErrorObject): boolean {
  return keyword === FILLED_IN;
}

function faultOf(error: DefinedError, { names }: Survey): Fault {
  const at = (message: string, ...inner: string[]): Fault => {
    const path = [...namesInPointer(error.instancePath), ...inner];
    return { path: path.map((name) => name.slice(0, MAX_NAME_LENGTH)).join('.'), message };
  };
  if (isBlank(error)) return at(BLANK, String((error as ErrorObject).params.name));
  switch (error.keyword) {
    case 'required':
    case 'dependencies':
    case 'dependentRequired':
      return at('is required', error.params.missingProperty);
    case 'additionalProperties':
      return at(NOT_ASKED, error.params.additionalProperty);
    case 'unevaluatedProperties': {
      const name = error.params.unevaluatedProperty;
      return at(error.instancePath === '' && names.has(name) ? NOT_APPLICABLE : NOT_ASKED, name);
    }
    case 'type':
      return at(
        `must be ${[error.params.type]
          .flat()
          .map((type) => TYPE_WORDS[type])
          .join(' or ')}`,
      );
    case 'minimum':
      return at(`must be ${error.params.limit} or more`);
    case 'maximum':
      return at(`must be ${error.params.limit} or less`);
    case 'oneOf':
    case 'anyOf':
      return at('must be one of the choices');
    default:
      return at((error.message ?? 'is not valid').replace('NOT', 'not'));
  }
}
