import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Caller } from '../../auth/caller.js';
import { DUE_RANK_STEP, Task } from '../../entities/task.js';
import type { JsonObject } from '../../values/json.js';
import type { TaskAudience } from '../../workflow-contract/task-audience.js';
import { byApplication, byId } from '../reads/lookups.js';
import { findPage, type Page, type PageRequest } from '../reads/pages.js';
import { inPortions } from '../reads/reader.js';
import { given } from '../reads/visible.js';
import { listedTo } from './task-access.js';

export interface TaskCriteria {
  applicationId?: number | undefined;
  audience?: TaskAudience | null;
  assignee?: string | null;
  claimed?: boolean | null;
  overdue?: boolean | null;
}

function matchingTasks(
  em: EntityManager,
  caller: Caller,
  criteria: TaskCriteria,
): FilterQuery<Task>[] {
  const { applicationId, audience, assignee, claimed, overdue } = criteria;
  const conditions: FilterQuery<Task>[] = [
    { closedOn: null },
    given({ applicationId, audience, assignee }),
    listedTo(em, caller, audience),
  ];
  if (typeof claimed === 'boolean') conditions.push({ assignee: claimed ? { $ne: null } : null });
  const now = new Date();
  if (overdue === false) conditions.push({ $or: [{ dueOn: null }, { dueOn: { $gte: now } }] });
  if (overdue) {
    const nextMinute = Math.floor(now.getTime() / 60_000) + 1;
    conditions.push({ dueOn: { $lt: now }, dueRank: { $lt: nextMinute * DUE_RANK_STEP } });
  }
  return conditions;
}

export function findTasks(
  em: EntityManager,
  caller: Caller,
  criteria: TaskCriteria,
  page: PageRequest,
): Promise<Page<Task>> {
  const key = criteria.overdue ? 'dueRank' : 'rank';
  return findPage(em, Task, matchingTasks(em, caller, criteria), page, { key, direction: 'asc' });
}

export function countTasks(
  em: EntityManager,
  caller: Caller,
  criteria: TaskCriteria,
): Promise<number> {
  const conditions = matchingTasks(em, caller, criteria).filter(
    (part) => Object.keys(part).length > 0,
  );
  return em.count(Task, { $and: conditions });
}

export const taskById = byId(Task, 'other');
export const tasksOfApplication = byApplication(Task);

export interface TaskContent {
  variables: JsonObject;
  answer: JsonObject | null;
  form: JsonObject | null;
}

export const contentOfTask = inPortions<TaskContent>(
  'other',
  `select id, variables, answer, (select schema from aq.task_forms where task_forms.id = form_id) as form
   from aq.tasks where id = any($1)`,
);
