import type { Transaction } from '../database/transaction.js';
import { DEFAULT_ATTEMPTS, type Job, type NewJob } from '../jobs/job.js';
import { findLockedAssessments } from './statuses/find-locked-assessments.js';

/** One job of the start or the cancel queue for each assessment. */
export function jobsFor(queue: string, assessments: { id: number; bulk: boolean }[]): NewJob[] {
  return assessments.map(({ id, bulk }) => ({
    queue,
    kind: 'assessment',
    ownerId: id,
    waitId: null,
    bulk,
    attemptsLeft: DEFAULT_ATTEMPTS,
  }));
}

/** The jobs whose assessments need a row that another transaction has locked. */
export async function findLockedAssessmentJobs(tx: Transaction, jobs: Job[]): Promise<Job[]> {
  const locked = await findLockedAssessments(
    tx,
    jobs.map((job) => job.ownerId),
  );
  return jobs.filter((job) => locked.has(job.ownerId));
}
