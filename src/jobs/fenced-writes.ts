import type { Sql, SqlValue } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { Lease } from './insert-jobs.js';
import type { Job } from './job.js';

// Not a join with the list of fences: stale statistics can make that quadratic in the table.
const STILL_OURS = 'id = any($1::bigint[]) and fence = ($2::int[])[array_position($1, id)]';
const LEASE_LOST = 'AQ001';

function fences(jobs: Job[]): SqlValue[] {
  return [jobs.map((job) => job.id), jobs.map((job) => job.fence)];
}

/** A node may hold a job twice, if it claimed it again while an old batch still ran. */
function newestFences(jobs: Job[]): SqlValue[] {
  return fences([...jobs].sort((a, b) => b.fence - a.fence));
}

/** Fails the whole transaction unless the change reaches every one of the jobs. */
function orLeaseLost(change: string): string {
  return `with changed as (${change} where ${STILL_OURS} returning 1)
          select aq.require(count(*) = cardinality($1), '${LEASE_LOST}', 'lease lost') from changed`;
}

const ACKNOWLEDGE = orLeaseLost('delete from aq.jobs');
const FAIL = orLeaseLost(
  `update aq.jobs
   set available_at = now() + $3 * interval '1 ms', leased_by = null, last_error = $4,
       attempts_left = attempts_left - 1, failures = failures + 1, rescues = 0, solo_runs = 0`,
);

export function isLeaseLost(error: unknown): boolean {
  return (error as { code?: unknown } | undefined)?.code === LEASE_LOST;
}

export function acknowledgeJobs(tx: Transaction, jobs: Job[]): void {
  if (jobs.length > 0) tx.send(ACKNOWLEDGE, fences(jobs));
}

/** Uses up an attempt. With no back-off the job is parked. */
export function failJob(tx: Transaction, job: Job, error: string, backOffMs: number | null): void {
  tx.send(FAIL, [...fences([job]), backOffMs, error]);
}

/** Hands jobs back without using up an attempt. */
export async function releaseJobs(sql: Sql, jobs: Job[]): Promise<void> {
  await sql.query(
    `update aq.jobs
     set available_at = now(), leased_by = null, fence = fence + 1, rescues = 0, solo_runs = 0
     where id = any(array(
       select id from aq.jobs where ${STILL_OURS} and leased_by is not null for update skip locked
     ))`,
    newestFences(jobs),
  );
}

/** A locked job needs no renewal: no claim can take it either. */
export async function renewLeases(sql: Sql, jobs: Job[], lease: Lease): Promise<void> {
  await sql.query(
    `update aq.jobs set available_at = now() + $3 * interval '1 ms'
     where id = any(array(
       select id from aq.jobs where ${STILL_OURS} and leased_by is not null for update skip locked
     ))`,
    [...newestFences(jobs), lease.durationMs],
  );
}

export async function keepStillLeased(sql: Sql, jobs: Job[]): Promise<Job[]> {
  const rows = await sql.query<{ id: number; fence: number }>(
    'select id, fence from aq.jobs where id = any($1)',
    [jobs.map((job) => job.id)],
  );
  const current = new Map(rows.map((row) => [row.id, row.fence]));
  return jobs.filter((job) => current.get(job.id) === job.fence);
}

/** Notes that the job is about to run alone, and returns how often it has done so and not ended. */
export async function countSoloRun(sql: Sql, job: Job): Promise<number> {
  const [row] = await sql.query<{ soloRuns: number }>(
    `update aq.jobs set solo_runs = solo_runs + 1 where ${STILL_OURS} returning solo_runs`,
    fences([job]),
  );
  return (row?.soloRuns ?? 1) - 1;
}
