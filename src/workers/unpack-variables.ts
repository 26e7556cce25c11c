import type { JobOutcome, WorkflowWorker } from '../engine/engine.js';
import { isJsonObject } from '../values/json.js';
import { UNPACK_JOB, UNPACK_NEEDS_CONTEXT } from '../workflow-contract/names.js';

/**
 * Sets a variable for each entry of a context. On Camunda, only completing a job can set variables
 * that the model does not name.
 */
export const unpackWorker: WorkflowWorker = {
  jobType: UNPACK_JOB,
  isForPolicies: true,
  variableNames: ['assessmentId', 'variables'],
  handle: (_tx, jobs) =>
    Promise.resolve(
      jobs.map(({ variables: { variables } }): JobOutcome => {
        if (!isJsonObject(variables)) throw new Error(UNPACK_NEEDS_CONTEXT);
        return { kind: 'complete', variables };
      }),
    ),
};
