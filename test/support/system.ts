import pg from 'pg';
import type { Role } from '../../src/auth/caller.js';
import { mintToken } from '../../src/auth/local-tokens.js';
import { startService } from '../../src/service/service.js';
import type { Resource } from '../../src/models/bpmn/protocol.js';
import { createLog } from '../../src/logging/log.js';
import { readSettings } from '../../src/settings/settings.js';
import { afterTest } from './after-test.js';
import { TestClient } from './client.js';
import { day } from './days.js';
import {
  AcceptDocument,
  ApplicationChangedDocument,
  ApplicationDocument,
  type ApplicationInput,
  type ApplicationStateFragment,
  ConfirmDocument,
  CreateOfferingDocument,
  DeployDocument,
  FeedCursorDocument,
  type OfferingInput,
  SetPolicyDocument,
  StatusChangedDocument,
  SubmitDocument,
} from './operations.generated.js';
import { createDatabase, DATA_KEY } from './postgres.js';

export const SECRET = 'a secret for tests, and for nothing else';
const NEVER = '0 0 0 1 1 * 2999';

/** Schedulers run on wake-ups and when a test ticks them, and a failed job is tried again at once. */
export const TEST_SETTINGS = {
  PORT: '0',
  AUTH_SECRET: SECRET,
  DATA_KEY,
  EXAMPLE_YEAR: 'true',
  RATE_LIMIT: '0',
  LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
  EXECUTION_SCHEDULE: NEVER,
  RETRY_SCHEDULE: NEVER,
  BACK_OFF_SECONDS: '0',
  UNREADY_SECONDS: '0',
  DRAIN_SECONDS: '2',
};

export const OFFERING = {
  name: 'Welding, autumn',
  locationCode: 'ABCD',
  programYear: 'example',
  studyStartDate: day('09-08'),
  studyEndDate: day('12-18'),
  tuitionCents: 320_000,
};

type Environment = Record<string, string>;

interface Identity {
  subject?: string;
  locations?: string[];
  expiresInSeconds?: number;
  name?: string;
  email?: string;
}

export async function clientOf(url: string, role: Role, identity: Identity = {}) {
  const { subject = `${role}-1`, expiresInSeconds = 3600 } = identity;
  const { locations = role === 'institution' ? ['ABCD'] : [] } = identity;
  const token = await mintToken(SECRET, {
    ...identity,
    subject,
    roles: [role],
    locations,
    expiresInSeconds,
  });
  const client = new TestClient(url, token);
  afterTest(() => client.close());
  return client;
}

/** A node in this process. */
export async function startNode(environment: Environment) {
  const settings = readSettings({ ...TEST_SETTINGS, ...environment });
  const service = await startService(settings, createLog(settings.logLevel));
  afterTest(() => service.stop());
  return service;
}

/** A connection of the test's own, to look behind the API or to hold a lock. */
export async function connect(databaseUrl: string) {
  const client = new pg.Client(databaseUrl);
  client.on('error', () => undefined);
  await client.connect();
  afterTest(() => client.end());
  return client;
}

function isFinished({ assessments }: ApplicationStateFragment) {
  return assessments.every(({ status }) => status === 'COMPLETED' || status === 'CANCELLED');
}

/** A caller of each role on the node at `url`, an offering, and the steps that most tests take. */
export async function callersOf(url: string) {
  const [student, school, ministry] = await Promise.all([
    clientOf(url, 'student'),
    clientOf(url, 'institution'),
    clientOf(url, 'ministry'),
  ]);

  let studentCount = 0;
  /** One who has not applied for anything. */
  const newStudent = () => clientOf(url, 'student', { subject: `classmate-${++studentCount}` });

  async function createOffering(terms: Partial<OfferingInput> = {}) {
    const input = { ...OFFERING, ...terms };
    return (await ministry.request(CreateOfferingDocument, { input })).createOffering.id;
  }
  const offeringId = await createOffering();

  /** Deploys the files, and returns an offering in a year whose policy is their first process. */
  async function offeringUnder(...resources: Resource[]) {
    const { processes } = (await ministry.request(DeployDocument, { resources })).deployWorkflows;
    const [{ id: processId }] = processes;
    await ministry.request(SetPolicyDocument, { programYear: processId, processId });
    return createOffering({ programYear: processId });
  }

  /** An offering under the example's process with no schema, where a bad answer is an incident. */
  async function uncheckedOffering() {
    const programYear = 'unchecked';
    await ministry.request(SetPolicyDocument, { programYear, processId: 'example-assessment' });
    return createOffering({ programYear });
  }

  /** A submission whose assessment will fail for want of an income. */
  const withoutIncome = async () => ({ offeringId: await uncheckedOffering(), data: {} });

  const applicants = new Set<TestClient>();
  /** Nobody may apply twice for one offering, so a student's later applications each get a new one. */
  async function nextOfferingFor(applicant: TestClient) {
    if (applicants.has(applicant)) return createOffering();
    applicants.add(applicant);
    return offeringId;
  }

  async function submit(given: Partial<ApplicationInput> = {}, by = student) {
    const input = {
      data: { incomeCents: 1_200_000 },
      ...given,
      offeringId: given.offeringId ?? (await nextOfferingFor(by)),
    };
    return (await by.request(SubmitDocument, { input })).submitApplication;
  }

  /** As the ministry sees it. */
  async function read(id: string) {
    return (await ministry.request(ApplicationDocument, { id })).application!;
  }

  /** Reads the application again after each of its events, until it meets the condition. */
  async function waitFor(
    id: string,
    condition: (application: ApplicationStateFragment) => unknown,
  ) {
    const { feedCursor: after } = await ministry.request(FeedCursorDocument);
    const feeds = [StatusChangedDocument, ApplicationChangedDocument].map((document) =>
      ministry.subscribe(document, { applicationId: id, after }),
    );
    const nextOf = (index: number) => feeds[index].next().then(() => index);
    const pending = feeds.map((_, index) => nextOf(index));
    try {
      for (;;) {
        const application = await read(id);
        if (condition(application)) return application;
        const index = await Promise.race(pending);
        pending[index] = nextOf(index);
      }
    } finally {
      for (const event of pending) event.catch(() => undefined);
      for (const feed of feeds) void feed.close();
    }
  }

  const finished = (id: string) => waitFor(id, isFinished);

  /** Takes a new application all the way to COMPLETED. */
  async function enrol(given = {}, by = student) {
    const { id } = await submit(given, by);
    await finished(id);
    await by.request(AcceptDocument, { id });
    await school.request(ConfirmDocument, { id });
    return read(id);
  }

  const steps = { createOffering, offeringUnder, submit, read, waitFor, finished, enrol };
  return {
    student,
    school,
    ministry,
    offeringId,
    newStudent,
    uncheckedOffering,
    withoutIncome,
    ...steps,
  };
}

// In most tests one student, with no SIN, takes up many awards for the same dates.
const ACCEPT_ANYTHING = `
  alter table aq.policies alter requires_sin set default false, alter allows_overlap set default true;
  update aq.policies set requires_sin = false, allows_overlap = true`;

/** A new database with one node on it. Everything stops after the test. */
export async function startSystem(
  environment: Environment = {},
  { checksAcceptance = false } = {},
) {
  const databaseUrl = environment.DATABASE_URL ?? (await createDatabase({ isMigrated: true }));
  const node = await startNode({ ...environment, DATABASE_URL: databaseUrl });
  const connection = await connect(databaseUrl);
  if (!checksAcceptance) await connection.query(ACCEPT_ANYTHING);
  const engineSettings = Object.fromEntries(
    Object.entries(environment).filter(([name]) => /^(ENGINE$|ZEEBE_|CAMUNDA_)/.test(name)),
  );
  return {
    ...(await callersOf(node.url)),
    databaseUrl,
    node,
    sql: async (text: string, values?: unknown[]) => (await connection.query(text, values)).rows,
    as: (role: Role, identity?: Identity, on = node) => clientOf(on.url, role, identity),
    /** Another node on the same database and engine. */
    addNode: (more: Environment = {}) =>
      startNode({ ...engineSettings, ...more, DATABASE_URL: databaseUrl }),
  };
}
