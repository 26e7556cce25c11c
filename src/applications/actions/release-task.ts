import { recordAssignee } from '../../assessments/waits/change-tasks.js';
import { CASEWORKERS } from '../../auth/caller.js';
import type { Action } from '../action.js';
import { FOR_ITS_AUDIENCE, unlessOpen, type TaskPart } from '../tasks/task-access.js';

/** Any colleague may release a task, so that none is stuck with someone who is away. */
export const releaseTask: Action<undefined, TaskPart> = {
  name: 'releaseTask',
  description: 'unassign a task, whether the caller or a colleague claimed it.',
  who: ['institution', ...CASEWORKERS],
  ...FOR_ITS_AUDIENCE,
  isDone: ({ part }) => part.closedOn === null && part.assignee === null,
  obstacle: ({ part }) => unlessOpen(part),
  apply: (tx, cases) => cases.forEach(({ id }) => recordAssignee(tx, id, null)),
};
