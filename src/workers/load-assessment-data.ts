import { asOne } from '../assessments/facts/scopes.js';
import { policyVariables } from '../assessments/policy-variables.js';
import { readRunnable } from '../assessments/read-runnable.js';
import { foreseeYears } from '../assessments/yearly-limits/turns.js';
import type { JobOutcome, WorkflowWorker } from '../engine/engine.js';
import { noteBatchSize } from '../entities/portions.js';
import { LOAD_DATA_JOB } from '../workflow-contract/names.js';
import { assessmentIdOf } from './assessment-of-job.js';

/** Gives the workflow the inputs that were fixed at creation, with the current facts and earlier awards. */
export const loadDataWorker: WorkflowWorker = {
  jobType: LOAD_DATA_JOB,
  variableNames: ['assessmentId'],
  async handle(tx, jobs) {
    noteBatchSize(tx, jobs.length);
    const ids = jobs.map(assessmentIdOf);
    // No lock is needed, since wrap-up checks that the earlier awards have not changed.
    const [runs, years] = await Promise.all([readRunnable(tx, ids), foreseeYears(tx, ids)]);
    return jobs.map((job): JobOutcome => {
      const run = runs.get(assessmentIdOf(job));
      // A student's answers go to the instance that owns the assessment, and to no other.
      if (run?.key !== job.instanceKey || run.policyProcessId === null)
        return { kind: 'cancel-instance' };
      const { applicationId, policyProcessId } = run;
      const facts = asOne(run.facts);
      const earlierAwards = years.get(applicationId)?.awardsAheadOf(applicationId) ?? [];
      const variables = { ...policyVariables(run, { facts, earlierAwards }), policyProcessId };
      return { kind: 'complete', variables };
    });
  },
};
