import { JOB_TYPES } from '../../src/workflow-contract/names.js';
import type { TestClient } from './client.js';
import { eventually } from './eventually.js';
import {
  type ApplicationStateFragment,
  type AssessmentStateFragment,
  ReassessDocument,
} from './operations.generated.js';
import { OFFERING, startSystem } from './system.js';

export type System = Awaited<ReturnType<typeof startSystem>> & {
  /** The engine's root instances, oldest first. */
  instances(): Promise<{ status: 'active' | 'completed' | 'cancelled'; hasIncident: boolean }[]>;
  /** How many of its instances wait for a message. */
  waitingForMessage(): Promise<number>;
};

/** Starts a system on one engine or the other. */
export type Starter = (environment?: Record<string, string>) => Promise<System>;

export const startEmbedded: Starter = async (environment) => {
  const system = await startSystem(environment);
  const instances = () =>
    system.sql(
      'select status, has_incident as "hasIncident" from aq.workflow_instances order by id',
    );
  const waitingForMessage = async () =>
    (await system.sql('select from aq.message_subscriptions')).length;
  return { ...system, instances, waitingForMessage };
};

export const API_ONLY = { ROLES: 'api' };
export const FULL_RUN = ['CREATED', 'QUEUED', 'IN_PROGRESS', 'COMPLETED'];

/** Settings for a node on which work stops at these job types. */
export function without(...types: string[]) {
  return { JOB_TYPES: JOB_TYPES.filter((type) => !types.includes(type)).join() };
}

export const statusesOf = ({ assessments }: ApplicationStateFragment) =>
  assessments.map(({ status }) => status);

export const movesOf = ({ history }: AssessmentStateFragment) => history.map(({ to }) => to);

/** A condition for `waitFor`. */
export const firstIs = (status: string) => (application: ApplicationStateFragment) =>
  application.assessments[0].status === status;

/** Submits an application and reassesses it twice. Returns its id. */
export async function submitThree({ submit, ministry }: System, given = {}) {
  const { id } = await submit(given);
  await ministry.request(ReassessDocument, { id });
  await ministry.request(ReassessDocument, { id });
  return id;
}

export function instancesStarted(system: System, count: number) {
  return eventually(async () => (await system.instances()).length >= count);
}

/** Every instance, once none is active. */
export function endedInstances(system: System) {
  return eventually(async () => {
    const instances = await system.instances();
    return instances.every(({ status }) => status !== 'active') && instances;
  });
}

/** Settles once no job of the start or the cancel queue is left. */
export function queuesDrained({ sql }: System) {
  return eventually(
    async () => !(await sql(`select from aq.jobs where kind = 'assessment'`)).length,
  );
}

/** Runs many mutations, 90 to a request, and returns their results. */
export async function mutateMany(client: TestClient, fields: string[]) {
  const requests = [];
  for (let start = 0; start < fields.length; start += 90) {
    const aliased = fields.slice(start, start + 90).map((field, index) => `m${index}: ${field}`);
    requests.push(client.request(`mutation { ${aliased.join(' ')} }`));
  }
  return (await Promise.all(requests)).flatMap(Object.values);
}

/** One student applies for this many new offerings. */
export async function submitMany(
  { student, ministry }: System,
  count: number,
  incomeCents = 1,
  programYear = 'example',
) {
  const terms = Object.entries({ ...OFFERING, programYear }).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  const create = `createOffering(input: { ${terms.join()} }) { id }`;
  const offerings = await mutateMany(ministry, Array(count).fill(create));
  const inputs = offerings.map(
    ({ id }) => `{ offeringId: ${id}, data: { incomeCents: ${incomeCents} } }`,
  );
  return mutateMany(
    student,
    inputs.map((input) => `submitApplication(input: ${input}) { id number }`),
  );
}
