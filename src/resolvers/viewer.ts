import { createParameterDecorator } from 'type-graphql';
import { applicationById, assessmentById } from '../applications/reads/lookups.js';
import { isMinistry, towards } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Ownership } from '../auth/reach.js';
import { load, type Context } from './context.js';

/** A row that is an application, or that belongs to one. */
type Row = Ownership & { applicationId?: number | null; assessmentId?: number };

/**
 * Gives a resolver the caller, with only the role `student` if the row belongs to their own application.
 * Every field that shows staff more than it shows a student must use this, and not the context's caller.
 */
export function Viewer(): ParameterDecorator {
  return createParameterDecorator<Context>(({ root, context }) =>
    viewerOf(context, root as Row),
  ) as ParameterDecorator;
}

function viewerOf(context: Context, row: Row): Actor | Promise<Actor> {
  const { caller } = context;
  // A caller without the role `student` cannot reach their own application, and a caller with only
  // that role has no other to lose. Neither needs the owner to be looked up.
  if (!caller.roles.includes('student') || caller.roles.length === 1) return caller;
  if (row.student !== undefined) return towards(caller, row);
  return ownerOf(context, row).then((owner) => towards(caller, owner));
}

async function ownerOf(
  context: Context,
  { applicationId, assessmentId = 0 }: Row,
): Promise<Ownership> {
  const id = applicationId ?? (await load(context, assessmentById, assessmentId)).applicationId;
  return load(context, applicationById, id);
}

/** For a field that only the ministry may read. */
export function forMinistry<Value>(viewer: Actor, value: Value): Value | null {
  return isMinistry(viewer) ? value : null;
}
