import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind, Party } from '../../entities/action-record.js';
import { NotificationKind } from '../../entities/notification.js';
import { TaskChange, type Task } from '../../entities/task.js';
import { record } from '../../records/record.js';
import { TaskAudience } from '../../workflow-contract/task-audience.js';
import { notifyStudents } from '../notify.js';
import { lockApplications } from '../statuses/lock-applications.js';
import { logApplicationEvents } from '../statuses/move-applications.js';
import { logTaskChanges } from './log-task-changes.js';

const WITHDRAW = `
  with unused as (
    update aq.tasks set answered_by = null where engine_key = any($1) and answered_by is not null
    returning id, application_id, assessment_id, audience, name, reused_task_id
  ), withdrawn as (
    -- Nobody was asked a task whose answer was reused, so nobody is told that it is withdrawn.
    select * from unused where reused_task_id is null
  ), logged as (${logTaskChanges('withdrawn', TaskChange.WITHDRAWN)}),
  announced as (${logApplicationEvents('withdrawn', "'Task closed'", "'workflow'")})
  select application_id, assessment_id, audience, name from withdrawn`;

/** Withdraws tasks that had ended in the engine before their answers reached it. The answers stay stored. */
export async function withdrawAnswered(tx: Transaction, keys: string[]): Promise<void> {
  const tasks = await tx.query<Task>(
    'select application_id from aq.tasks where engine_key = any($1)',
    [keys],
  );
  const ids = tasks.map(({ applicationId }) => applicationId);
  const applications = await lockApplications(tx, ids);
  for (const { applicationId, assessmentId, audience, name } of await tx.query<Task>(WITHDRAW, [
    keys,
  ])) {
    const kind = HistoryKind.ANSWER_NOT_USED;
    record(tx, [{ applicationId, assessmentId, kind, party: Party.SERVICE, reason: name }]);
    if (audience !== TaskAudience.STUDENT) continue;
    notifyStudents(
      tx,
      applications.filter(({ id }) => id === applicationId),
      NotificationKind.ANSWER_NOT_USED,
      `Your answer was not used, because the question had been withdrawn before it arrived: ${name}`,
    );
  }
  tx.wake(TOPICS.feed);
}
