import { spawn } from 'node:child_process';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { numberOf } from '../../dist/entities/application-number.js';
import { mintToken } from '../../dist/auth/local-tokens.js';
import { end } from './processes.js';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
export const SECRET = 'a secret for the benchmark, and for nothing else';
export const SUBMIT = `mutation ($input: ApplicationInput!) {
  submitApplication(input: $input) { id number status }
}`;

/** They follow offering 1, which holds the seeded applications. */
export const SPARE_OFFERINGS = 20_000;

const agent = new Agent({ keepAlive: true });

export function post(url, headers, body) {
  return new Promise((resolve, reject) => {
    const options = {
      method: 'POST',
      agent,
      headers: { 'content-type': 'application/json', ...headers },
    };
    request(url, options, (response) =>
      resolve(response.statusCode === 204 ? void response.resume() : json(response)),
    )
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

export function answersOf(index) {
  return { incomeCents: 500_000 + 1_000 * (index % 5_000), dependants: index % 3 };
}

let inputCount = 0;

/** A student may apply for an offering only once, so each input names the next spare one. */
export function applicationInput(index) {
  return { offeringId: String(2 + (inputCount++ % SPARE_OFFERINGS)), data: answersOf(index) };
}

async function callerOf(url, role, subject, profile) {
  const identity = { subject, roles: [role], locations: ['ABCD'], expiresInSeconds: 7200 };
  const authorization = `Bearer ${await mintToken(SECRET, { ...identity, ...profile })}`;
  return {
    authorization,
    async ask(query, variables) {
      const { data, errors } = await post(
        `${url}/graphql`,
        { authorization },
        { query, variables },
      );
      if (errors) throw new Error(`${errors[0].message} in ${query}`);
      return Object.values(data)[0];
    },
    openSocket: () =>
      createClient({
        url: `${url.replace('http', 'ws')}/graphql`,
        webSocketImpl: WebSocket,
        connectionParams: { authorization },
        retryAttempts: 0,
      }),
  };
}

/** `assessment-queue serve`, as shipped, but for the rate limit: one caller sends all the load. */
export async function startProduct(database, settings = {}) {
  const env = {
    ...process.env,
    DATABASE_URL: database.url,
    AUTH_SECRET: SECRET,
    DATA_KEY: SECRET,
    EXAMPLE_YEAR: 'true',
    PORT: '0',
    RATE_LIMIT: '0',
    UNREADY_SECONDS: '0',
    ...settings,
  };
  const child = spawn(process.execPath, [MAIN, 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => child.kill());
  const printed = new Map();
  const url = await new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error('The service did not start.')));
    createInterface(child.stdout).on('line', (line) => {
      // Once it has started it logs every operation, and reading those must not load the machine.
      if (line.startsWith('{"level":"info"')) return;
      if (/"level":"(warn|error|fatal)"/.test(line)) console.error(line);
      const [label, value] = line.trim().split(/ {2,}/);
      printed.set(label, value);
      if (label === 'Metrics') resolve(new URL(value).origin);
    });
  });
  const ministry = await callerOf(url, 'ministry', 'ministry');
  return {
    url,
    /** The addresses that it printed, by label. */
    printed,
    pid: child.pid,
    ministry,
    as: (role, subject = role, profile = {}) => callerOf(url, role, subject, profile),
    stop: () => end(child),
    async reassess(rounds) {
      for (const ids of rounds) {
        await ministry.ask(
          'mutation ($numbers: [String!]!) { reassessApplications(numbers: $numbers, note: "Benchmark") { id } }',
          { numbers: ids.map(numberOf) },
        );
      }
    },
  };
}

/** The idle figures go through students who each apply this often, since real ones have few applications. */
export const APPLICATIONS_EACH = 10;

/** A student who submits over HTTP and hears of the completion on a subscription. */
export async function watchfulStudent(product, subject = 'watchful') {
  const student = await product.as('student', subject);
  const after = await student.ask('{ feedCursor }');
  const socket = student.openSocket();
  const query = `subscription ($after: String) {
    assessmentStatusChanged(after: $after) { cursor event { applicationId to } }
  }`;
  const updates = socket.iterate({ query, variables: { after } });
  // Messages on one socket are taken in order, so the subscription is open once this is answered.
  await socket.iterate({ query: '{ feedCursor }' }).next();
  return {
    async submitAndWait(index, input = applicationInput(index)) {
      const { id } = await student.ask(SUBMIT, { input });
      for (;;) {
        const { event } = (await updates.next()).value.data.assessmentStatusChanged;
        if (event.applicationId === id && event.to === 'COMPLETED') return;
      }
    },
    close: () => socket.dispose(),
  };
}
