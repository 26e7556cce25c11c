import type { AssessmentEvent } from '../entities/assessment-event.js';
import type { StoredAwardChange } from '../entities/award-change.js';
import type { News } from '../entities/news.js';
import type { Notification } from '../entities/notification.js';
import type { TaskChange } from '../entities/task.js';
import type { TaskAudience } from '../workflow-contract/task-audience.js';

/** The tables whose rows reach subscribers, and what a subscriber gets of each row. */
export interface StreamRows {
  assessment_events: AssessmentEvent;
  application_events: { id: number; applicationId: number };
  notifications: Notification;
  news: News;
  award_changes: StoredAwardChange;
  task_events: {
    id: number;
    applicationId: number;
    taskId: number;
    audience: TaskAudience;
    change: TaskChange;
  };
}

export type Stream = keyof StreamRows;

/**
 * SQL for the id of each row that one statement adds to a stream. It also inserts one feed entry for
 * the whole statement. An event's id is that entry's id shifted left by 20 bits, plus its row number.
 */
export function nextEventId(stream: Stream): string {
  return `(select aq.open_feed_entry('${stream}')) + row_number() over ()`;
}
