import type { Sql } from '../database/connection.js';
import { sameKey } from '../database/row-lists.js';
import type { FeedEvent } from '../feed/read-events.js';

/** However long a burst of notifications goes on, its e-mail waits no longer than this. */
const LONGEST_BURST = `interval '1 minute'`;

export interface UnsentMail {
  applicationId: number;
  notificationId: number;
  failures: number;
  name: string | null;
  email: string | null;
}

/** Each notification puts its application's e-mail off, until there has been none for `quietMs`. */
export async function queueMail(
  sql: Sql,
  notifications: FeedEvent<'notifications'>[],
  quietMs: number,
): Promise<void> {
  await sql.query(
    `insert into aq.unsent_mail as mail (application_id, notification_id, since, due_on)
     select application, max(id), now(), now() + $4 * interval '1 ms'
     from unnest($1::bigint[], $2::bigint[], $3::text[]) as notice (application, id, student)
     where (select email is not null from aq.students where subject = student)
     group by application
     on conflict (application_id) do update
     set notification_id = excluded.notification_id,
         due_on = least(excluded.due_on, greatest(mail.due_on, mail.since + ${LONGEST_BURST}))`,
    [
      notifications.map(({ applicationId }) => applicationId),
      notifications.map(({ id }) => id),
      notifications.map(({ student }) => student),
      quietMs,
    ],
  );
}

/** With the student's present address, which may have been put right since. */
export function findDueMail(sql: Sql, count: number): Promise<UnsentMail[]> {
  return sql.query(
    `select application_id, notification_id, failures, name, email
     from (select * from aq.unsent_mail where due_on <= now() order by due_on limit $1) as mail
     left join lateral (
       select name, email from aq.students
       where subject = (select student from aq.applications where id = application_id) offset 0
     ) as student on true`,
    [count],
  );
}

export async function removeMail(sql: Sql, sent: UnsentMail[]): Promise<void> {
  await sql.query(
    `delete from aq.unsent_mail using unnest($1::bigint[], $2::bigint[]) as sent (application, notice)
     where ${sameKey('application_id', 'application')} and notification_id = notice`,
    [
      sent.map(({ applicationId }) => applicationId),
      sent.map(({ notificationId }) => notificationId),
    ],
  );
}

export async function putMailOff(sql: Sql, mail: UnsentMail, delayMs: number): Promise<void> {
  await sql.query(
    `update aq.unsent_mail set failures = failures + 1, due_on = now() + $2 * interval '1 ms'
     where application_id = $1`,
    [mail.applicationId, delayMs],
  );
}

/** Unless another node is sending mail, it is off now, and switching it on must not send this past. */
export async function forgetMail(sql: Sql): Promise<void> {
  await sql.query(
    `with off as (delete from aq.deliveries where channel = 'mail' and held_until < now() returning 1)
     delete from aq.unsent_mail where exists (select from off)`,
  );
}
