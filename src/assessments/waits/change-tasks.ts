import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { TaskChange } from '../../entities/task.js';
import { lockApplicationsOf } from '../statuses/lock-applications.js';
import { logApplicationEvents } from '../statuses/move-applications.js';
import { logTaskChanges } from './log-task-changes.js';

// Every change of a task is made under its application's lock.

function closeWhere(condition: string, change: TaskChange, more = ''): string {
  return `
    with closed as (
      update aq.tasks set closed_on = clock_timestamp() ${more}
      where ${condition} and closed_on is null
      returning id, application_id, audience
    ), logged as (${logTaskChanges('closed', change)})
    ${logApplicationEvents('closed', "'Task closed'", '$2')}`;
}

const BY_ID = 'id between $1 and $1';
const ANSWER = closeWhere(BY_ID, TaskChange.ANSWERED, ', answered_by = $2, answer = $3');
const WITHDRAW = closeWhere('assessment_id = any($1)', TaskChange.WITHDRAWN);
const WITHDRAW_SOME = closeWhere(
  'assessment_id = any($1) and array_position($3::text[], engine_key) is not null',
  TaskChange.WITHDRAWN,
);

export function recordAnswer(tx: Transaction, id: number, by: string, answerJson: string): void {
  tx.send(ANSWER, [id, by, answerJson]);
  tx.wake(TOPICS.feed);
}

export function recordAssignee(tx: Transaction, id: number, assignee: string | null): void {
  const change = assignee === null ? TaskChange.RELEASED : TaskChange.CLAIMED;
  tx.send(
    `with assigned as (update aq.tasks set assignee = $2 where id = $1 returning *)
     ${logTaskChanges('assigned', change)}`,
    [id, assignee],
  );
  tx.wake(TOPICS.feed);
}

/** Withdraws the open tasks, and deletes the other waits, of assessments that have stopped running. */
export function endWaits(tx: Transaction, assessmentIds: number[], actor: string): void {
  tx.send(WITHDRAW, [assessmentIds, actor]);
  tx.send('delete from aq.workflow_waits where assessment_id = any($1)', [assessmentIds]);
}

/** Withdraws open tasks that their workflows have stopped waiting for. */
export async function closeTasks(tx: Transaction, keys: string[]): Promise<void> {
  const tasks = await tx.query<{ assessmentId: number; isOpen: boolean }>(
    'select assessment_id, closed_on is null as is_open from aq.tasks where engine_key = any($1)',
    [keys],
  );
  const assessmentIds = tasks.flatMap(({ assessmentId, isOpen }) => (isOpen ? assessmentId : []));
  if (assessmentIds.length === 0) return;
  await lockApplicationsOf(tx, assessmentIds);
  tx.send(WITHDRAW_SOME, [assessmentIds, 'workflow', keys]);
  tx.wake(TOPICS.feed);
}
