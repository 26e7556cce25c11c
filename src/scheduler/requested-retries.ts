import { type NewProblem, raiseProblems } from '../assessments/problems.js';
import { lockApplicationsOf } from '../assessments/statuses/lock-applications.js';
import { moveAssessments } from '../assessments/statuses/move-assessments.js';
import { RETRY_SCHEDULER } from '../assessments/workflow.js';
import { isOutage } from '../database/outage.js';
import type { Transaction } from '../database/transaction.js';
import type { WorkflowEngine } from '../engine/engine.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { messageOf } from '../errors.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { queueAgain } from './requeue.js';
import type { RetryRun } from './retry.js';
import { rereadAssessments, scanAssessments, type Scanned } from './scan-assessments.js';

const REQUESTED = 'retry_requested is not null';
const { IN_PROGRESS, QUEUED } = AssessmentStatus;

type Outcome = 'resumed' | 'needs a job' | NewProblem;

/** Does what `retryAssessment` asked for. The request stays until it has been carried out. */
export function carryOutRetries({ sql, jobs, engine, underLock }: RetryRun): Promise<number> {
  return scanAssessments(sql, REQUESTED, [], async (page) => {
    const running = page.filter(({ status }) => status === IN_PROGRESS);
    const reports = await engine.inspect(running.flatMap((row) => row.workflowInstanceKey ?? []));
    const outcomes = new Map<Scanned, Outcome>();
    for (const assessment of page) {
      const hasEnded = reports.get(assessment.workflowInstanceKey ?? '')?.ended ?? false;
      outcomes.set(assessment, await askEngine(engine, assessment, hasEnded));
    }
    await underLock((tx) => record(tx, jobs, outcomes));
    return page.length;
  });
}

async function askEngine(
  engine: WorkflowEngine,
  { id, status, workflowInstanceKey: key, retryRequested }: Scanned,
  hasEnded: boolean,
): Promise<Outcome> {
  if (key === null || hasEnded || (status !== IN_PROGRESS && status !== QUEUED))
    return 'needs a job';
  try {
    if (status === IN_PROGRESS && retryRequested === 'resume') {
      await engine.resolveIncidents(key);
      return 'resumed';
    }
    // Only an instance that has definitely ended may be replaced.
    for (const failure of (await engine.cancel([key])).values()) throw failure;
    return 'needs a job';
  } catch (error) {
    if (isOutage(error)) throw error;
    const message = `The retry failed: ${messageOf(error)}`;
    return { assessmentId: id, statuses: [status], step: RETRY_SCHEDULER, message };
  }
}

async function record(
  tx: Transaction,
  jobs: JobQueue,
  outcomes: Map<Scanned, Outcome>,
): Promise<void> {
  const ids = [...outcomes.keys()].map(({ id }) => id);
  await lockApplicationsOf(tx, ids);
  // One that has moved on, or that another node has seen to, needs nothing more. One that the
  // ministry has retried again meanwhile keeps that request for the next run.
  const current = new Map(
    (await rereadAssessments(tx, ids, REQUESTED, [])).map((row) => [row.id, row]),
  );
  const unchanged = [...outcomes].filter(([{ id, status, workflowInstanceKey, retryCount }]) => {
    const now = current.get(id);
    return (
      now?.status === status &&
      now.workflowInstanceKey === workflowInstanceKey &&
      now.retryCount === retryCount
    );
  });
  const jobless = unchanged.flatMap(([row, outcome]) => (outcome === 'needs a job' ? [row] : []));
  const cause = {
    actor: RETRY_SCHEDULER,
    reason: 'Started afresh at the request of the ministry.',
  };
  await moveAssessments(tx, 'restart', jobless, cause);
  const requeued = jobless.map((row) =>
    row.status === IN_PROGRESS ? { ...row, status: QUEUED } : row,
  );
  queueAgain(tx, jobs, requeued);
  const problems = unchanged.flatMap(([, outcome]) =>
    typeof outcome === 'string' ? [] : [outcome],
  );
  await raiseProblems(tx, problems, RETRY_SCHEDULER);
  tx.send(
    'update aq.student_assessments set retry_requested = null, requeue_count = null where id = any($1)',
    [unchanged.map(([{ id }]) => id)],
  );
}
