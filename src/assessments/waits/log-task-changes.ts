import type { TaskChange } from '../../entities/task.js';
import { nextEventId } from '../../feed/streams.js';

/** SQL that puts a change in the feed for each row of `source`, which has the columns of a task. */
export function logTaskChanges(source: string, change: TaskChange): string {
  return `insert into aq.task_events (id, application_id, task_id, audience, change)
          select ${nextEventId('task_events')}, application_id, id, audience, '${change}'
          from ${source}`;
}
