import type { WorkflowJob } from '../engine/engine.js';

/** Zero, which no assessment has, if someone started the process by hand without a proper id. */
export function assessmentIdOf({ variables }: WorkflowJob): number {
  const id = Number(variables.assessmentId);
  return Number.isSafeInteger(id) ? id : 0;
}
