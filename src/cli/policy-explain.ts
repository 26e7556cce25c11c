import type { StepRecord } from '../models/bpmn/records.js';
import { stepsIn, type StepTaken } from '../models/runs/steps-taken.js';
import type { JsonObject } from '../values/json.js';
import { show } from './policy-expectations.js';

/** The path that a case took, with the rules that matched and the values that each step wrote. */
export function explainRun(records: StepRecord[]): string[] {
  return [
    'It ran:',
    ...stepsIn(records)
      .flatMap(linesOf)
      .map((line) => `  ${line}`),
  ];
}

function linesOf({ processId, elementId, loop, inputs, decisions, wrote }: StepTaken): string[] {
  const valuesIn = (verb: string, variables: JsonObject | null): string[] =>
    Object.entries(variables ?? {}).map(([name, value]) => `  ${verb} ${name} = ${show(value)}`);
  return [
    `${processId}: ${elementId}${loop.map((index) => `[${index}]`).join('')}`,
    ...valuesIn('given', inputs),
    ...decisions.map(({ id, inputs: columns = [], ruleIds, output }) => {
      const given = columns.map(({ label, value }) => `${label} = ${show(value)}`).join(', ');
      return `  decision ${id}(${given}) matched ${ruleIds.join(', ') || 'no rule'} and gave ${show(output)}`;
    }),
    ...valuesIn('wrote', wrote),
  ];
}
