import type { Resource } from '../../src/models/bpmn/protocol.js';
import type { EmbeddedEngine } from '../../src/engine/embedded/embedded-engine.js';
import { eventually } from '../support/eventually.js';
import { assign, catchEvent, message, straight, type Part } from '../support/models.js';
import { DeployDocument, PublishMessageDocument } from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';

export const setResult = (expression: string, id = 'set-result') =>
  assign(id, { result: expression });

/** Waits for the message of this name whose key is the application's answer `key`. */
export const receive = (name: string) => catchEvent(name, message(name, '=data.key'));

export const policy = (...steps: Part[]) => straight('policy', ...steps);

/** A system, with the steps that tests of policies take. */
export async function startPolicies(environment = {}) {
  const system = await startSystem(environment);
  const { ministry, sql } = system;

  async function deploy(...resources: Resource[]) {
    return (await ministry.request(DeployDocument, { resources })).deployWorkflows.processes;
  }

  /** Makes the first file's process a year's policy, and returns how to apply in that year. */
  async function adopt(...resources: Resource[]) {
    const offeringId = await system.offeringUnder(...resources);
    let students = 0;
    return async (data = {}) => {
      const student = await system.as('student', { subject: `${offeringId}-${students++}` });
      return (await system.submit({ offeringId, data }, student)).id;
    };
  }

  const publish = (
    name: string,
    correlationKey: string,
    variables = {},
    more = {},
    by = ministry,
  ) => by.request(PublishMessageDocument, { input: { name, correlationKey, variables, ...more } });

  const count = async (rows: string) =>
    Number((await sql(`select count(*) from ${rows}`))[0].count);

  /** The engine's own tables send no events, so this asks until they hold so many rows. */
  async function untilCount(rows: string, wanted: number) {
    await eventually(async () => (await count(rows)) === wanted);
  }

  return {
    ...system,
    deploy,
    adopt,
    publish,
    count,
    untilCount,
    runtime: (system.node.engine as EmbeddedEngine).runtime,
    untilSubscribed: (wanted = 1) => untilCount('aq.message_subscriptions', wanted),
    outcomeOf: async (id: string) => (await system.finished(id)).assessments.at(-1)!,
    stuck: async (id: string) =>
      (await system.waitFor(id, ({ assessments }) => assessments[0].problem)).assessments[0],
  };
}
