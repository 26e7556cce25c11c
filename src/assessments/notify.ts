import { sql } from '@mikro-orm/core';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { Notification, type NotificationKind } from '../entities/notification.js';
import { nextEventId } from '../feed/streams.js';
import type { LockedApplication } from './statuses/lock-applications.js';

/** SQL that notifies for each row of `source`, which has `application_id`, `assessment_id` and `student`. */
export function notifying(source: string, kind: string, message: string): string {
  return `insert into aq.notifications (id, application_id, assessment_id, student, kind, message)
          select ${nextEventId('notifications')}, application_id, assessment_id, student, ${kind}, ${message}
          from ${source}`;
}

const NOTIFY = notifying(
  'unnest($1::bigint[], $2::bigint[], $3::text[]) as about (application_id, assessment_id, student)',
  '$4',
  '$5',
);

/** Tells each application's student, about its current assessment unless `aboutAssessment` is false. */
export function notifyStudents(
  tx: Transaction,
  applications: LockedApplication[],
  kind: NotificationKind,
  message: string,
  aboutAssessment = true,
): void {
  if (applications.length === 0) return;
  tx.send(NOTIFY, [
    applications.map((application) => application.id),
    applications.map((application) => (aboutAssessment ? application.currentAssessmentId : null)),
    applications.map((application) => application.student),
    kind,
    message,
  ]);
  tx.wake(TOPICS.feed);
}

/** Marks one of the student's notifications as read, or all. Returns how many were unread. */
export async function markNotificationsRead(
  tx: Transaction,
  student: string,
  which: { id?: number } = {},
): Promise<number> {
  const unread = { ...which, student, readOn: null };
  const marked = await tx.execute((em) =>
    em.qb(Notification).update({ readOn: sql.now() }).where(unread).returning('id'),
  );
  return marked.length;
}
