import type { Sql } from '../database/connection.js';
import type { NewJob } from './job.js';

export interface Lease {
  node: string;
  durationMs: number;
}

// A statement can wait for a lock and run after its node has frozen. It must not then get a whole
// new lease: only enough for a live node to renew it.
const LEASE_END = `greatest(now() + delay_ms * interval '1 ms',
                            clock_timestamp() + delay_ms * interval '0.5 ms')`;

/** Inserts jobs, those in `leased` already under the lease, and returns their ids in order. */
export function insertJobs(
  sql: Sql,
  jobs: NewJob[],
  leased: Set<NewJob>,
  lease: Lease,
): Promise<{ id: number }[]> {
  return sql.query(
    `insert into aq.jobs
       (queue, kind, owner_id, wait_id, bulk, attempts_left, available_at, leased_by)
     select queue, kind, owner_id, wait_id, bulk, attempts,
            case when leased then ${LEASE_END} else clock_timestamp() + delay_ms * interval '1 ms' end,
            case when leased then $8 end
     from unnest($1::text[], $2::bigint[], $3::bigint[], $4::boolean[], $5::int[], $6::float8[],
                 $7::boolean[], $9::text[])
       as job (queue, owner_id, wait_id, bulk, attempts, delay_ms, leased, kind)
     returning id`,
    [
      jobs.map((job) => job.queue),
      jobs.map((job) => job.ownerId),
      jobs.map((job) => job.waitId),
      jobs.map((job) => job.bulk),
      jobs.map((job) => job.attemptsLeft),
      jobs.map((job) => (leased.has(job) ? lease.durationMs : (job.delayMs ?? 0))),
      jobs.map((job) => leased.has(job)),
      lease.node,
      jobs.map((job) => job.kind),
    ],
  );
}
