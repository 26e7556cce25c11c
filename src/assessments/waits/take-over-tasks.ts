import type { Sql } from '../../database/connection.js';
import type { Transaction } from '../../database/transaction.js';
import type { TaskAnswer } from '../../engine/waits.js';
import type { Task } from '../../entities/task.js';
import { isSameJson } from '../../values/json.js';

export type NewTask = Pick<
  Task,
  'id' | 'engineKey' | 'assessmentId' | 'elementId' | 'audience' | 'formId' | 'variables'
>;

interface EarlierTask extends NewTask, Pick<Task, 'assignee' | 'answer'> {
  /** The assessment that replaces this task's own. */
  successorId: number;
  by: string;
  /** Whether its answer reached its workflow, and has yet to be given to the successor. */
  isReusable: boolean;
}

// An answer that is still on its way to Camunda is not reused. Its instance has been cancelled, so the answer
// will arrive too late to count.
const EARLIER_TASKS = `
  select business_id as successor_id, task.id, element_id, audience, form_id, variables, assignee, answer,
         answered_by as by, answered_by is not null
           and not exists (select from aq.camunda_answers where key = task.engine_key)
           and not exists (select from aq.tasks where application_id = task.application_id
                             and assessment_id = business_id and reused_task_id = task.id) as is_reusable
  from aq.replaced_runs as run,
       lateral (select * from aq.tasks where application_id = run.application_id offset 0) as task
  where business_id = any($1) and assessment_id = replaced_id and opened_on > since
    and reused_task_id is null
  order by assessment_id, engine_key::numeric`;

const REUSE = `
  update aq.tasks
  set (reused_task_id, answered_by, answer) = (select id, answered_by, answer from aq.tasks where id = $2),
      closed_on = opened_on
  where id = $1`;

/** The tasks of the assessments that these assessments replace, in the order in which they were opened. */
export function readEarlierTasks(sql: Sql, assessmentIds: number[]): Promise<EarlierTask[]> {
  return sql.query(EARLIER_TASKS, [assessmentIds]);
}

function asksTheSame(task: NewTask, earlier: EarlierTask): boolean {
  return (
    task.assessmentId === earlier.successorId &&
    task.elementId === earlier.elementId &&
    task.audience === earlier.audience &&
    task.formId === earlier.formId &&
    isSameJson(task.variables, earlier.variables)
  );
}

/**
 * Gives each new task the next unused earlier answer to the same question. If there is none, the task takes
 * over the assignee of the earlier, unanswered task. Returns the reused answers.
 */
export function takeOverTasks(
  tx: Transaction,
  tasks: NewTask[],
  earlierTasks: EarlierTask[],
): TaskAnswer[] {
  const answers: TaskAnswer[] = [];
  for (const task of tasks) {
    const alike = earlierTasks.filter((earlier) => asksTheSame(task, earlier));
    const answered = alike.find(({ isReusable }) => isReusable);
    const last = alike.at(-1);
    if (answered) {
      answered.isReusable = false;
      tx.send(REUSE, [task.id, answered.id]);
      answers.push({ key: task.engineKey, variables: answered.answer ?? {}, by: answered.by });
    } else if (last?.assignee && !last.answer) {
      tx.send('update aq.tasks set assignee = coalesce(assignee, $2) where id = $1', [
        task.id,
        last.assignee,
      ]);
    }
  }
  return answers;
}
