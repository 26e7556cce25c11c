import type { Sql } from '../database/connection.js';
import { IS_PARKED, type Job } from './job.js';
import { SERVED_QUEUES } from './read-nodes.js';

export interface StuckJob extends Pick<Job, 'ownerId' | 'waitId' | 'queue'> {
  /** Why the job is parked. Null if the job is stuck because no node serves its queue. */
  error: string | null;
}

const IS_STUCK = `kind = $1 and (
  available_at is null
  or available_at < now() - $2 * interval '1 ms' and queue not in (${SERVED_QUEUES})
)`;

export async function findStuckOwners(
  sql: Sql,
  kind: Job['kind'],
  unservedAfterMs: number,
): Promise<number[]> {
  const owners = await sql.query<Pick<Job, 'ownerId'>>(
    `select distinct owner_id from aq.jobs where ${IS_STUCK}`,
    [kind, unservedAfterMs],
  );
  return owners.map(({ ownerId }) => ownerId);
}

/** The owners' jobs that are parked, or have been due too long in a queue that no live node serves. */
export function findStuckJobs(
  sql: Sql,
  kind: Job['kind'],
  ownerIds: number[],
  unservedAfterMs: number,
): Promise<StuckJob[]> {
  return sql.query(
    `select owner_id, wait_id, queue, case when available_at is null then last_error end as error
     from aq.jobs where owner_id = any($3) and ${IS_STUCK}`,
    [kind, unservedAfterMs, ownerIds],
  );
}

export function findParkedJobs(sql: Sql, kind: Job['kind']): Promise<StuckJob[]> {
  return sql.query(
    `select owner_id, wait_id, queue, last_error as error
     from aq.jobs where kind = $1 and available_at is null`,
    [kind],
  );
}

/** SQL for whether an assessment has a job in a queue. Both arguments are SQL too. */
export function hasJob(
  assessmentId: string,
  queue: string,
  which: 'any' | 'parked' = 'any',
): string {
  // `is not distinct from` cannot use an index, so the planner must choose the index by owner.
  return `(
    select true from aq.jobs
    where owner_id = ${assessmentId} and kind = 'assessment' and queue is not distinct from ${queue}
      ${which === 'parked' ? `and ${IS_PARKED}` : ''}
    limit 1
  ) is not null`;
}
