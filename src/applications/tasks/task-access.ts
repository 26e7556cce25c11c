import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { actsFor, isCaseworker, isMinistry, locationsOf } from '../../auth/access.js';
import type { Actor } from '../../auth/caller.js';
import type { Ownership } from '../../auth/reach.js';
import { Party } from '../../entities/action-record.js';
import type { Task } from '../../entities/task.js';
import { Refusal } from '../../errors/errors.js';
import type { JsonObject } from '../../values/json.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import type { Action } from '../action.js';
import { ofOthersApplications } from '../reads/visible.js';

type Addressed = Pick<Task, 'audience'> & Ownership;

/** Not even the ministry answers for a student or a school, so a policy knows whom it is trusting. */
function isAddressedTo(actor: Actor, task: Addressed): boolean {
  return task.audience === TaskAudience.MINISTRY
    ? isCaseworker(actor, task)
    : actsFor(actor, [task.audience], task);
}

export function canSeeTask(actor: Actor, task: Addressed): boolean {
  return isMinistry(actor, task) || isAddressedTo(actor, task);
}

/**
 * A condition for the tasks in the actor's inbox. Only the ministry can list the tasks of another audience.
 */
export function listedTo(
  em: EntityManager,
  actor: Actor,
  audience: TaskAudience | null | undefined,
): FilterQuery<Task> {
  const notOwn = ofOthersApplications(em, actor);
  const inboxes: FilterQuery<Task>[] = [
    { audience: TaskAudience.INSTITUTION, locationCode: [...locationsOf(actor)], ...notOwn },
  ];
  if (actor.roles.includes('student'))
    inboxes.push({ audience: TaskAudience.STUDENT, student: actor.subject });
  if (audience && isMinistry(actor)) inboxes.push(notOwn);
  else if (isCaseworker(actor)) inboxes.push({ audience: TaskAudience.MINISTRY, ...notOwn });
  return { $or: inboxes };
}

export type TaskPart = Addressed &
  Pick<Task, 'assessmentId' | 'name' | 'assignee' | 'closedOn' | 'answeredBy' | 'engineKey'> & {
    answer?: JsonObject | null;
    variables?: JsonObject | null;
    schema?: JsonObject | null;
  };

const PARTY_OF_AUDIENCE = {
  student: Party.STUDENT,
  institution: Party.SCHOOL,
  ministry: Party.MINISTRY,
};

export const FOR_ITS_AUDIENCE = {
  on: {
    noun: 'task',
    table: 'tasks',
    columns: `audience, student, location_code, assessment_id, name, assignee, closed_on, answered_by,
              engine_key, answer, variables,
              (select sign_ins from aq.applications where id = application_id),
              (select schema from aq.task_forms where task_forms.id = form_id)`,
    isVisible: canSeeTask,
    partyOf: ({ audience }) => PARTY_OF_AUDIENCE[audience],
  },
  forbids: ({ actor, part }) =>
    isAddressedTo(actor, part) ? undefined : `This task is for the ${part.audience} to answer.`,
} satisfies Pick<Action<unknown, TaskPart>, 'on' | 'forbids'>;

export function unlessOpen({ closedOn, answeredBy }: TaskPart): string | undefined {
  if (closedOn === null) return undefined;
  return answeredBy === null
    ? 'This task was withdrawn, because the application changed or its time ran out. Nothing was saved.'
    : 'This task has already been answered. Nothing was saved.';
}

export function unlessUnclaimed(actor: Actor, { assignee }: TaskPart): Refusal | undefined {
  if (assignee === null || assignee === actor.subject) return undefined;
  return new Refusal('CONFLICT', `This task is claimed by ${assignee}. Release it first.`);
}
