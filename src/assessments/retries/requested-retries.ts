import { isLockTimeout, isOutage } from '../../database/outage.js';
import type { Transaction } from '../../database/transaction.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import { messageOf } from '../../errors/errors.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import { RETRY_SCHEDULER } from '../../workflow-contract/names.js';
import { raiseProblems, type NewProblem } from '../problems.js';
import { moveAssessments } from '../statuses/move-assessments.js';
import { noteRetriesCarriedOut } from '../statuses/retry-requests.js';
import { queueAgain } from './requeue.js';
import type { RetryRun } from './retry-run.js';
import { rereadAssessments, scanAssessments, type Scanned } from './scan-assessments.js';

const REQUESTED = 'retry_requested is not null';
const { IN_PROGRESS, QUEUED } = AssessmentStatus;

type Retried = Scanned & { verdict: 'resumed' | 'needs a job' | NewProblem };

/** Does what `retryAssessment` asked for. The request stays until it has been carried out. */
export function carryOutRetries(run: RetryRun): Promise<number> {
  const { database, jobs } = run.options;
  return scanAssessments(database, REQUESTED, [], async (page) =>
    run.write(await askEngine(run, page), (tx, some) => saveVerdicts(tx, jobs, some)),
  );
}

async function askEngine(run: RetryRun, page: Scanned[]): Promise<Retried[]> {
  const { engine } = run.options;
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
  return page.flatMap((row): Retried | [] => {
    const key = row.workflowInstanceKey ?? '';
    if (!failures.has(key))
      return { ...row, verdict: resuming.has(row) ? 'resumed' : 'needs a job' };
    const error = failures.get(key);
    if (isOutage(error) || isLockTimeout(error)) {
      run.passOver(error);
      return [];
    }
    const message = `The retry failed: ${messageOf(error)}`;
    const problem = {
      assessmentId: row.id,
      statuses: [row.status],
      step: RETRY_SCHEDULER,
      message,
    };
    return { ...row, verdict: problem };
  });
}

async function saveVerdicts(tx: Transaction, jobs: JobQueue, retried: Retried[]): Promise<number> {
  const ids = retried.map(({ id }) => id);
  // An assessment that has moved on, or that another node has retried, needs nothing more. If the ministry
  // has asked for another retry meanwhile, that request stays for the next run.
  const current = new Map(
    (await rereadAssessments(tx, ids, REQUESTED, [])).map((row) => [row.id, row]),
  );
  const unchanged = retried.filter(({ id, status, workflowInstanceKey, retryCount }) => {
    const now = current.get(id);
    return (
      now?.status === status &&
      now.workflowInstanceKey === workflowInstanceKey &&
      now.retryCount === retryCount
    );
  });
  const jobless = unchanged.filter(({ verdict }) => verdict === 'needs a job');
  const cause = {
    actor: RETRY_SCHEDULER,
    reason: 'Started afresh at the request of the ministry.',
  };
  await moveAssessments(tx, 'restart', jobless, cause);
  const requeued = jobless.map((row) =>
    row.status === IN_PROGRESS ? { ...row, status: QUEUED } : row,
  );
  queueAgain(tx, jobs, requeued);
  const problems = unchanged.flatMap(({ verdict }) =>
    typeof verdict === 'string' ? [] : [verdict],
  );
  await raiseProblems(tx, problems, RETRY_SCHEDULER);
  noteRetriesCarriedOut(
    tx,
    unchanged.map(({ id }) => id),
  );
  return unchanged.length;
}
