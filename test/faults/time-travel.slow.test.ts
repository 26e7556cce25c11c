import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { followStatus } from '../../examples/follow-status.js';
import { entities } from '../../src/entities/model.js';
import { Link } from '../../src/database/link.js';
import { Database } from '../../src/database/database.js';
import { openOrm } from '../../src/database/orm.js';
import { createLog } from '../../src/logging/log.js';
import { readChanges } from '../delivery/award-changes-suite.js';
import { startReceiver } from '../delivery/receivers.js';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { assign, straight } from '../support/models.js';
import { FeedCursorDocument, StatusChangedDocument } from '../support/operations.generated.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import {
  createDatabase,
  postgresTool,
  prepareCluster,
  queryOnce,
  startCluster,
  temporaryDirectory,
} from '../support/postgres.js';
import { createRoleWithoutLog } from '../support/refused-log.js';
import { callersOf, clientOf, startNode } from '../support/system.js';

type Node = Awaited<ReturnType<typeof startNode>>;

/** A database, and how to take a backup of it. Taking one returns how to go back to it. */
type Scene = () => Promise<{ url: string; backUp(): Promise<() => Promise<unknown>> }>;

const QUIET = { LOG_LEVEL: 'silent', EXECUTION_SCHEDULE: '* * * * * *' };

const policyPaying = (cents: number) =>
  straight('flat', assign('pay', { result: `={totalCents: ${cents}}` }));

const readinessOf = (node: Node) =>
  fetch(`${node.url}/health/ready`).then(
    ({ status }) => status,
    () => undefined,
  );

async function twoHosts() {
  const [first, second] = [await startCluster(), await prepareCluster()];
  afterTest(() => Promise.all([first.crash(), second.crash()]));
  const url = first.url.replace(/\/postgres$/, `,${new URL(second.url).host}/postgres`);
  return { first, second, url };
}

function lossyFailover({ first, second, url }: Awaited<ReturnType<typeof twoHosts>>) {
  async function backUp() {
    await second.copy(first, { asStandby: true });
    return async () => {
      await first.crash();
      await second.start();
      await queryOnce(second.url, 'select pg_promote()');
    };
  }
  return { url, backUp };
}

async function dumpOf(url: string) {
  const file = join(temporaryDirectory(), 'aq.dump');
  await postgresTool('pg_dump', ['--schema=aq', '--format=custom', `--file=${file}`, url]);
  return async (...options: string[]) => {
    const restore = () => postgresTool('pg_restore', [`--dbname=${url}`, ...options, file]);
    // A restore over tables that are in use may lose a deadlock, and then changes nothing.
    await eventually(() =>
      restore().then(
        () => true,
        (error) => (/deadlock/.test(error.message) ? false : Promise.reject(error)),
      ),
    );
  };
}
const IN_PLACE = ['--clean', '--single-transaction'];

const SCENES: Record<string, Scene> = {
  'a standby that lacks the last commits is promoted': async () => lossyFailover(await twoHosts()),
  async 'such a standby is promoted, and the write-ahead log may not be read'() {
    const hosts = await twoHosts();
    const role = await createRoleWithoutLog(hosts.first.url);
    return lossyFailover({ ...hosts, url: hosts.url.replace('//postgres@', `//${role}@`) });
  },
  async 'a physical backup is started, on the same timeline'() {
    const { first, second, url } = await twoHosts();
    async function backUp() {
      await second.copy(first, { asStandby: false });
      return () => first.crash().then(second.start);
    }
    return { url, backUp };
  },
  async 'a dump is restored into a new database'() {
    const url = await createDatabase({ isMigrated: true });
    const [, cluster, name] = /^(.*)\/(\w+)$/.exec(url)!;
    async function backUp() {
      const restore = await dumpOf(url);
      return async () => {
        await queryOnce(`${cluster}/postgres`, `drop database ${name} with (force)`);
        await queryOnce(`${cluster}/postgres`, `create database ${name}`);
        await restore('--exit-on-error');
      };
    }
    return { url, backUp };
  },
  async 'a dump is restored in place, behind PgBouncer'() {
    const direct = await createDatabase({ isMigrated: true });
    async function backUp() {
      const restore = await dumpOf(direct);
      return () => restore(...IN_PLACE);
    }
    return { url: (await startPgBouncer(direct)).url, backUp };
  },
};

test.each(Object.keys(SCENES))('a node forgets the lost period when %s', async (name) => {
  const { url, backUp } = await SCENES[name]();
  const finance = await startReceiver();
  const node = await startNode({ ...QUIET, ...finance.settings, DATABASE_URL: url });
  const before = await callersOf(node.url);
  const offeringId = await before.offeringUnder(policyPaying(100));
  await before.finished((await before.submit({ offeringId }, await before.newStudent())).id);
  const { feedCursor: kept } = await before.ministry.request(FeedCursorDocument);
  const goBack = await backUp();

  await before.offeringUnder(policyPaying(999));
  const lost = await before.finished((await before.submit({ offeringId })).id);
  expect(lost.award).toEqual({ totalCents: 999 });
  const open = before.student.subscribe(StatusChangedDocument, {
    applicationId: lost.id,
    after: kept,
  });
  const seen = await open.until(
    (update) => update.assessmentStatusChanged.event.to === 'COMPLETED',
  );
  const { cursor: lostCursor } = seen.at(-1)!.assessmentStatusChanged;
  const ending = open.next().catch((closed) => closed.code);
  const signals = new EventEmitter();
  const heard: string[] = [];
  const stopExample = followStatus({
    url: `${node.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    after: kept,
    getToken: () => before.ministry.token,
    onChange: ({ assessmentId }) => heard.push(assessmentId),
    onReset: () => signals.emit('reset'),
    onError: (error) => signals.emit('error', error),
  });
  afterTest(stopExample);
  await eventually(() => heard.length === seen.length);
  const reset = once(signals, 'reset');
  const { node: formerId } = node;
  await eventually(() => finance.ledger().some(({ applicationId }) => applicationId === lost.id));

  await goBack();

  expect(await ending).toBe(1001);
  await eventually(() => node.node !== formerId);
  await reset;
  const { ministry, submit, finished } = await callersOf(node.url);
  const made = [];
  // These take the feed past its old end.
  while (made.length < 3) {
    const other = await clientOf(node.url, 'student', { subject: `other-${made.length}` });
    made.push(await finished((await submit({ offeringId }, other)).id));
  }
  const [next] = made;
  expect(next.award).toEqual({ totalCents: 100 });
  expect(Number(next.number)).toBeGreaterThan(Number(lost.number));
  // Finance was given the lost award, and is told to drop it. It may get the kept one twice.
  const onRecord = (await readChanges({ ministry })).map(({ id }) => id);
  await eventually(() => finance.ledger().at(-1)?.id === onRecord.at(-1));
  expect([...new Set(finance.ledger().map(({ id }) => id))]).toEqual(onRecord);
  expect(finance.taken.filter(({ type }) => type === 'award.rewound')).toMatchObject([
    { lastId: onRecord[0] },
  ]);
  expect(Number(next.assessments[0].id)).toBeGreaterThan(Number(lost.assessments[0].id));
  await expect(
    ministry.subscribe(StatusChangedDocument, { after: lostCursor }).next(),
  ).rejects.toMatchObject({ code: 'STALE_CURSOR' });
  expect(await ministry.subscribe(StatusChangedDocument, { after: kept }).next()).toMatchObject({
    assessmentStatusChanged: { event: { applicationId: next.id, to: 'CREATED' } },
  });
  await eventually(() => heard.includes(made[2].assessments[0].id));
});

test('connections that outlive a restore can neither read nor write, before the node has noticed', async () => {
  const url = await createDatabase({ isMigrated: true });
  const log = createLog('silent');
  const link = new Link(url, 'test', log);
  afterTest(() => link.close());
  const orm = await openOrm(link, 1, entities);
  afterTest(() => orm.close());
  const { em } = orm;
  const options = { link, log, em, node: 'test', announce() {}, idleTransactionMs: 60_000 };
  const database = new Database({ ...options, size: 1 });
  await link.watch();
  const write = 'update aq.cluster set paused = false';
  const uses = [
    () => database.query(write),
    () => database.transaction((tx) => tx.send(write)),
    () => em.execute('select * from aq.cluster'),
  ];
  for (const use of uses) await use();
  // With the probe stopped, only each transaction's own check is left.
  link['probe'] = () => Promise.resolve();

  await (
    await dumpOf(url)
  )(...IN_PLACE);

  for (const use of uses) await expect(use()).rejects.toMatchObject({ code: 'AQERA' });
});

test('a node is not ready on a standby, and a failover that loses nothing keeps every cursor', async () => {
  const { first, second, url } = await twoHosts();
  const node = await startNode({ ...QUIET, DATABASE_URL: url });
  await second.copy(first, { asStandby: true });
  await second.start();
  await expect(startNode({ DATABASE_URL: second.url })).rejects.toThrow('the server is read-only');
  await eventually(
    async () =>
      (await queryOnce(first.url, `select from pg_stat_replication where state = 'streaming'`))
        .length,
  );
  const before = await callersOf(node.url);
  await before.finished((await before.submit()).id);
  const { feedCursor: after } = await before.ministry.request(FeedCursorDocument);
  const { node: formerId } = node;

  await first.stop();
  expect(await readinessOf(node)).toBe(503);
  await queryOnce(second.url, 'select pg_promote()');

  await eventually(() => node.node !== formerId);
  expect(await readinessOf(node)).toBe(200);
  const { ministry, submit } = await callersOf(node.url);
  const { id } = await submit();
  expect(await ministry.subscribe(StatusChangedDocument, { after }).next()).toMatchObject({
    assessmentStatusChanged: { event: { applicationId: id, to: 'CREATED' } },
  });
});

test('where the log may not be read, each start of the server skips ids, and no start of a node does', async () => {
  const cluster = await startCluster();
  afterTest(() => cluster.crash());
  const role = await createRoleWithoutLog(cluster.url);
  const url = cluster.url.replace('//postgres@', `//${role}@`);
  await expect(queryOnce(url, 'select pg_current_wal_lsn()')).rejects.toThrow('permission denied');
  async function firstIdOfNewNode() {
    const node = await startNode({ ...QUIET, DATABASE_URL: url });
    const { offeringId } = await callersOf(node.url);
    await node.stop();
    return Number(offeringId);
  }

  expect([await firstIdOfNewNode(), await firstIdOfNewNode()]).toEqual([1, 2]);
  await cluster.restart();
  expect(await firstIdOfNewNode()).toBeGreaterThan(1_000_000);
});
