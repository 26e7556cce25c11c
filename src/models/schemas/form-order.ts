import { groupBy } from '../../values/group-by.js';
import { isJsonObject, type Json, type JsonObject } from '../../values/json.js';
import { partsOf, propertiesOf } from './properties.js';

/** A schema's names in its own order, except that a conditional name follows the last name it depends on. */
export function inFormOrder(schema: JsonObject, root: JsonObject): string[] {
  const names = [...propertiesOf(schema, root).keys()];
  const namesIn = (part: Json | undefined): string[] =>
    isJsonObject(part) ? [...propertiesOf(part, root).keys()] : [];
  const testedBy = (condition: Json | undefined): string[] =>
    [...partsOf(condition, root)].flatMap((part) => [
      ...namesIn(part),
      ...((part.required ?? []) as string[]),
      ...testedBy(part.not),
    ]);

  const positions = new Map(names.map((name, index) => [name, index]));
  const unconditional = new Set(Object.keys(schema.properties ?? {}));
  const parents = new Map<string, string>();
  function note(branch: Json | undefined, tested: string[]): void {
    for (const name of namesIn(branch).filter((each) => !unconditional.has(each))) {
      const position = positions.get(name) ?? 0;
      const earlier = tested.map((each) => positions.get(each) ?? -1).filter((at) => at < position);
      const parent = names[Math.max(...earlier)];
      if (parent !== undefined && !tested.includes(name)) parents.set(name, parent);
    }
  }
  for (const part of partsOf(schema, root)) {
    for (const branch of [part.then, part.else]) if (branch) note(branch, testedBy(part.if));
    for (const dependents of [part.dependencies, part.dependentSchemas].filter(isJsonObject))
      for (const [name, branch] of Object.entries(dependents)) note(branch, [name]);
  }
  if (parents.size === 0) return names;
  const followers = groupBy(names, (name) => parents.get(name));
  const under = (parent?: string): string[] =>
    (followers.get(parent) ?? []).flatMap((name) => [name, ...under(name)]);
  return under(undefined);
}
