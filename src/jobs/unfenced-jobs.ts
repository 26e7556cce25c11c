import type { Transaction } from '../database/transaction.js';

// These writes serve workers outside the service, which do not know a job's fence. Their commands
// are serialized by the lock on the job's instance instead.

export interface JobRow {
  id: number;
  ownerId: number;
  waitId: number;
  retries: number;
  state: 'available' | 'leased' | 'backing off' | 'stopped by an incident';
}

/** The instances' jobs in the queues whose names begin with `queuePrefix`. */
export function readJobRows(
  tx: Transaction,
  instanceIds: number[],
  queuePrefix: string,
): Promise<JobRow[]> {
  return tx.query(
    `select id, owner_id, wait_id, attempts_left as retries,
            case when available_at is null then 'stopped by an incident'
                 when available_at <= clock_timestamp() then 'available'
                 when leased_by is null then 'backing off' else 'leased' end as state
     from aq.jobs where owner_id = any($1) and kind = 'instance' and starts_with(queue, $2)`,
    [instanceIds, queuePrefix],
  );
}

export function reportFailure(
  tx: Transaction,
  jobId: number,
  failure: { retries: number; backOffMs: number; message: string },
): void {
  tx.send(
    `update aq.jobs
     set attempts_left = $2, available_at = now() + $3 * interval '1 ms', leased_by = null,
         last_error = $4, failures = failures + 1, rescues = 0
     where id = $1`,
    [jobId, failure.retries, failure.backOffMs, failure.message],
  );
}

export function setAttemptsLeft(tx: Transaction, jobId: number, attempts: number): void {
  tx.send('update aq.jobs set attempts_left = $2 where id = $1', [jobId, attempts]);
}

export function setLeaseEnd(tx: Transaction, jobId: number, inMs: number): void {
  tx.send(`update aq.jobs set available_at = now() + $2 * interval '1 ms' where id = $1`, [
    jobId,
    inMs,
  ]);
}
