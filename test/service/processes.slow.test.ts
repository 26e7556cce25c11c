import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { afterTest } from '../support/after-test.js';
import { TestClient } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { ApplicationDocument, ReassessDocument } from '../support/operations.generated.js';
import { createDatabase, temporaryDirectory } from '../support/postgres.js';
import { runCommand, spawnCommand, spawnNode } from '../support/process.js';
import { firstIs, FULL_RUN, movesOf, without } from '../support/stages.js';
import { callersOf, connect, TEST_SETTINGS } from '../support/system.js';

async function expectRefusal(environment: Record<string, string>, cause: RegExp) {
  const { code, stdout, stderr } = await runCommand(['serve'], {
    ...TEST_SETTINGS,
    ...environment,
  });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)]);
}

test('with no settings but a folder: serve, demo, token, a second start, and Ctrl-C', async () => {
  const environment = { DATA_DIR: temporaryDirectory(), PORT: '0' };
  const server = spawnCommand(['serve'], environment);
  const [, url] = await server.printed(/GraphQL +(http:\S+)\/graphql/);

  const demo = await runCommand(['demo', '--url', url], environment);
  expect(demo).toMatchObject({ code: 0, stderr: '' });
  expect(demo.stdout.match(/-> (COMPLETED|CANCELLED)$/gm)).toHaveLength(13);
  expect(demo.stdout.match(/a grant of \$[\d,.]+ and a loan/g)).toHaveLength(3);
  expect(demo.stdout).toContain('no award (CANCELLED)');

  const token = (await runCommand(['token', 'ministry'], environment)).stdout.trim();
  const seen = await new TestClient(url, token).request(ApplicationDocument, { id: '1' });
  expect(seen.application?.status).toBe('ASSESSMENT');

  await expectRefusal(environment, /^Another assessment-queue is using/);
  const pidFile = join(environment.DATA_DIR, 'postgres', 'postmaster.pid');
  expect(existsSync(pidFile)).toBe(true);
  expect(await server.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(pidFile)).toBe(false);
});

test('the demo prints transitions while it waits for later ones', async () => {
  const environment = { ...TEST_SETTINGS, DATABASE_URL: await createDatabase() };
  const { url } = await spawnNode({ ...environment, ...without(WRAP_UP_JOB) });

  const demo = spawnCommand(['demo', '--url', url], environment);

  await demo.printed(/#1 +QUEUED -> IN_PROGRESS/);
  await demo.printed(/CANCELLATION_QUEUED -> CANCELLED/);
  expect(demo.output.stdout).not.toContain('COMPLETED');
  await spawnNode(environment);
  expect((await demo.ended).code).toBe(0);
});

test('after kill -9 the next start finishes everything that was acknowledged, once', async () => {
  const environment = { DATA_DIR: temporaryDirectory(), LEASE_SECONDS: '1' };
  const first = await spawnNode({ ...environment, ...without(WRAP_UP_JOB) });
  const before = await callersOf(first.url);
  const running = await before.submit();
  await before.ministry.request(ReassessDocument, { id: running.id });
  await before.waitFor(running.id, firstIs('IN_PROGRESS'));
  const fresh = await Promise.all(Array.from({ length: 20 }, () => before.submit()));

  await first.stop('SIGKILL');

  const after = await callersOf((await spawnNode(environment)).url);
  expect((await after.finished(running.id)).assessments.map(movesOf)).toEqual([FULL_RUN, FULL_RUN]);
  for (const { id } of fresh) {
    expect((await after.finished(id)).assessments.map(movesOf)).toEqual([FULL_RUN]);
  }
});

test('a taken port gets one clear line', async () => {
  const holder = createServer().listen(0, '127.0.0.1');
  afterTest(() => holder.close());
  await once(holder, 'listening');
  const PORT = String((holder.address() as AddressInfo).port);

  await expectRefusal({ PORT, DATABASE_URL: await createDatabase() }, new RegExp(PORT));
});

test('a bad setting gets one clear line', async () => {
  await expectRefusal({ ROLES: 'api,boss' }, /^ROLES must be one of/);
  await expectRefusal({ JOB_TYPES: 'wrap-up' }, /^JOB_TYPES may list only/);
});

test('an unreachable database gets one clear line, without the password', async () => {
  const socketFolder = encodeURIComponent(temporaryDirectory());
  const DATABASE_URL = `postgresql://aid:hunter2@${socketFolder}/aid`;

  await expectRefusal({ DATABASE_URL }, /^(?!.*hunter2).*DATABASE_URL/);
});

test('logs are JSON lines with ids and no personal data, even when a row is refused', async () => {
  const DATABASE_URL = await createDatabase();
  const node = await spawnNode({ DATABASE_URL, LOG_LEVEL: 'trace' });
  const { submit, waitFor, student } = await callersOf(node.url);
  const personal = { sin: '046454286', data: { incomeCents: 7_654_321, surname: 'Okonkwo' } };
  const connection = await connect(DATABASE_URL);
  // PostgreSQL quotes the whole row in the errors that these cause.
  await connection.query('alter table aq.student_assessments add check (result is null)');
  await waitFor((await submit(personal)).id, ({ problem }) => problem);
  await connection.query('alter table aq.applications add check (answers is null) not valid');
  await expect(submit(personal)).rejects.toMatchObject({
    code: expect.stringContaining('INTERNAL'),
  });

  const { stdout, stderr } = await node.stop();

  const entries = stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(
    expect.objectContaining({
      level: 'warn',
      queue: WRAP_UP_JOB,
      job: expect.any(Number),
      node: expect.any(String),
    }),
  );
  expect(entries).toContainEqual(expect.objectContaining({ level: 'error' }));
  for (const secret of ['046454286', '7654321', 'Okonkwo', 'student-1', student.token]) {
    expect(stdout + stderr).not.toContain(secret);
  }
});

test('after SIGTERM a node is unready and still serves, but Ctrl-C on loopback does not wait', async () => {
  const DATABASE_URL = await createDatabase({ isMigrated: true });
  const start = () => spawnNode({ DATABASE_URL, UNREADY_SECONDS: '3600' });
  const [terminated, interrupted] = await Promise.all([start(), start()]);
  afterTest(() => terminated.signal('SIGKILL'));

  terminated.signal('SIGTERM');

  await eventually(async () => (await fetch(`${terminated.url}/health/ready`)).status === 503);
  const { status, headers } = await fetch(`${terminated.url}/health/live`);
  expect([status, headers.get('connection')]).toEqual([200, 'close']);
  expect(await interrupted.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  const { submit, finished } = await callersOf(terminated.url);
  expect((await finished((await submit()).id)).status).toBe('ASSESSMENT');
});
