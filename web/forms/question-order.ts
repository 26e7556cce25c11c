import { isObject, type RJSFSchema } from '@rjsf/utils';
import { namesIn } from './conditions.js';

const FOLLOWS = 'x-follows';

/** Notes on each dependent question which others it depends on, as the renderer forgets that. */
export function noteConditions(schema: RJSFSchema): void {
  let condition = isObject(schema.if) ? (schema.if as RJSFSchema) : {};
  while (isObject(condition.not)) condition = condition.not;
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
  const followers = new Map<string | undefined, string[]>();
  for (const [index, name] of names.entries()) {
    const tested = (properties[name] as RJSFSchema)[FOLLOWS] as string[] | undefined;
    const parent = tested && names.slice(0, index).findLast((earlier) => tested.includes(earlier));
    if (!followers.get(parent)?.push(name)) followers.set(parent, [name]);
  }
  const under = (parent?: string): string[] =>
    (followers.get(parent) ?? []).flatMap((name) => [name, ...under(name)]);
  return under(undefined);
}
