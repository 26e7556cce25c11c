import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { mintToken } from '../../../src/auth/local-tokens.js';
import { readSettings } from '../../../src/settings/settings.js';
import { eventually } from '../../support/eventually.js';
import { TraceDocument } from '../../support/operations.generated.js';
import { createDatabase, temporaryDirectory } from '../../support/postgres.js';
import { runCommand, spawnNode } from '../../support/process.js';
import { callersOf, SECRET, TEST_SETTINGS } from '../../support/system.js';
import { camundaAt, useBroker } from './broker.js';
import { serveHttp, startProxy } from './proxy.js';

// The SDK reads its variables when it is loaded, so each node here is a process of its own.
const broker = useBroker();

async function spawnSystem(environment: Record<string, string>) {
  const home = temporaryDirectory();
  const node = await spawnNode({
    DATABASE_URL: await createDatabase(),
    HOME: home,
    LOG_LEVEL: 'debug',
    ...environment,
  });
  const callers = await callersOf(node.url);
  /** Takes an application to its award over gRPC, and reads its workflow over REST. */
  async function expectBothProtocolsToWork({ id, currentAssessment }) {
    expect((await callers.finished(id)).assessments).toMatchObject([
      { status: 'COMPLETED', problem: null },
    ]);
    // A slow search gives null.
    await eventually(async () => {
      const variables = { id: currentAssessment.id };
      return (await callers.ministry.request(TraceDocument, variables)).assessment.workflow;
    });
  }
  return { ...callers, node, home, expectBothProtocolsToWork };
}

function makeCertificate() {
  const [keyFile, file] = ['key.pem', 'certificate.pem'].map((name) =>
    join(temporaryDirectory(), name),
  );
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost';
  const outputs = ['-addext', 'subjectAltName=DNS:localhost', '-keyout', keyFile, '-out', file];
  execFileSync('openssl', [...request.split(' '), ...outputs], { stdio: 'pipe' });
  return { file, key: readFileSync(keyFile), cert: readFileSync(file) };
}

const authorizationsAt = ({ calls }) => [...new Set(calls.map((call) => call.authorization))];

test('a token endpoint that fails and recovers loses nothing, and its secret is never logged or stored', async () => {
  const token = await mintToken(SECRET, {
    subject: 'node',
    roles: [],
    locations: [],
    expiresInSeconds: 3600,
  });
  const asked: string[] = [];
  let isUp = false;
  const CAMUNDA_OAUTH_URL = await serveHttp(async (request, response) => {
    asked.push(await text(request));
    if (isUp) response.end(JSON.stringify({ access_token: token, expires_in: 3600 }));
    else response.writeHead(500).end('{}');
  });
  const proxy = await startProxy(broker);
  const system = await spawnSystem({
    ...proxy.settings,
    CAMUNDA_OAUTH_URL,
    ZEEBE_CLIENT_ID: 'aid',
    ZEEBE_CLIENT_SECRET: 'hush-hush',
  });
  const application = await system.submit();
  await system.node.printed(/start-application-assessment.*Error requesting token/);
  expect(proxy.calls).toEqual([]);

  isUp = true;

  await system.expectBothProtocolsToWork(application);
  expect(asked[0]).toContain('client_secret=hush-hush');
  expect(authorizationsAt(proxy)).toEqual([`Bearer ${token}`]);
  expect(await broker.instances()).toHaveLength(1);
  const { stdout, stderr } = await system.node.stop();
  expect([stdout.includes('hush-hush'), stdout.includes(token), stderr]).toEqual([
    false,
    false,
    '',
  ]);
  expect(readdirSync(system.home)).toEqual([]);
});

test('TLS with a private authority and basic authentication work on both protocols', async () => {
  const certificate = makeCertificate();
  const proxy = await startProxy(broker, certificate);

  const system = await spawnSystem({
    ...proxy.settings,
    CAMUNDA_CUSTOM_ROOT_CERT_PATH: certificate.file,
    CAMUNDA_AUTH_STRATEGY: 'BASIC',
    CAMUNDA_BASIC_AUTH_USERNAME: 'aid',
    CAMUNDA_BASIC_AUTH_PASSWORD: 'hush-hush',
  });

  await system.expectBothProtocolsToWork(await system.submit());
  expect(authorizationsAt(proxy)).toEqual([`Basic ${btoa('aid:hush-hush')}`]);
});

test('nothing is sent to a broker whose certificate is not trusted', async () => {
  const proxy = await startProxy(broker, makeCertificate());

  const { node } = await spawnSystem(proxy.settings);

  await eventually(() => /self.signed certificate/.test(node.output.stdout));
  expect(proxy.calls).toEqual([]);
});

test('sign-in settings that cannot work stop the start with one line', async () => {
  const environment = { ...TEST_SETTINGS, ...camundaAt(broker), CAMUNDA_AUTH_STRATEGY: 'OAUTH' };

  const { code, stderr } = await runCommand(['serve'], {
    ...environment,
    DATABASE_URL: await createDatabase(),
  });

  expect(code).not.toBe(0);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('CAMUNDA_OAUTH_URL')]);
});

test('the addresses are read as people copy them, and one with no scheme is refused', () => {
  const read = (grpcAddress: string, restAddress: string) =>
    readSettings(camundaAt({ grpcAddress, restAddress }));

  expect(read('grpcs://127.0.0.1:443/', 'https://127.0.0.1/cluster/v2/')).toMatchObject({
    zeebeGrpcAddress: 'grpcs://127.0.0.1:443',
    zeebeRestAddress: 'https://127.0.0.1/cluster',
  });
  expect(() => read('127.0.0.1:26500', 'http://127.0.0.1:8080')).toThrow(
    'ZEEBE_GRPC_ADDRESS must be grpc://',
  );
});
