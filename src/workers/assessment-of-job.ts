import type { WorkflowJob } from '../engine/engine.js';

/** Returns 0, which no assessment has, if someone started the process by hand without a valid id. */
export function assessmentIdOf({ variables }: WorkflowJob): number {
  const id = Number(variables.assessmentId);
  return Number.isSafeInteger(id) ? id : 0;
}
