import { beforeEach, describe, expect, test } from '@jest/globals';
import { startProxy } from '../../chaos/proxy.js';
import { Link } from '../../src/database/link.js';
import { openOrm } from '../../src/database/orm.js';
import { entities } from '../../src/entities/model.js';
import { createLog } from '../../src/logging/log.js';
import { afterTest } from '../support/after-test.js';
import { barrierAtStatus } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import {
  FeedCursorDocument,
  OfferingsDocument,
  StatusChangedDocument,
  SubmitDocument,
} from '../support/operations.generated.js';
import { createDatabase, startCluster, temporaryDirectory } from '../support/postgres.js';
import { spawnNode } from '../support/process.js';
import { FULL_RUN } from '../support/stages.js';
import { callersOf, startNode, startSystem } from '../support/system.js';
import { expectRanOnce } from './expectations.js';

// No lease runs out and no scheduler ticks: the node has to pick its work up again by itself.
const ALONE = { LEASE_SECONDS: '600', LOG_LEVEL: 'silent' };

type System = Awaited<ReturnType<typeof callersOf>> & { node: { url: string } };

async function proxyTo(databaseUrl: string) {
  const proxy = await startProxy(databaseUrl, temporaryDirectory());
  afterTest(proxy.close);
  return proxy;
}

/** The error codes of a request on our own pool and of one on MikroORM's, and the readiness. */
async function answersOf({ ministry, node }: System) {
  const [sql, orm, ready] = await Promise.all([
    ministry.send(FeedCursorDocument),
    ministry.send(OfferingsDocument),
    fetch(`${node.url}/health/ready`),
  ]);
  return [...[sql, orm].map(({ errors }) => errors?.[0].extensions.code), ready.status].join();
}
const UP = ',,200';
const DOWN = 'UNAVAILABLE,UNAVAILABLE,503';

/** Has an assessment in mid-transaction and a subscriber while `outage` runs. Both must carry on. */
async function expectToOutlast(
  system: System,
  directUrl: string,
  outage: (release: () => Promise<unknown>) => Promise<void>,
) {
  const { feedCursor: after } = await system.ministry.request(FeedCursorDocument);
  const feed = system.ministry.subscribe(StatusChangedDocument, { after });
  const barrier = await barrierAtStatus(directUrl, 'In progress');
  const { id } = await system.submit();
  await barrier.waiting();
  const seen = [await feed.next()];
  expect(await answersOf(system)).toBe(UP);

  await outage(barrier.release);

  seen.push(
    ...(await feed.until(
      ({ assessmentStatusChanged }) => assessmentStatusChanged.event.to === 'COMPLETED',
    )),
  );
  expect(seen.map(({ assessmentStatusChanged }) => assessmentStatusChanged.event.to)).toEqual(
    FULL_RUN,
  );
  expect(await answersOf(system)).toBe(UP);
  expectRanOnce(await system.read(id));
  expectRanOnce(await system.finished((await system.submit()).id));
}

test.each(['stop', 'crash'] as const)('the service outlasts a %s of PostgreSQL', async (end) => {
  const cluster = await startCluster();
  afterTest(cluster.stop);
  const node = await spawnNode({ ...ALONE, DATABASE_URL: cluster.url });
  const system = { ...(await callersOf(node.url)), node };
  await expectToOutlast(system, cluster.url, async () => {
    await cluster[end]();
    expect(await answersOf(system)).toBe(DOWN);
    await expect(system.submit()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect((await fetch(`${system.node.url}/health/live`)).status).toBe(200);
    await cluster.start();
  });
});

test('the service outlasts the loss of all its connections', async () => {
  const url = await createDatabase();
  const proxy = await proxyTo(url);
  const system = await startSystem({ ...ALONE, DATABASE_URL: proxy.url });
  await expectToOutlast(system, url, async (release) => {
    proxy.cutAll();
    await release();
  });
});

describe('silently dead connections', () => {
  let url, proxy, system;
  beforeEach(async () => {
    url = await createDatabase();
    proxy = await proxyTo(url);
    system = await startSystem({ ...ALONE, LEASE_SECONDS: '2', DATABASE_URL: proxy.url });
  });

  // The limit is below a statement's own timeout, which would end the wait too.
  test('are given up, in both pools', async () => {
    await expectToOutlast(system, url, async (release) => {
      proxy.goSilent();
      await release();
      expect(await answersOf(system)).toBe(DOWN);
      expect(await answersOf(system)).toBe(DOWN);
      proxy.mend();
    });
  }, 28_000);
});

test('a silently dead LISTEN is replaced, and the wake-up that it missed is made good', async () => {
  const { databaseUrl, submit, finished } = await startSystem({ ROLES: 'api' });
  const proxy = await proxyTo(databaseUrl);
  const listening = proxy.atRequest(/listen aq_/, () => undefined);
  await startNode({ ...ALONE, ROLES: 'scheduler,worker', DATABASE_URL: proxy.url });
  expectRanOnce(await finished((await submit()).id));
  (await listening).isDead = true;
  expectRanOnce(await finished((await submit()).id));
  expectRanOnce(await finished((await submit()).id));
});

test('a submission whose commit was not answered is run, and repeating it makes no second one', async () => {
  const proxy = await proxyTo(await createDatabase());
  const settings = { ...ALONE, DATABASE_URL: proxy.url };
  const { student, offeringId, finished, sql, addNode } = await startSystem({
    ...settings,
    ROLES: 'api',
  });
  const request = { input: { offeringId, data: { incomeCents: 0 } }, idempotencyKey: 'once' };
  void proxy.atReply(/COMMIT\0/, (wire) => wire.cut());
  await expect(student.request(SubmitDocument, request)).rejects.toMatchObject({
    code: 'UNAVAILABLE',
  });
  await eventually(async () => (await sql('select from aq.applications')).length);

  const { id } = (await student.request(SubmitDocument, request)).submitApplication;
  await addNode(settings);
  expectRanOnce(await finished(id));
  expect(await sql('select id from aq.applications')).toEqual([{ id }]);
});

test('MikroORM does not use a connection again that left a statement unanswered', async () => {
  const proxy = await proxyTo(await createDatabase());
  const link = new Link(proxy.url, 'test', createLog('silent'), 2_000);
  afterTest(() => link.close());
  const orm = await openOrm(link, 1, entities);
  afterTest(() => orm.close());
  void proxy.atRequest(/select 1 as first/, (wire) => (wire.isDead = true));
  await expect(orm.em.execute('select 1 as first')).rejects.toThrow('Query read timeout');
  expect(await orm.em.execute('select 2 as second')).toEqual([{ second: 2 }]);
});
