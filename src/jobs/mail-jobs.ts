import type { Sql } from '../database/connection.js';
import { DEFAULT_ATTEMPTS } from './job.js';

export const MAIL_QUEUE = 'send-mail';

/** However long a burst of notifications goes on, its e-mail waits no longer than this. */
const LONGEST_BURST = `interval '1 minute'`;

/** SQL for the unsent e-mails. An e-mail that only waits for a burst of notifications to end is not late. */
export const UNSENT_MAIL = `(
  select since, failures > 0 as was_refused,
         available_at <= now() or leased_by is not null or last_error is not null as is_late
  from aq.jobs where kind = 'mail'
)`;

/** SQL that removes the unsent e-mail of the applications whose ids are `$1`. */
export const REMOVE_MAIL = `delete from aq.jobs where owner_id = any($1) and kind = 'mail'`;

/**
 * An application has at most one e-mail job, which names its newest notification. Each notification
 * delays the job until there has been none for `quietMs`, and revokes any lease on the job.
 */
export async function queueMail(
  sql: Sql,
  notifications: { id: number; applicationId: number }[],
  quietMs: number,
): Promise<void> {
  await sql.query(
    `insert into aq.jobs as job (queue, kind, bulk, owner_id, wait_id, attempts_left, available_at, since)
     select $1, 'mail', false, application, max(id), $4, now() + $5 * interval '1 ms', now()
     from unnest($2::bigint[], $3::bigint[]) as notice (application, id)
     group by application
     on conflict (owner_id) where kind = 'mail' do update
     set wait_id = excluded.wait_id, leased_by = null, fence = job.fence + 1,
         available_at = least(excluded.available_at,
                              greatest(job.available_at, job.since + ${LONGEST_BURST}))`,
    [
      MAIL_QUEUE,
      notifications.map(({ applicationId }) => applicationId),
      notifications.map(({ id }) => id),
      DEFAULT_ATTEMPTS,
      quietMs,
    ],
  );
}

export function findUnsentMail(
  sql: Sql,
  applicationIds: number[],
): Promise<{ applicationId: number; notificationId: number }[]> {
  return sql.query(
    `select owner_id as application_id, wait_id as notification_id from aq.jobs where owner_id = any($1) and kind = 'mail'`,
    [applicationIds],
  );
}
