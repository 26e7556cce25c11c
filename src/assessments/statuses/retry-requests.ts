import type { Cause } from '../../auth/cause.js';
import { requestSchedulerRun } from '../../cluster/scheduler-states.js';
import type { Transaction } from '../../database/transaction.js';
import { RETRY_SCHEDULER } from '../../workflow-contract/names.js';
import { clearProblems } from '../problems.js';

/** Go on from the failed step, or end the workflow and start a new one. */
export type RetryMode = 'resume' | 'afresh';

/**
 * Asks the retry scheduler to retry the assessments. For every function in this file, the transaction must
 * have locked the applications.
 */
export function requestRetries(
  tx: Transaction,
  ids: number[],
  mode: RetryMode,
  { actor }: Cause,
): void {
  tx.send(
    `update aq.student_assessments
     set retry_requested = $2, retry_count = coalesce(retry_count, 0) + 1 where id = any($1)`,
    [ids, mode],
  );
  clearProblems(tx, ids, actor);
  requestSchedulerRun(tx, RETRY_SCHEDULER);
}

export function noteRetriesCarriedOut(tx: Transaction, ids: number[]): void {
  tx.send(
    'update aq.student_assessments set retry_requested = null, requeue_count = null where id = any($1)',
    [ids],
  );
}

/** Counts a requeue. A Queued assessment also forgets any instance that failed before it was associated. */
export function noteRequeued(tx: Transaction, ids: number[]): void {
  tx.send(
    `update aq.student_assessments
     set requeued_on = now(), requeue_count = coalesce(requeue_count, 0) + 1,
         workflow_instance_key =
           case when student_assessment_status <> 'Queued' then workflow_instance_key end
     where id = any($1)`,
    [ids],
  );
}
