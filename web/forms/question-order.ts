import { isObject, type RJSFSchema } from '@rjsf/utils';
import { namesIn } from './conditions.js';

const FOLLOWS = 'x-follows';

/** Notes on each dependent question which others it depends on, as the renderer forgets that. */
export function noteConditions(schema: RJSFSchema): void {
  const condition = isObject(schema.if) ? (schema.if as RJSFSchema) : {};
  const tested = [...namesIn(condition), ...(condition.required ?? [])];
  note(schema.then, tested);
  note(schema.else, tested);
  for (const [name, dependent] of Object.entries(schema.dependencies ?? {})) {
    for (const branch of [dependent, ...((dependent as RJSFSchema).oneOf ?? [])])
      note(branch, [name]);
  }
}

function note(branch: unknown, tested: string[]): void {
  if (!isObject(branch)) return;
  for (const [name, question] of Object.entries((branch as RJSFSchema).properties ?? {})) {
    if (isObject(question) && !tested.includes(name))
      Object.assign(question, { [FOLLOWS]: tested });
  }
}

/** The schema's order, but with a dependent question just after the last one that it depends on. */
export function inOrder(names: string[], { properties = {} }: RJSFSchema): string[] {
  const parents = new Map(
    names.map((name, index) => {
      const tested = ((properties[name] as RJSFSchema)[FOLLOWS] ?? []) as string[];
      return [name, names.slice(0, index).findLast((earlier) => tested.includes(earlier))];
    }),
  );
  const under = (parent?: string): string[] =>
    names.filter((name) => parents.get(name) === parent).flatMap((name) => [name, ...under(name)]);
  return under(undefined);
}
