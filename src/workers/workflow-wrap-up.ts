import { completeAssessments, type PolicyOutcome } from '../assessments/complete-assessments.js';
import { lockYearsOf } from '../assessments/yearly-limits/lock-years.js';
import type { WorkflowJob, WorkflowWorker } from '../engine/engine.js';
import type { LoadedInputs } from '../entities/student-assessment.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { isJsonObject, type JsonObject } from '../json.js';
import { checkEnding } from '../policies/policy-ending.js';
import { releasesOfRuns, type RunOfYear } from '../policies/releases.js';
import { WRAP_UP_JOB } from '../workflow-names.js';
import { assessmentIdOf } from './assessment-of-job.js';

/** Saves what each policy ended with. */
export function wrapUpWorker(
  queue: JobQueue,
  onCompleted: (latencyMs: number) => void,
): WorkflowWorker {
  return {
    jobType: WRAP_UP_JOB,
    variableNames: [
      'assessmentId',
      'policyProcessId',
      'offering',
      'facts',
      'earlierAwards',
      'result',
      'factsAfter',
    ],
    async handle(tx, jobs) {
      const [years, releases] = await Promise.all([
        lockYearsOf(tx, 'assessments', jobs.map(assessmentIdOf)),
        releasesOfRuns(tx, jobs.map(runOf)),
      ]);
      const outcomes = jobs.map((job, index) => outcomeOf(job, releases[index] ?? null));
      const completed = await completeAssessments(tx, queue, years, outcomes);
      tx.onEnd((committed) => {
        if (committed) completed.forEach(({ ageMs }) => onCompleted(ageMs));
      });
      return jobs.map(() => ({ kind: 'complete', variables: {} }));
    },
  };
}

function runOf({ variables: { offering }, journal }: WorkflowJob): RunOfYear {
  const programYear =
    isJsonObject(offering) && typeof offering.programYear === 'string' ? offering.programYear : '';
  return {
    programYear,
    resourceIds: journal?.models.map(([, , , resourceId]) => resourceId) ?? [],
  };
}

function outcomeOf(job: WorkflowJob, policyVersion: number | null): PolicyOutcome {
  const { policyProcessId, facts = {}, earlierAwards = [] } = job.variables;
  const factsAfter = (job.variables.factsAfter ?? facts) as JsonObject;
  const { result, resultJson } = checkEnding(job.variables.result, factsAfter);
  if (typeof policyProcessId !== 'string')
    throw new Error('The workflow has lost `policyProcessId`.');
  const loaded = { facts, earlierAwards } as LoadedInputs;
  const isEmpty = Object.keys(loaded.facts).length + loaded.earlierAwards.length === 0;
  const outcome = {
    resultJson,
    loadedInputsJson: JSON.stringify(isEmpty ? null : loaded),
    journalJson: JSON.stringify(job.journal ?? null),
    policyProcessId,
    policyVersion,
  };
  return {
    id: assessmentIdOf(job),
    instanceKey: job.instanceKey,
    outcome,
    result,
    loaded,
    factsAfter,
  };
}
