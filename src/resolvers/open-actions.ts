import type { FindObstacles, Rule } from '../applications/action.js';
import { openAmong, type LookUp } from '../applications/judge.js';
import type { Dossier } from '../applications/reads/dossier.js';
import type { Lookup } from '../applications/reads/reader.js';
import { Refusal } from '../errors/errors.js';
import type { Context } from './context.js';
import { situationOf } from './results.js';

const lookups = new Map<FindObstacles, Lookup<Refusal>>();

/**
 * Looks for obstacles through the operation's reader, so that a page of applications shares one statement.
 */
export function lookUpFor({ read }: Context): LookUp {
  return (find, applicationId) => {
    const lookup = lookups.get(find) ?? {
      keyedBy: 'application',
      fetch: ({ sql }, ids) => find(sql, ids),
    };
    lookups.set(find, lookup);
    return read.load(lookup, applicationId);
  };
}

/** The names of the actions that the caller may now take on an application, or on a part of it. */
export async function openActions<Part>(
  context: Context,
  rules: Record<string, Rule<never, NoInfer<Part>>>,
  dossier: Dossier,
  part: Part,
): Promise<string[]> {
  return openAmong(
    rules,
    { actor: context.caller, application: await situationOf(context, dossier), part },
    lookUpFor(context),
  );
}
