import type { JsonObject } from '../../values/json.js';
import type { EvaluatedDecision, StepRecord } from '../bpmn/records.js';

/** One visit to an element, with its values. */
export interface StepTaken {
  processId: string;
  elementId: string;
  /** Its index, from 0, in each multi-instance activity around it. */
  loop: number[];
  /** What its input mappings gave it. */
  inputs: JsonObject | null;
  wrote: JsonObject | null;
  decisions: EvaluatedDecision[];
}

/** The elements in the order in which tokens reached them, from records that have values. */
export function stepsIn(records: StepRecord[]): StepTaken[] {
  const steps: StepTaken[] = [];
  const latest = new Map<string, StepTaken>();
  for (const record of records) {
    if (record.kind === 'process' || record.kind === 'flow') continue;
    const { process, id: elementId, loop = [] } = record;
    const place = `${process.id} ${elementId} ${loop.join()}`;
    if (record.kind === 'element') {
      const step = {
        processId: process.id,
        elementId,
        loop,
        inputs: null,
        wrote: null,
        decisions: [],
      };
      steps.push(step);
      latest.set(place, step);
      continue;
    }
    const step = latest.get(place);
    if (step && record.kind === 'decision') step.decisions = record.evaluated;
    else if (step && 'variables' in record)
      step[record.kind] = { ...step[record.kind], ...record.variables };
  }
  return steps;
}
