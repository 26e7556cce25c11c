import { type Schema, Validator } from '@cfworker/json-schema';
import { isObject, type RJSFSchema, type ValidatorType } from '@rjsf/utils';

/**
 * Decides which questions apply, and no more: the service finds the faults. The renderer's usual
 * validator compiles code, which the content security policy forbids.
 */
export const conditions: ValidatorType = {
  isValid(schema, value: unknown) {
    if (value === undefined) return false;
    const [condition, json] = JSON.parse(JSON.stringify([schema, value])) as [Schema, unknown];
    return new Validator(condition, '2019-09').validate(json).valid;
  },
  validateFormData: () => ({ errors: [], errorSchema: {} }),
  rawValidation: () => ({}),
};

/** The schema, and those that may apply to the same value under some condition. */
export function branchesOf(schema: unknown): RJSFSchema[] {
  if (!isObject(schema)) return [];
  const { allOf, anyOf, oneOf, then, else: otherwise, dependencies } = schema as RJSFSchema;
  const inner = [allOf, anyOf, oneOf, then, otherwise, Object.values(dependencies ?? {})];
  return [schema, ...inner.flat().flatMap(branchesOf)];
}

export function namesIn(schema: RJSFSchema): string[] {
  return branchesOf(schema).flatMap(({ properties }) => Object.keys(properties ?? {}));
}
