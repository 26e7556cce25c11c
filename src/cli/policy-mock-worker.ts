import { z } from 'zod';
import { UsageError } from '../errors/errors.js';
import type { MemoryEngine, MemoryInstance, Message } from '../models/bpmn/memory-engine.js';
import type { JobWait } from '../models/bpmn/protocol.js';
import { visibleVariables } from '../models/bpmn/state.js';
import type { JsonObject } from '../values/json.js';
import { describeIssues, jsonObject } from './policy-cases.js';
import { valueAt } from './policy-expectations.js';

const UNIT_MS = {
  MILLISECONDS: 1,
  SECONDS: 1_000,
  MINUTES: 60_000,
  HOURS: 3_600_000,
  DAYS: 86_400_000,
};

/** Milliseconds, or a duration as the Camunda SDK writes one. */
const timeToLive = z.union([
  z.number(),
  z
    .object({
      type: z.enum(['MILLISECONDS', 'SECONDS', 'MINUTES', 'HOURS', 'DAYS']),
      value: z.number(),
    })
    .transform(({ type, value }) => UNIT_MS[type] * value),
]);

const message = z.object({
  name: z.string(),
  correlationKey: z.union([z.string(), z.number()]).transform(String),
  variables: jsonObject.optional(),
  timeToLive: timeToLive.default(UNIT_MS.HOURS),
});

const answer = z.object({
  result: jsonObject.nullish(),
  messageResult: z.array(message).nullish(),
});

interface MockAnswer {
  /** These are published before the job completes. */
  messages: (Message & { timeToLiveMs: number })[];
  result: JsonObject;
}

/** A job's answer, from the variable that is named after its element. */
export function mockAnswer(elementId: string, variables: JsonObject): MockAnswer {
  const { loopCounter, parentSubprocesses } = variables;
  const name = variableName(elementId);
  let mock = valueAt(variables, [name]);
  if (valueAt(mock, ['isMultiInstance']))
    mock = valueAt(mock, ['instances', Number(loopCounter) - 1]);
  for (const parent of Array.isArray(parentSubprocesses) ? parentSubprocesses : []) {
    const inner = typeof parent === 'string' ? valueAt(mock, [variableName(parent)]) : undefined;
    if (inner === undefined) break;
    mock = inner;
  }
  const parsed = answer.safeParse(mock ?? {});
  if (!parsed.success) throw new UsageError(`the mock "${name}": ${describeIssues(parsed.error)}`);

  return {
    messages: (parsed.data.messageResult ?? []).map(({ timeToLive, ...rest }) => ({
      ...rest,
      timeToLiveMs: timeToLive,
    })),
    result: { ...parsed.data.result, [`${name}_passthrough`]: elementId },
  };
}

export function answerJob(engine: MemoryEngine, instance: MemoryInstance, job: JobWait): void {
  const { messages, result } = mockAnswer(
    job.elementId,
    visibleVariables(instance.state, job.scopeId),
  );
  for (const message of messages) engine.publish(message);
  // One of those messages may have interrupted the task.
  if (!instance.waits('job').some(({ id }) => id === job.id)) return;
  engine.apply(instance, { kind: 'complete-job', waitId: job.id, variables: result });
}

function variableName(elementId: string): string {
  return elementId.replaceAll('-', '_');
}
