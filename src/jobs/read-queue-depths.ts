import type { Sql } from '../database/connection.js';

export interface QueueDepth {
  name: string;
  waiting: number;
  running: number;
  delayed: number;
  parked: number;
  oldestWaitingSince: Date | null;
}

/** The queues that have jobs, and those in `always`. */
export function readQueueDepths(sql: Sql, always: string[]): Promise<QueueDepth[]> {
  return sql.query(
    `select queue as name,
            count(*) filter (where available_at <= now()) as waiting,
            count(*) filter (where available_at > now() and leased_by is not null) as running,
            count(*) filter (where available_at > now() and leased_by is null) as delayed,
            count(id) filter (where available_at is null) as parked,
            min(available_at) filter (where available_at <= now()) as oldest_waiting_since
     from (
       select queue, id, available_at, leased_by from aq.jobs
       union all select unnest($1::text[]), null, null, null
     ) as job
     group by queue order by queue`,
    [always],
  );
}
