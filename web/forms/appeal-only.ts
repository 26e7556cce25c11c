import { isObject, type RJSFSchema } from '@rjsf/utils';
import { branchesOf } from './conditions.js';

/**
 * Changes a drawable schema so that it asks no question marked `x-appeal-only`, at any depth. Such
 * a name is forbidden rather than unlisted, so that an answer stored under it is not sent either.
 */
export function forbidAppealOnly(...schemas: unknown[]): void {
  const branches = schemas.flatMap(branchesOf);
  if (branches.length === 0) return;
  forbidAppealOnly(...branches.map(({ items }) => items));
  const lists = branches.map(({ properties }) => properties).filter(isObject) as RJSFSchema[];
  for (const name of new Set(lists.flatMap(Object.keys))) {
    const naming = lists.filter((list) => Object.hasOwn(list, name));
    const questions = naming.map((list): unknown => list[name]);
    if (questions.flatMap(branchesOf).some((question) => question['x-appeal-only'] === true)) {
      for (const list of naming) list[name] = false;
    } else {
      forbidAppealOnly(...questions);
    }
  }
}
