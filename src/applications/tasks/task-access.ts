import type { FilterQuery } from '@mikro-orm/core';
import type { Caller } from '../../auth/caller.js';
import type { Task } from '../../entities/task.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import { actsFor, isCaseworker, isMinistry, locationsOf } from '../access.js';

export enum TaskAction {
  COMPLETE = 'COMPLETE',
  CLAIM = 'CLAIM',
  RELEASE = 'RELEASE',
}

type Addressed = Pick<Task, 'audience' | 'student' | 'locationCode'>;

/** Not even the ministry answers for a student or a school, so a policy knows whom it is trusting. */
export function isAddressedTo(caller: Caller, task: Addressed): boolean {
  return task.audience === TaskAudience.MINISTRY
    ? isCaseworker(caller)
    : actsFor(caller, [task.audience], task);
}

export function canSeeTask(caller: Caller, task: Addressed): boolean {
  return isMinistry(caller) || isAddressedTo(caller, task);
}

/** `isAddressedTo`, as a condition for lists. */
export function addressedTo(caller: Caller): FilterQuery<Task> {
  const inboxes: FilterQuery<Task>[] = [
    { audience: TaskAudience.INSTITUTION, locationCode: [...locationsOf(caller)] },
  ];
  if (caller.roles.includes('student')) {
    inboxes.push({ audience: TaskAudience.STUDENT, student: caller.subject });
  }
  if (isCaseworker(caller)) inboxes.push({ audience: TaskAudience.MINISTRY });
  return { $or: inboxes };
}

/** Any colleague may release a task, so that none is stuck with someone who is away. */
export function taskActionsOpenTo(
  caller: Caller,
  task: Addressed & Pick<Task, 'assignee' | 'closedOn'>,
): TaskAction[] {
  if (task.closedOn || !isAddressedTo(caller, task)) return [];
  if (task.audience === TaskAudience.STUDENT) return [TaskAction.COMPLETE];
  if (task.assignee === null) return [TaskAction.COMPLETE, TaskAction.CLAIM];
  if (task.assignee === caller.subject) return [TaskAction.COMPLETE, TaskAction.RELEASE];
  return [TaskAction.RELEASE];
}
