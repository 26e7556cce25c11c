import type { Sql } from '../../database/connection.js';
import type { KnownTask, TaskAnswer } from '../../engine/waits.js';

export function findKnownTasks(sql: Sql, keys: string[]): Promise<KnownTask[]> {
  return sql.query(
    `select engine_key as key, element_id,
            (select coalesce(workflow_instance_key, '') from aq.student_assessments
             where id = assessment_id) as instance_key
     from aq.tasks where engine_key = any($1)`,
    [keys],
  );
}

export function findAnswers(sql: Sql, keys: string[]): Promise<TaskAnswer[]> {
  return sql.query(
    `select engine_key as key, answer as variables, answered_by as by
     from aq.tasks where engine_key = any($1) and answered_by is not null`,
    [keys],
  );
}

export async function listOpenTasks(sql: Sql): Promise<string[]> {
  const tasks = await sql.query<{ key: string }>(
    'select engine_key as key from aq.tasks where closed_on is null',
  );
  return tasks.map(({ key }) => key);
}

export async function isAnyRunning(sql: Sql): Promise<boolean> {
  const running = await sql.query(
    `select from aq.student_assessments where student_assessment_status = 'In progress' limit 1`,
  );
  return running.length > 0;
}
