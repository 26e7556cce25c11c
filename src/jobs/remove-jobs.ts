import type { Transaction } from '../database/transaction.js';
import { IS_PARKED } from './job.js';

export function removeAssessmentJobs(tx: Transaction, assessmentIds: number[]): void {
  tx.send(`delete from aq.jobs where owner_id = any($1) and kind = 'assessment'`, [assessmentIds]);
}

/** For assessments that have ended, whose parked jobs nothing would ever revive. */
export function removeParkedJobs(tx: Transaction, assessmentIds: number[]): void {
  tx.send(`delete from aq.jobs where owner_id = any($1) and kind = 'assessment' and ${IS_PARKED}`, [
    assessmentIds,
  ]);
}

export function removeInstanceJobs(tx: Transaction, instanceId: number, waitIds: number[]): void {
  tx.send(`delete from aq.jobs where owner_id = $1 and kind = 'instance' and wait_id = any($2)`, [
    instanceId,
    waitIds,
  ]);
}

export function removeJobsOf(
  tx: Transaction,
  kind: 'signal' | 'timer-start' | 'batch-item',
  ids: number[],
): void {
  tx.send(`delete from aq.jobs where owner_id = any($1) and kind = $2`, [ids, kind]);
}
