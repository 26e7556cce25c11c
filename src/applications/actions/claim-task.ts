import { recordAssignee } from '../../assessments/waits/change-tasks.js';
import { CASEWORKERS } from '../../auth/caller.js';
import type { Action } from '../action.js';
import {
  FOR_ITS_AUDIENCE,
  unlessOpen,
  unlessUnclaimed,
  type TaskPart,
} from '../tasks/task-access.js';

export const claimTask: Action<undefined, TaskPart> = {
  name: 'claimTask',
  description: 'assign a task to the caller, so that no colleague answers it.',
  who: ['institution', ...CASEWORKERS],
  ...FOR_ITS_AUDIENCE,
  isDone: ({ actor, part }) => part.closedOn === null && part.assignee === actor.subject,
  obstacle: ({ actor, part }) => unlessOpen(part) ?? unlessUnclaimed(actor, part),
  apply: (tx, cases, { actor }) => cases.forEach(({ id }) => recordAssignee(tx, id, actor)),
};
