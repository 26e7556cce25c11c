import { createHash } from 'node:crypto';
import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import type { OpenedTask, TaskAnswer } from '../../engine/waits.js';
import { NotificationKind } from '../../entities/notification.js';
import { TaskChange, type Task } from '../../entities/task.js';
import { groupBy } from '../../values/group-by.js';
import { audienceOf, TaskAudience } from '../../workflow-contract/task-audience.js';
import { notifyStudents } from '../notify.js';
import { lockApplicationsOf } from '../statuses/lock-applications.js';
import { logApplicationEvents } from '../statuses/move-applications.js';
import { logTaskChanges } from './log-task-changes.js';
import { readEarlierTasks, takeOverTasks, type NewTask } from './take-over-tasks.js';

// The variables come as text, because PostgreSQL would refuse to take apart JSON with a NUL in it.
const OPEN = `
  with opened as (
    insert into aq.tasks (
      engine_key, assessment_id, application_id, student, location_code, audience, element_id, name,
      form_id, variables, candidate_groups, assignee, priority, due_on, follow_up_on
    )
    select key, "businessId", owner.*, audience, "elementId", name, "formId", variables::json,
           "candidateGroups", assignee, priority,
           to_timestamp("dueAt" / 1000), to_timestamp("followUpAt" / 1000)
    from json_to_recordset($1) as task (
      key text, "businessId" bigint, "instanceKey" text, audience text, "elementId" text, name text,
      "formId" text, variables text, "candidateGroups" text[], assignee text, priority integer,
      "dueAt" float8, "followUpAt" float8
    ), lateral (
      select application_id, student, location_code
      from aq.student_assessments as assessment join aq.applications on applications.id = application_id
      where assessment.id = "businessId" and student_assessment_status = 'In progress'
        and workflow_instance_key = "instanceKey"
      offset 0
    ) as owner
    on conflict (engine_key) do nothing
    returning *
  )
  select id, engine_key, assessment_id, application_id, element_id, name, audience, form_id, variables
  from opened order by engine_key::numeric`;

const ANNOUNCE = `
  with opened as (select id, application_id, audience from aq.tasks where id = any($1) order by id),
  logged as (${logTaskChanges('opened', TaskChange.OPENED)})
  ${logApplicationEvents('opened', "'Task opened'", "'workflow'")}`;

/**
 * Stores and announces new tasks. It skips a task that is stored already, or whose instance does not own its
 * assessment. A task that was answered for a replaced assessment is stored with that answer and is not
 * announced. Those reused answers are returned, for the engine to apply.
 */
export async function openTasks(tx: Transaction, tasks: OpenedTask[]): Promise<TaskAnswer[]> {
  const forms = new Map<string, string>();
  const rows = tasks.map(({ schema, variables, assignee, ...task }) => {
    const audience = audienceOf(task.candidateGroups);
    const form = schema && JSON.stringify(schema);
    const formId = form && createHash('sha256').update(form).digest('base64url');
    if (form && formId) forms.set(formId, form);
    return {
      ...task,
      audience,
      formId,
      variables: JSON.stringify(variables),
      assignee: audience === TaskAudience.STUDENT ? undefined : assignee,
    };
  });
  const assessmentIds = tasks.map(({ businessId }) => businessId);
  const locking = lockApplicationsOf(tx, assessmentIds);
  for (const [id, form] of [...forms].sort()) {
    tx.send('insert into aq.task_forms values ($1, $2) on conflict do nothing', [id, form]);
  }
  const [applications, stored, earlierTasks] = await Promise.all([
    locking,
    tx.query<NewTask & Pick<Task, 'applicationId' | 'name'>>(OPEN, [JSON.stringify(rows)]),
    readEarlierTasks(tx, assessmentIds),
  ]);
  const reused = takeOverTasks(tx, stored, earlierTasks);
  const opened = stored.filter(({ engineKey }) => !reused.some(({ key }) => key === engineKey));
  tx.send(ANNOUNCE, [opened.map(({ id }) => id)]);
  const asked = new Map<number, string>();
  for (const { applicationId, audience, name } of opened) {
    if (audience === TaskAudience.STUDENT) asked.set(applicationId, name);
  }
  for (const [name, told] of groupBy(applications, ({ id }) => asked.get(id))) {
    if (name === undefined) continue;
    notifyStudents(
      tx,
      told,
      NotificationKind.TASK_OPENED,
      `Your application is waiting for your answer: ${name}`,
    );
  }
  tx.wake(TOPICS.feed);
  return reused;
}
