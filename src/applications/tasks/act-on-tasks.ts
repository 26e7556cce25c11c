import { lockApplications } from '../../assessments/statuses/lock-applications.js';
import { recordAnswer, recordAssignee } from '../../assessments/waits/change-tasks.js';
import type { Caller } from '../../auth/caller.js';
import type { Transaction } from '../../database/transaction.js';
import type { WorkflowEngine } from '../../engine/engine.js';
import type { Task } from '../../entities/task.js';
import { Refusal } from '../../errors/errors.js';
import { checkAnswers } from '../../input/checks.js';
import { faultsInAnswer } from '../../models/forms/task-answers.js';
import { refuseFaults } from '../../policies/schemas.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import { notFound } from '../access.js';
import { canSeeTask, isAddressedTo } from './task-access.js';

type LockedTask = Task & { schema: JsonObject | null };

async function lockTask(tx: Transaction, caller: Caller, id: number): Promise<LockedTask> {
  const [found] = await tx.query<Task>(
    'select application_id, audience, student, location_code from aq.tasks where id = $1',
    [id],
  );
  if (!found || !canSeeTask(caller, found)) throw notFound('task');
  if (!isAddressedTo(caller, found)) {
    throw new Refusal('FORBIDDEN', `This task is for the ${found.audience} to answer.`);
  }
  const [, [task]] = await Promise.all([
    lockApplications(tx, [found.applicationId]),
    tx.query<LockedTask>(
      `select engine_key, audience, assignee, closed_on, answered_by, answer,
              (select schema from aq.task_forms where task_forms.id = form_id)
       from aq.tasks where id = $1`,
      [id],
    ),
  ]);
  if (!task) throw notFound('task');
  return task;
}

function requireOpen({ closedOn, answeredBy }: Task): void {
  if (closedOn === null) return;
  throw new Refusal(
    'INVALID_STATE',
    answeredBy === null
      ? 'This task was withdrawn, because the application changed or its time ran out. Nothing was saved.'
      : 'This task has already been answered. Nothing was saved.',
  );
}

function requireUnclaimed(caller: Caller, { assignee }: Task): void {
  if (assignee === null || assignee === caller.subject) return;
  throw new Refusal('CONFLICT', `This task is claimed by ${assignee}. Release it first.`);
}

/** The same answer from the same person is harmless. */
export async function completeTask(
  tx: Transaction,
  engine: WorkflowEngine,
  caller: Caller,
  id: number,
  variables: JsonObject,
): Promise<void> {
  const answerJson = checkAnswers('variables', variables);
  const task = await lockTask(tx, caller, id);
  if (task.answeredBy === caller.subject && isSameJson(task.answer ?? null, variables)) return;
  requireOpen(task);
  requireUnclaimed(caller, task);
  refuseFaults('variables', faultsInAnswer(task.audience, task.schema, variables));
  recordAnswer(tx, id, caller.subject, answerJson);
  await engine.answerTask(tx, { key: task.engineKey, variables, by: caller.subject });
}

export async function claimTask(tx: Transaction, caller: Caller, id: number): Promise<void> {
  const task = await lockTask(tx, caller, id);
  requireOpen(task);
  if (task.audience === TaskAudience.STUDENT) {
    throw new Refusal('INVALID_STATE', "A student's task cannot be claimed.");
  }
  requireUnclaimed(caller, task);
  if (task.assignee === null) recordAssignee(tx, id, caller.subject);
}

export async function releaseTask(tx: Transaction, caller: Caller, id: number): Promise<void> {
  const task = await lockTask(tx, caller, id);
  requireOpen(task);
  if (task.assignee !== null) recordAssignee(tx, id, null);
}
