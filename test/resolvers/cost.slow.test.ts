import { once } from 'node:events';
import { type AddressInfo, createConnection, createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import pg from 'pg';
import { LIMITS } from '../../src/input/limits.js';
import { afterTest } from '../support/after-test.js';
import { FeedCursorDocument } from '../support/operations.generated.js';
import { refusal, startWithSteps } from '../support/steps.js';
import { clientOf, startNode } from '../support/system.js';

/** Stands before PostgreSQL, and counts the Query and Execute messages that pass. */
async function countStatements(databaseUrl: string) {
  const { host, port, user, database } = new pg.Client(databaseUrl);
  const counter = { statements: 0, url: '' };
  const proxy = createServer((client) => {
    const server = createConnection(`${host}/.s.PGSQL.${port}`);
    client.pipe(server).pipe(client);
    client.on('error', () => server.destroy());
    server.on('error', () => client.destroy());
    let unread = Buffer.alloc(0);
    // Only the first message has no type before its length.
    let typeBytes = 0;
    client.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      while (unread.length >= 5 && unread.length >= typeBytes + unread.readInt32BE(typeBytes)) {
        if (/[QE]/.test(unread.toString('latin1', 0, typeBytes))) counter.statements++;
        unread = unread.subarray(typeBytes + unread.readInt32BE(typeBytes));
        typeBytes = 1;
      }
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => proxy.close());
  counter.url = `postgresql://${user}@127.0.0.1:${(proxy.address() as AddressInfo).port}/${database}`;
  return counter;
}

const ASSESSMENT =
  'id data history { to } waiting { reason } workflow { since } application { id }';
const APPLICATION = `data award facts declineReason actions problem { since } history { kind }
  offering { name answersSchema closedReason isCorrectable }
  currentAssessment { id } currentProcessingAssessment { id } assessments { ${ASSESSMENT} }
  appeals { data assessment { id } } standings { application { id } }`;

test('the statements for a nested page do not grow with its rows', async () => {
  const system = await startWithSteps();
  const ROWS = 40;
  const fill = async () => {
    const offeringId = await system.createOffering();
    const { id, number } = await system.enrol({ offeringId });
    await system.approve((await system.appeal(id, { incomeCents: 1 })).id);
    await system.report(id, 'DID_NOT_COMPLETE');
    await system.batchFinished((await system.reassessMany([number])).id);
    await system.requestChange(offeringId);
    await system.finished(id);
  };
  const { feedCursor } = await system.ministry.request(FeedCursorDocument);
  await Promise.all(Array.from({ length: ROWS }, fill));
  const counter = await countStatements(system.databaseUrl);
  const { url } = await startNode({
    DATABASE_URL: counter.url,
    ROLES: 'api',
    LEASE_SECONDS: '600',
  });
  const [ministry, student] = [await clientOf(url, 'ministry'), await clientOf(url, 'student')];

  /** A new connection's own statements are left out, by taking the least of a few runs. */
  async function statementsOf(run: () => Promise<unknown>) {
    const counts: number[] = [];
    while (counts.length < 3) {
      counter.statements = 0;
      await run();
      counts.push(counter.statements);
    }
    return Math.min(...counts);
  }

  /** One statement a row would add twenty. */
  async function expectFew(what: string, run: (rows: number) => Promise<unknown>) {
    const half = await statementsOf(() => run(ROWS / 2));
    const added = (await statementsOf(() => run(ROWS))) - half;
    expect([what, half > 0 && added < ROWS / 4 ? 'few' : added]).toEqual([what, 'few']);
  }

  for (const [client, list, fields] of [
    [ministry, 'applications', APPLICATION],
    [student, 'assessments', ASSESSMENT],
    [student, 'assessments', 'explanation { summary changes { sinceSequence } }'],
    [ministry, 'auditEntries', 'application { number }'],
    [ministry, 'appeals', 'data actions application { award } assessment { result }'],
    [ministry, 'batches', 'items(first: 5) { nodes { outcome assessment { status } } }'],
    [ministry, 'offeringChanges', 'fates { cancel } offering { name }'],
    [student, 'notifications', 'application { actions } assessment { history { to } }'],
  ] as const) {
    await expectFew(list, async (rows) => {
      const data = await client.request(`{ ${list}(first: ${rows}) { nodes { ${fields} } } }`);
      expect(data[list].nodes).toHaveLength(rows);
    });
  }
  const catchingUp = await statementsOf(async () => {
    const events = ministry.subscribe(`subscription {
      applicationChanged(after: "${feedCursor}") { application { award currentAssessment { id } offering { id } } }
    }`);
    for (let count = 0; count < 2 * ROWS; count++) await events.next();
    await events.close();
  });
  expect(catchingUp).toBeLessThan(ROWS * 0.75);
});

test('a response is stopped at its size limit, though its estimated cost is low', async () => {
  const { student, submit, edit } = await startWithSteps({ ROLES: 'api' });
  const data = { incomeCents: 1, essay: 'x'.repeat(LIMITS.answersBytes - 100) };
  const { id } = await submit({ data });
  for (let count = 0; count < 9; count++) await edit(id, data);
  const copies = (count: number, field: string) =>
    Array.from({ length: count }, (_, index) => `copy${index}: ${field}`).join(' ');
  const ask = (fields: string) => `{ application(id: ${id}) { assessments { ${fields} } } }`;

  const { errors } = await student.send(ask(copies(100, 'data')));

  expect(errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED' } }]);
  await expect(student.request(ask(copies(100, 'data')))).rejects.toMatchObject(
    refusal('LIMIT_EXCEEDED', 'response is larger'),
  );
  expect((await student.request(ask('data'))).application.assessments).toHaveLength(10);
});

test('each event of a subscription has the whole size limit to itself', async () => {
  const { student, submit } = await startWithSteps({ ROLES: 'api' });
  const { feedCursor } = await student.request(FeedCursorDocument);
  const copies = Array.from({ length: 100 }, (_, index) => `copy${index}: data`).join(' ');
  const events = student.subscribe(
    `subscription { applicationChanged(after: "${feedCursor}") { application { id ${copies} } } }`,
  );

  for (let count = 0; count < 10; count++) {
    const { id } = await submit();
    expect((await events.next()).applicationChanged.application.id).toBe(id);
  }
});
