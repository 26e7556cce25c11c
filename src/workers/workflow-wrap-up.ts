import { completeAssessments, type PolicyOutcome } from '../assessments/complete-assessments.js';
import type { WorkflowJob, WorkflowWorker } from '../engine/engine.js';
import type { LoadedInputs } from '../entities/student-assessment.js';
import type { JobQueue } from '../jobs/job-queue.js';
import { isJsonObject } from '../json.js';
import { WRAP_UP_JOB } from '../workflow-names.js';
import { assessmentIdOf } from './assessment-of-job.js';

// A NUL or half a surrogate pair, as JSON spells them, unless the backslash is itself escaped.
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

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
      'facts',
      'earlierAwards',
      'result',
      'factsAfter',
    ],
    async handle(tx, jobs) {
      const completed = await completeAssessments(tx, queue, jobs.map(outcomeOf));
      tx.onEnd((committed) => {
        if (committed) completed.forEach(({ ageMs }) => onCompleted(ageMs));
      });
      return jobs.map(() => ({ kind: 'complete', variables: {} }));
    },
  };
}

function outcomeOf(job: WorkflowJob): PolicyOutcome {
  const { result, policyProcessId, facts = {}, earlierAwards = [] } = job.variables;
  const factsAfter = job.variables.factsAfter ?? facts;
  if (!isJsonObject(result) || typeof policyProcessId !== 'string') {
    throw new Error('The policy set no `result` object.');
  }
  if (!isJsonObject(factsAfter))
    throw new Error('The policy set `facts` to something that is not an object.');
  // Anything else could be meant as a refusal, and would be taken for an award.
  if (typeof (result.declineReason ?? '') !== 'string') {
    throw new Error(
      'The policy set `result.declineReason` to something that is neither text nor null.',
    );
  }
  const resultJson = JSON.stringify(result);
  if (UNSTORABLE.test(resultJson)) {
    throw new Error(
      "The policy's result holds a NUL or a broken Unicode character, which cannot be stored.",
    );
  }
  const loaded = { facts, earlierAwards } as LoadedInputs;
  const isEmpty = Object.keys(loaded.facts).length + loaded.earlierAwards.length === 0;
  const outcome = {
    resultJson,
    loadedInputsJson: JSON.stringify(isEmpty ? null : loaded),
    policyProcessId,
    policyVersion: job.calledVersion ?? null,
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
