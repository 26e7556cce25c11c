import { Associations } from '../assessments/associations.js';
import { readRunnable } from '../assessments/read-runnable.js';
import type { JobOutcome, WorkflowWorker } from '../engine/engine.js';
import { noteBatchSize } from '../entities/portions.js';
import { AssessmentStatus } from '../entities/student-assessment.js';
import { ASSOCIATE_JOB } from '../workflow-contract/names.js';
import { assessmentIdOf } from './assessment-of-job.js';

// Completed counts too: a redelivery may arrive after the instance has gone all the way.
const OWNED: unknown[] = [AssessmentStatus.IN_PROGRESS, AssessmentStatus.COMPLETED];

/** The first instance to arrive owns the assessment. Any other cancels itself. */
export const associateWorker: WorkflowWorker = {
  jobType: ASSOCIATE_JOB,
  variableNames: ['assessmentId'],
  async handle(tx, jobs) {
    noteBatchSize(tx, jobs.length);
    const byId = await readRunnable(tx, jobs.map(assessmentIdOf));
    return jobs.map((job): JobOutcome => {
      const run = byId.get(assessmentIdOf(job));
      if (run?.status === AssessmentStatus.QUEUED) tx.own(Associations).add(run, job.instanceKey);
      const isOwner = run?.key === job.instanceKey && OWNED.includes(run.status);
      return isOwner ? { kind: 'complete', variables: {} } : { kind: 'cancel-instance' };
    });
  },
};
