import type { Sql } from '../database/connection.js';
import type { Lease } from './insert-jobs.js';
import type { Job } from './job.js';

export interface LaneName {
  queue: string;
  bulk: boolean;
}

/** Leases the jobs that have waited longest. One whose lease ran out is due again: a rescue. */
export function claimJobs(sql: Sql, lane: LaneName, limit: number, lease: Lease): Promise<Job[]> {
  return sql.query(
    `update aq.jobs
     set available_at = now() + $5 * interval '1 ms', leased_by = $4, fence = fence + 1,
         rescues = rescues + (leased_by is not null)::int
     where id = any(array(
       select id from aq.jobs
       where queue = $1 and bulk = $2 and available_at <= now()
       order by available_at limit $3 for update skip locked
     ))
     returning id, queue, owner_id, wait_id, bulk, attempts_left, fence, failures, rescues`,
    [lane.queue, lane.bulk, limit, lease.node, lease.durationMs],
  );
}

export function findDueLanes(sql: Sql, queues: string[]): Promise<LaneName[]> {
  return sql.query(
    `select lane.queue, kind.bulk
     from unnest($1::text[]) as lane (queue), (values (false), (true)) as kind (bulk)
     where (select min(available_at) from aq.jobs
            where queue = lane.queue and bulk = kind.bulk) <= now()`,
    [queues],
  );
}
