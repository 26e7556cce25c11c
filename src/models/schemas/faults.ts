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
  // The errors of a choice's `const`s repeat the choice's own, and that of an `if` repeats its branch's.
  const telling = all.filter(
    ({ keyword, instancePath }) =>
      keyword !== 'if' && !(keyword === 'const' && choicePaths.has(instancePath)),
  );
  const faults = withoutNullAlternatives(telling, choicePaths)
    .map((error) => faultOf(error, survey))
    // A blank field gets only that fault, and is not also called too short or an invalid date.
    .filter(({ path, message }) => message === BLANK || !blankPaths.has(path));
  if (!survey.rulesOnOtherNames) {
    // Ajv notes checked names in a plain object, so it misses an unlisted name such as "constructor".
    const inherited = Object.keys(value).filter(
      (name) => name in Object.prototype && !survey.names.has(name),
    );
    faults.push(...inherited.map((path) => ({ path, message: NOT_ASKED })));
  }
  // When a conditional question has a fault, Ajv also reports the others in its branch as unevaluated.
  // So NOT_APPLICABLE is reported only when there is no other fault.
  const certain = faults.filter(({ message }) => message !== NOT_APPLICABLE);
  const reported = certain.length > 0 ? certain : faults;
  const distinct = new Map(reported.map((fault) => [`${fault.path} ${fault.message}`, fault]));
  return [...distinct.values()].slice(0, MAX_FAULTS);
}

/** If a nullable value is not null, reports only why it fails the other alternative. */
function withoutNullAlternatives(errors: DefinedError[], choicePaths: Set<string>): DefinedError[] {
  const isNotNull = (error: DefinedError): boolean =>
    error.keyword === 'type' && error.params.type === 'null' && choicePaths.has(error.instancePath);
  const nullable = new Set(errors.filter(isNotNull).map(({ instancePath }) => instancePath));
  if (nullable.size === 0) return errors;
  const isOfChoice = ({ keyword, instancePath }: DefinedError): boolean =>
    (keyword === 'anyOf' || keyword === 'oneOf') && nullable.has(instancePath);
  const others = errors.filter((error) => !isNotNull(error));
  const explained = new Set(
    others
      .filter((error) => !isOfChoice(error))
      .flatMap(({ instancePath }) =>
        instancePath.split('/').map((_, index, steps) => steps.slice(0, index + 1).join('/')),
      ),
  );
  return others.filter((error) => !isOfChoice(error) || !explained.has(error.instancePath));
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
