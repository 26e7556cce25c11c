import { isOutage } from '../../database/outage.js';
import type { Transaction } from '../../database/transaction.js';
import type { WorkflowEngine } from '../../engine/engine.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import { messageOf } from '../../errors.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import { RETRY_SCHEDULER } from '../../workflow-names.js';
import { type NewProblem, raiseProblems } from '../problems.js';
import { lockApplicationsOf } from '../statuses/lock-applications.js';
import { moveAssessments } from '../statuses/move-assessments.js';
import { queueAgain } from './requeue.js';
import type { RetryRun } from './retry-run.js';
import { rereadAssessments, scanAssessments, type Scanned } from './scan-assessments.js';

const REQUESTED = 'retry_requested is not null';
const { IN_PROGRESS, QUEUED } = AssessmentStatus;

type Outcome = 'resumed' | 'needs a job' | NewProblem;

/** Does what `retryAssessment` asked for. The request stays until it has been carried out. */
export function carryOutRetries({ sql, jobs, engine, underLock }: RetryRun): Promise<number> {
  return scanAssessments(sql, REQUESTED, [], async (page) => {
    const outcomes = await askEngine(engine, page);
    await underLock((tx) => record(tx, jobs, outcomes));
    return page.length;
  });
}

async function askEngine(engine: WorkflowEngine, page: Scanned[]): Promise<Map<Scanned, Outcome>> {
  const keysOf = (rows: Iterable<Scanned>): string[] =>
    [...rows].flatMap((row) => row.workflowInstanceKey ?? []);
  const reports = await engine.inspect(keysOf(page.filter(({ status }) => status === IN_PROGRESS)));
  const live = page.filter(
    ({ status, workflowInstanceKey: key }) =>
      (status === IN_PROGRESS || status === QUEUED) && key !== null && !reports.get(key)?.ended,
  );
  const resuming = new Set(
    live.filter((row) => row.status === IN_PROGRESS && row.retryRequested === 'resume'),
  );
  const failures = new Map([
    ...(await engine.resolveIncidents(keysOf(resuming))),
    // Only an instance that has definitely ended may be replaced.
    ...(await engine.cancel(keysOf(live.filter((row) => !resuming.has(row))))),
  ]);
  const outcomeOf = (row: Scanned): Outcome => {
    const key = row.workflowInstanceKey ?? '';
    if (!failures.has(key)) return resuming.has(row) ? 'resumed' : 'needs a job';
    const error = failures.get(key);
    if (isOutage(error)) throw error;
    const message = `The retry failed: ${messageOf(error)}`;
    return { assessmentId: row.id, statuses: [row.status], step: RETRY_SCHEDULER, message };
  };
  return new Map(page.map((row) => [row, outcomeOf(row)]));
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
