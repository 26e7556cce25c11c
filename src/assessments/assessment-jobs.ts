import { DEFAULT_ATTEMPTS, type NewJob } from '../jobs/job.js';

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
