import type { Sql } from '../database/connection.js';
import { TaskAudience } from '../workflow-contract/task-audience.js';

interface TaskCount {
  audience: TaskAudience;
  open: number;
  overdue: number;
}

export function readTaskCounts(sql: Sql): Promise<TaskCount[]> {
  return sql.query(
    `select audience, count(id) as open, count(id) filter (where due_on < now()) as overdue
     from unnest($1::text[]) as audience
     left join (select id, audience, due_on from aq.tasks where closed_on is null) as task using (audience)
     group by audience`,
    [Object.values(TaskAudience)],
  );
}
