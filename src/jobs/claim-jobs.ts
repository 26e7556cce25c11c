import type { Sql } from '../database/connection.js';
import type { Lease } from './insert-jobs.js';
import type { Job } from './job.js';

export interface LaneName {
  queue: string;
  bulk: boolean;
}

export interface Claim extends LaneName {
  limit: number;
  /** Whether to fill up to `limit` with jobs from the queue's other lane. */
  fromEitherLane?: boolean;
  /** Leaves out the jobs that have been due for longer than this. */
  maxAgeMs?: number | undefined;
}

export interface ClaimedJob extends Job {
  /** When its lease ends. */
  availableAt: Date;
}

function due(bulk: string, limit: string): string {
  return `select id from aq.jobs
          where queue = $1 and bulk = ${bulk} and available_at <= now()
            and available_at >= coalesce(now() - $7 * interval '1 ms', '-infinity')
          order by available_at limit ${limit} for update skip locked`;
}

const CLAIM = `
  with preferred as (${due('$2', '$3')}),
       other as (${due('(not $2)', 'case when $6 then $3 - (select count(*) from preferred) else 0 end')})
  update aq.jobs
  set available_at = now() + $5 * interval '1 ms', leased_by = $4, fence = fence + 1,
      rescues = rescues + (leased_by is not null)::int
  where id = any(array(select id from preferred union all select id from other))
  returning id, queue, kind, owner_id, wait_id, bulk, attempts_left, fence, failures, rescues,
            available_at`;

export interface Claimant {
  database: Sql;
  lease: Lease;
  onRescued: (count: number) => void;
}

/**
 * Leases the jobs that have been due longest. A job whose lease has run out is due again, and
 * claiming it counts as a rescue.
 */
export async function claimJobs(
  { database, lease, onRescued }: Claimant,
  { queue, bulk, limit, fromEitherLane = false, maxAgeMs }: Claim,
): Promise<ClaimedJob[]> {
  const values = [queue, bulk, limit, lease.node, lease.durationMs, fromEitherLane];
  const jobs = await database.query<ClaimedJob>(CLAIM, [...values, maxAgeMs ?? null]);
  onRescued(jobs.filter((job) => job.rescues > 0).length);
  return jobs;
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
