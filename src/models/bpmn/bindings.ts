import { evaluateText } from './evaluate.js';
import { Failure } from './failure.js';
import type { Reference } from './model.js';
import type { Scope } from './scope.js';

/** Which version an element wants: the newest with a tag, or the one deployed with its own process. */
export type Binding = { versionTag: string } | { callerKey: number };

/** What `chooseVersion` needs to know about a version. */
export interface Bindable {
  /** The same for everything that was deployed together. */
  deployment?: number | undefined;
  versionTag?: string | null | undefined;
}

/** `versions` are those of one id, oldest first. */
export function chooseVersion<Version extends Bindable>(
  versions: Version[],
  binding: Binding | undefined,
  findCaller: (key: number) => Bindable | undefined,
): Version | undefined {
  if (!binding) return versions.at(-1);
  if ('versionTag' in binding) {
    return versions.findLast(({ versionTag }) => versionTag === binding.versionTag);
  }
  const caller = findCaller(binding.callerKey);
  return caller && versions.findLast(({ deployment }) => deployment === caller.deployment);
}

const NOT_FOUND = {
  process: 'CALLED_ELEMENT_ERROR',
  decision: 'CALLED_DECISION_ERROR',
  form: 'FORM_NOT_FOUND',
};

/** Finds what an element names, or fails with the incident that Zeebe would raise. */
export function resolve<Found>(
  { kind, id: expression, binding }: Reference,
  scope: Scope,
  find: (id: string, binding?: Binding) => Found | undefined,
): Found {
  const id = evaluateText(expression, scope);
  const bound = binding === 'deployment' ? { callerKey: scope.process.ref.key } : binding;
  const found = find(id, bound === 'latest' ? undefined : bound);
  if (found) return found;
  let how = 'is deployed';
  if (binding === 'deployment') how = `was deployed together with "${scope.process.ref.id}"`;
  else if (binding !== 'latest') how = `with the version tag "${binding.versionTag}" is deployed`;
  throw new Failure(NOT_FOUND[kind], `No ${kind} "${id}" ${how}.`);
}
