import type { Transaction } from '../../database/transaction.js';
import { noWorkerFor } from '../../engine/engine.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import { findStuckJobs, hasJob } from '../../jobs/find-stuck-jobs.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import { SERVED_QUEUES } from '../../jobs/read-nodes.js';
import { removeAssessmentJobs } from '../../jobs/remove-jobs.js';
import {
  ASSOCIATE_JOB,
  CANCEL_QUEUE,
  RETRY_SCHEDULER,
  START_QUEUE,
} from '../../workflow-contract/names.js';
import { jobsFor } from '../assessment-jobs.js';
import { raiseProblems, type NewProblem } from '../problems.js';
import { noteRequeued } from '../statuses/retry-requests.js';
import type { RetryRun } from './retry-run.js';
import { rereadAssessments, scanAssessments, type Scanned } from './scan-assessments.js';

const MAX_REQUEUES = 3;

const QUEUE_OF_STATUS = `case student_assessment_status
  when 'Queued' then '${START_QUEUE}' else '${CANCEL_QUEUE}' end`;
const HAS_JOB = hasJob('assessment.id', QUEUE_OF_STATUS);
const AWAITS_JOB = `student_assessment_status in ('Queued', 'Cancellation queued')
  and problem_message is null`;
const OVERDUE = `${AWAITS_JOB}
  and greatest(student_assessment_status_updated_on, requeued_on) < now() - $1 * interval '1 ms'`;
const LOST = `${OVERDUE} and retry_requested is null and not ${HAS_JOB}`;
const UNSERVED = `${OVERDUE} and ${QUEUE_OF_STATUS} not in (${SERVED_QUEUES}) and ${HAS_JOB}`;
const PARKED = `${AWAITS_JOB} and retry_requested is null
  and ${hasJob('assessment.id', QUEUE_OF_STATUS, 'parked')}`;

function queueOf({ status }: Scanned): string {
  return status === AssessmentStatus.QUEUED ? START_QUEUE : CANCEL_QUEUE;
}

function problemOf({ id, status }: Scanned, step: string, message = noWorkerFor(step)): NewProblem {
  return { assessmentId: id, statuses: [status], step, message };
}

/** Gives each Queued or Cancellation queued assessment a new job, in place of any that it has. */
export function queueAgain(tx: Transaction, jobs: JobQueue, assessments: Scanned[]): void {
  const ids = assessments.map(({ id }) => id);
  noteRequeued(tx, ids);
  removeAssessmentJobs(tx, ids);
  jobs.enqueue(
    tx,
    assessments.flatMap((assessment) => jobsFor(queueOf(assessment), [assessment])),
  );
}

/**
 * Gives a new job to each assessment that has lost its job. A Queued assessment that has lost its job too
 * many times gets a problem instead.
 */
export function requeueLost(run: RetryRun): Promise<number> {
  const { database, jobs, retryAfterMs } = run.options;
  return scanAssessments(database, LOST, [retryAfterMs], (page) =>
    run.write(page, async (tx, some) => {
      const lost = await rereadAssessments(
        tx,
        some.map(({ id }) => id),
        LOST,
        [retryAfterMs],
      );
      const isHopeless = ({ status, requeueCount }: Scanned): boolean =>
        status === AssessmentStatus.QUEUED && (requeueCount ?? 0) >= MAX_REQUEUES;
      const message = `The workflow was started ${MAX_REQUEUES + 1} times and never reported back.`;
      const problems = lost
        .filter(isHopeless)
        .map((assessment) => problemOf(assessment, START_QUEUE, message));
      await raiseProblems(tx, problems, RETRY_SCHEDULER);
      const hopeful = lost.filter((assessment) => !isHopeless(assessment));
      queueAgain(tx, jobs, hopeful);
      await reportMissingAssociateWorker(tx, hopeful);
      return lost.length;
    }),
  );
}

/** If no node serves the job that associates an instance, starting more instances would not help. */
async function reportMissingAssociateWorker(
  tx: Transaction,
  assessments: Scanned[],
): Promise<void> {
  const served = await tx.query(`select where $1 in (${SERVED_QUEUES})`, [ASSOCIATE_JOB]);
  if (served.length > 0) return;
  const queued = assessments.filter(({ status }) => status === AssessmentStatus.QUEUED);
  await raiseProblems(
    tx,
    queued.map((assessment) => problemOf(assessment, ASSOCIATE_JOB)),
    RETRY_SCHEDULER,
  );
}

/** Raises a problem for each assessment whose job is in a queue that no live node serves. */
export function reportUnserved(run: RetryRun): Promise<number> {
  const { database, retryAfterMs } = run.options;
  return scanAssessments(database, UNSERVED, [retryAfterMs], (page) =>
    run.write(page, async (tx, some) => {
      const problems = some.map((assessment) => problemOf(assessment, queueOf(assessment)));
      await raiseProblems(tx, problems, RETRY_SCHEDULER);
      return some.length;
    }),
  );
}

/**
 * Raises a problem for each parked job. A job is parked when even its handler for giving up has failed, so
 * the job could not raise the problem itself.
 */
export function reportParked(run: RetryRun): Promise<number> {
  const { database, retryAfterMs } = run.options;
  return scanAssessments(database, PARKED, [], (page) =>
    run.write(page, async (tx, some) => {
      const ids = some.map(({ id }) => id);
      const stuck = await findStuckJobs(tx, 'assessment', ids, retryAfterMs);
      const problems = some.flatMap((assessment) => {
        const queue = queueOf(assessment);
        const job = stuck.find((each) => each.ownerId === assessment.id && each.queue === queue);
        return job && job.error !== null ? [problemOf(assessment, queue, job.error)] : [];
      });
      await raiseProblems(tx, problems, RETRY_SCHEDULER);
      return problems.length;
    }),
  );
}
