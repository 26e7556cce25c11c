import { sql } from '@mikro-orm/core';
import type { Transaction } from '../database/transaction.js';
import { Notification, type NotificationKind } from '../entities/notification.js';
import { nextEventId } from '../feed/streams.js';
import { TOPICS } from '../topics.js';
import type { LockedApplication } from './statuses/lock-applications.js';

const NOTIFY = `
  insert into aq.notifications (id, application_id, assessment_id, student, message, kind)
  select ${nextEventId('notifications')}, application, assessment, student, coalesce(own_message, $5), $4
  from unnest($1::bigint[], $2::bigint[], $3::text[], $6::text[])
    as about (application, assessment, student, own_message)`;

/** Tells each application's student, about its current assessment unless `aboutAssessment` is false. */
export function notifyStudents(
  tx: Transaction,
  applications: LockedApplication[],
  kind: NotificationKind,
  message: string | ((application: LockedApplication) => string),
  aboutAssessment = true,
): void {
  if (applications.length === 0) return;
  tx.send(NOTIFY, [
    applications.map((application) => application.id),
    applications.map((application) => (aboutAssessment ? application.currentAssessmentId : null)),
    applications.map((application) => application.student),
    kind,
    ...(typeof message === 'string' ? [message, null] : [null, applications.map(message)]),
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
