import type { Sql } from '../database/connection.js';
import type { SqlValue } from '../database/round-trip.js';
import { sameKey } from '../database/row-lists.js';
import type { Transaction } from '../database/transaction.js';
import { codeOf } from '../errors/errors.js';
import type { Lease } from './insert-jobs.js';
import type { Job } from './job.js';

const LEASES = 'unnest($1::bigint[], $2::int[]) as lease (job, its_fence)';
const STILL_OURS = `${sameKey('id', 'job')} and fence = its_fence`;
const STILL_LEASED = `id = any(array(
  select id from ${LEASES}, aq.jobs where ${STILL_OURS} and leased_by is not null
  for update of jobs skip locked
))`;
const LEASE_LOST = 'AQ001';

/** The jobs' ids and fences, sorted by id because that is the lock order. */
function fences(jobs: Job[]): SqlValue[] {
  const sorted = jobs.toSorted((a, b) => a.id - b.id);
  return [sorted.map((job) => job.id), sorted.map((job) => job.fence)];
}

/** Fails the whole transaction unless the change reaches every one of the jobs. */
function orLeaseLost(change: string): string {
  return `with changed as (${change} where ${STILL_OURS} returning 1)
          select aq.require(count(*) = cardinality($1), '${LEASE_LOST}', 'lease lost') from changed`;
}

const ACKNOWLEDGE = orLeaseLost(`delete from aq.jobs using ${LEASES}`);
const LOCK = orLeaseLost(`update aq.jobs set fence = fence from ${LEASES}`);
const FAIL = orLeaseLost(
  `update aq.jobs
   set available_at = now() + $3 * interval '1 ms', leased_by = null, last_error = $4,
       attempts_left = attempts_left - $5, failures = failures + $5, rescues = 0, solo_runs = 0
   from ${LEASES}`,
);

export function isLeaseLost(error: unknown): boolean {
  return codeOf(error) === LEASE_LOST;
}

export function acknowledgeJobs(tx: Transaction, jobs: Job[]): void {
  if (jobs.length > 0) tx.send(ACKNOWLEDGE, fences(jobs));
}

/**
 * Fails the transaction if the job's lease is lost. It is for work that commits in a different
 * transaction from the job's acknowledgement.
 */
export function requireLease(tx: Transaction, job: Job): void {
  tx.send(LOCK, fences([job]));
}

/** Records a failure. A null `backOffMs` parks the job, so that no node claims it until it is revived. */
export function failJob(
  tx: Transaction,
  job: Job,
  error: string,
  backOffMs: number | null,
  usesAttempt = true,
): void {
  tx.send(FAIL, [...fences([job]), backOffMs, error, Number(usesAttempt)]);
}

/** Hands jobs back without using up an attempt. */
export async function releaseJobs(sql: Sql, jobs: Job[]): Promise<void> {
  await sql.query(
    `update aq.jobs
     set available_at = now(), leased_by = null, fence = fence + 1, rescues = 0, solo_runs = 0
     where ${STILL_LEASED}`,
    fences(jobs),
  );
}

/** Skips a job whose row is locked, since no other node can claim that job either. */
export async function renewLeases(sql: Sql, jobs: Job[], lease: Lease): Promise<void> {
  await sql.query(
    `update aq.jobs set available_at = now() + $3 * interval '1 ms'
     where ${STILL_LEASED}`,
    [...fences(jobs), lease.durationMs],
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

/**
 * Counts a run of the job by itself, and returns how many such runs before it never finished.
 * Returns undefined if the lease is lost.
 */
export async function countSoloRun(sql: Sql, job: Job): Promise<number | undefined> {
  const [row] = await sql.query<{ soloRuns: number }>(
    `update aq.jobs set solo_runs = solo_runs + 1 from ${LEASES} where ${STILL_OURS} returning solo_runs`,
    fences([job]),
  );
  return row && row.soloRuns - 1;
}
