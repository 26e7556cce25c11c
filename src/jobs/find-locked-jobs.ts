import type { Transaction } from '../database/transaction.js';
import type { Job } from './job.js';

const IS_LOCKED = 'not exists (select from aq.jobs where id = job.id for update skip locked)';

/** The jobs whose own rows another transaction has locked. */
export async function findLockedJobs(tx: Transaction, jobs: Job[]): Promise<Job[]> {
  const rows = await tx.probe<{ id: number }>(
    `select id from aq.jobs as job where id = any($1) and ${IS_LOCKED}`,
    [jobs.map((job) => job.id)],
  );
  const locked = new Set(rows.map(({ id }) => id));
  return jobs.filter((job) => locked.has(job.id));
}

/** The instances that have a job whose row another transaction has locked. */
export async function findInstancesWithLockedJobs(
  tx: Transaction,
  ids: number[],
): Promise<number[]> {
  const rows = await tx.probe<{ ownerId: number }>(
    `select owner_id from aq.jobs as job
     where owner_id = any($1) and kind = 'instance' and ${IS_LOCKED}`,
    [ids],
  );
  return rows.map(({ ownerId }) => ownerId);
}
