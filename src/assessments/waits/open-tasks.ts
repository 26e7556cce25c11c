import { createHash } from 'node:crypto';
import { TOPICS } from '../../database/topics.js';
import type { Transaction } from '../../database/transaction.js';
import type { OpenedTask } from '../../engine/waits.js';
import { NotificationKind } from '../../entities/notification.js';
import { TaskChange } from '../../entities/task.js';
import { groupBy } from '../../values/group-by.js';
import { audienceOf, TaskAudience } from '../../workflow-contract/task-audience.js';
import { notifyStudents } from '../notify.js';
import { lockApplicationsOf } from '../statuses/lock-applications.js';
import { logApplicationEvents } from '../statuses/move-applications.js';
import { logTaskChanges } from './log-task-changes.js';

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
    returning id, application_id, audience, name
  ), logged as (${logTaskChanges('opened', TaskChange.OPENED)}),
  announced as (${logApplicationEvents('opened', "'Task opened'", "'workflow'")})
  select application_id, audience, name from opened`;

/** Passes over a task that is known already, and one whose workflow no longer runs its assessment. */
export async function openTasks(tx: Transaction, tasks: OpenedTask[]): Promise<void> {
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
  const locking = lockApplicationsOf(
    tx,
    tasks.map(({ businessId }) => businessId),
  );
  for (const [id, form] of [...forms].sort()) {
    tx.send('insert into aq.task_forms values ($1, $2) on conflict do nothing', [id, form]);
  }
  const [applications, opened] = await Promise.all([
    locking,
    tx.query<{ applicationId: number; audience: TaskAudience; name: string }>(OPEN, [
      JSON.stringify(rows),
    ]),
  ]);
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
}
