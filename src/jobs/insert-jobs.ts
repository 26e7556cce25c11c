import type { Sql } from '../database/connection.js';
import type { NamedValues } from '../database/named-values.js';
import type { Job, NewJob } from './job.js';

export interface Lease {
  node: string;
  durationMs: number;
}

/** What the jobs of one statement have in common. */
export type JobGroup = Pick<NewJob, 'queue' | 'kind' | 'bulk'>;

export type InsertedJob = Pick<Job, 'id' | 'ownerId' | 'waitId' | 'attemptsLeft'> & {
  isLeased: boolean;
};

/**
 * SQL that inserts a job for each row of the query `due`, which has `owner_id`, `wait_id`, `attempts`
 * and `delay_ms`. It returns InsertedJobs, and takes the parameters of `insertionValues`.
 */
export const INSERT_DUE_JOBS = `
  insert into aq.jobs (queue, kind, bulk, owner_id, wait_id, attempts_left, leased_by, available_at)
  select $queue, $jobKind, $bulk, owner_id, wait_id, attempts, case when is_leased then $leaseOwner end,
         case when not is_leased then clock_timestamp() + delay_ms * interval '1 ms'
              -- This statement may have waited for a lock while its node froze. A late statement
              -- therefore gives only half a lease, which is enough for a live node to renew it.
              else greatest(now() + $leaseMs * interval '1 ms', clock_timestamp() + $leaseMs * interval '0.5 ms')
         end
  from (select *, delay_ms = 0 and row_number() over () <= $leasedCount as is_leased from due) as job
  returning id, owner_id, wait_id, attempts_left, leased_by is not null as is_leased`;

/** Those of the first `leasedCount` jobs that have no delay are inserted already leased to this node. */
export function insertionValues(
  { queue, kind, bulk }: JobGroup,
  leasedCount: number,
  lease: Lease,
): NamedValues {
  const { node: leaseOwner, durationMs: leaseMs } = lease;
  return { queue, jobKind: kind, bulk, leasedCount, leaseOwner, leaseMs };
}

const INSERT = `
  with due (owner_id, wait_id, attempts, delay_ms) as (
    select * from unnest($ownerIds::bigint[], $waitIds::bigint[], $attempts::int[], $delaysMs::float8[])
  )
  ${INSERT_DUE_JOBS}`;

export function insertJobs(sql: Sql, jobs: NewJob[], values: NamedValues): Promise<InsertedJob[]> {
  return sql.query(INSERT, {
    ownerIds: jobs.map((job) => job.ownerId),
    waitIds: jobs.map((job) => job.waitId),
    attempts: jobs.map((job) => job.attemptsLeft),
    delaysMs: jobs.map((job) => job.delayMs ?? 0),
    ...values,
  });
}
