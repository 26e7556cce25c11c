import { createParameterDecorator } from 'type-graphql';
import { applicationById, assessmentById } from '../applications/reads/lookups.js';
import { isMinistry, towards } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Ownership } from '../auth/reach.js';
import { load, type Context } from './context.js';

/** A row that is an application, or that belongs to one. */
type Row = Ownership & { applicationId?: number | null; assessmentId?: number };

/**
 * The caller as they stand towards the application of the field's row: on their own, only a student.
 * Every field that shows staff more than it shows a student must ask this, and not the context.
 */
export function Viewer(): ParameterDecorator {
  return createParameterDecorator<Context>(({ root, context }) =>
    viewerOf(context, root as Row),
  ) as ParameterDecorator;
}

function viewerOf(context: Context, row: Row): Actor | Promise<Actor> {
  const { caller } = context;
  // Without the role `student` nobody gets as far as their own application, and with no other there is nothing to take away.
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
