import { beforeEach, describe, expect, test } from '@jest/globals';
import { ABOUT_TO_START } from '../../chaos/faults.js';
import { startProxy } from '../../chaos/proxy.js';
import { afterTest } from '../support/after-test.js';
import { barrierAtStatus } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { LONG_POLICY } from '../support/models.js';
import { FeedCursorDocument, StatusChangedDocument } from '../support/operations.generated.js';
import { startCluster, temporaryDirectory } from '../support/postgres.js';
import { spawnNode } from '../support/process.js';
import { callersOf, clientOf, startSystem } from '../support/system.js';
import { expectRanOnce } from './expectations.js';

const SHORT_LEASE = { LEASE_SECONDS: '1' };
// With this, only a hand-back can explain a job that moves.
const LONG_LEASE = { LEASE_SECONDS: '600' };

/** An API node in this process, and a process named "victim" that does all the work. */
async function withVictim(environment = {}) {
  const system = await startSystem({ ROLES: 'api' });
  const proxy = await startProxy(system.databaseUrl, temporaryDirectory());
  afterTest(proxy.close);
  const victim = await spawnNode({ ...environment, NODE_NAME: 'victim', DATABASE_URL: proxy.url });

  /** Submits an application, and returns once the victim is halfway through giving it the status. */
  async function catchAt(status: string, given = {}) {
    const barrier = await barrierAtStatus(system.databaseUrl, status);
    const { id } = await system.submit(given);
    await barrier.waiting();
    return { id, release: barrier.release };
  }

  async function expectFinishedBy(name: string, id: string) {
    const application = await system.finished(id);
    expectRanOnce(application);
    const [, , associated] = application.assessments[0].history;
    expect(associated.node).toMatch(new RegExp(`^${name}-`));
    expect(await system.sql('select from aq.workflow_instances')).toHaveLength(1);
  }

  const addHeir = () => system.addNode({ ...SHORT_LEASE, NODE_NAME: 'heir' });
  return { ...system, proxy, victim, catchAt, addHeir, expectFinishedBy };
}

test('a new node repeats nothing that is under way', async () => {
  const { catchAt, addHeir, sql, expectFinishedBy } = await withVictim({ LEASE_SECONDS: '2' });
  const { id, release } = await catchAt('In progress');
  await addHeir();
  const outlastedLease = `select from aq.nodes
    where id like 'heir-%' and heartbeat_at > started_at + interval '2.5 s'`;
  await eventually(async () => (await sql(outlastedLease)).length);
  expect(await sql('select fence from aq.jobs')).toEqual([{ fence: 0 }]);
  await release();
  await expectFinishedBy('victim', id);
});

test("a dead node's work moves to another", async () => {
  const { victim, proxy, submit, addHeir, expectFinishedBy } = await withVictim(SHORT_LEASE);
  const caught = proxy.atReply(ABOUT_TO_START, () => victim.signal('SIGKILL'));
  const { id } = await submit();
  await caught;
  await addHeir();
  await expectFinishedBy('heir', id);
});

describe('SIGTERM', () => {
  test('closes sockets, lets a running batch end, and hands back what follows it', async () => {
    const { victim, catchAt, addHeir, sql, expectFinishedBy, offeringUnder } = await withVictim({
      ...LONG_LEASE,
      DRAIN_SECONDS: '600',
    });
    const slowYear = await offeringUnder(LONG_POLICY);
    const watcher = await clientOf(victim.url, 'ministry');
    const { feedCursor: after } = await watcher.request(FeedCursorDocument);
    const feed = watcher.subscribe(StatusChangedDocument, { after });
    const { id, release } = await catchAt('In progress', { offeringId: slowYear });
    await feed.until(
      ({ assessmentStatusChanged }) => assessmentStatusChanged.event.to === 'QUEUED',
    );

    victim.signal('SIGTERM');
    await expect(feed.next()).rejects.toMatchObject({ code: 1001 });
    await release();
    expect(await victim.ended).toMatchObject({ code: 0 });
    expect(await sql('select queue, leased_by, failures from aq.jobs')).toEqual([
      { queue: 'load-assessment-data', leased_by: null, failures: 0 },
    ]);
    expect(await sql(`select from aq.nodes where id like 'victim-%'`)).toEqual([]);
    await addHeir();
    await expectFinishedBy('victim', id);
  });

  test.each([
    ['a handler', 'In progress', LONG_LEASE, [{ leased_by: null, failures: 0 }]],
    // Its commit is already on its way, so the job waits for its lease as if the node had died.
    ['the scheduler', 'Queued', SHORT_LEASE, []],
  ])('ends the node when %s is stuck, with no attempt used', async (_, status, lease, jobs) => {
    const { victim, catchAt, addHeir, sql, expectFinishedBy } = await withVictim({
      ...lease,
      DRAIN_SECONDS: '0.2',
    });
    const { id, release } = await catchAt(status);
    expect(await victim.stop()).toMatchObject({ code: 0 });
    expect(await sql('select leased_by, failures from aq.jobs')).toEqual(jobs);
    // Its statement still waits, so no time limit of the database's is what let it go.
    expect(
      await sql(
        `select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`,
      ),
    ).not.toEqual([]);
    await release();
    await addHeir();
    await expectFinishedBy('heir', id);
  });

  describe('when the database is silent', () => {
    let scene: Awaited<ReturnType<typeof withVictim>>;
    beforeEach(async () => {
      scene = await withVictim({ DRAIN_SECONDS: '0.2' });
      await scene.catchAt('In progress');
    });

    // The limit is below a statement's own timeout, which would end the wait too.
    test('ends the node', async () => {
      scene.proxy.goSilent();
      expect(await scene.victim.stop()).toMatchObject({ code: 0 });
    }, 25_000);
  });

  test('ends the node when the database is down', async () => {
    const cluster = await startCluster();
    const node = await spawnNode({ DATABASE_URL: cluster.url, DRAIN_SECONDS: '600' });
    const barrier = await barrierAtStatus(cluster.url, 'In progress');
    await (await callersOf(node.url)).submit();
    await barrier.waiting();
    await cluster.crash();
    expect(await node.stop()).toMatchObject({ code: 0 });
  });
});

describe('a frozen node holds nobody up, and writes nothing when it wakes', () => {
  async function expectHarmless(system: Awaited<ReturnType<typeof withVictim>>, id: string) {
    const { victim, addHeir, expectFinishedBy, sql } = system;
    const heir = await addHeir();
    await expectFinishedBy('heir', id);
    await heir.stop();
    const written = () => sql('select id from aq.feed order by id');
    const before = await written();

    victim.signal('SIGCONT');
    const isBack = `select from aq.nodes where id like 'victim-%' and expires_at > now()`;
    await eventually(async () => (await sql(isBack)).length);
    expect(await victim.stop()).toMatchObject({ code: 0 });
    expect(await written()).toEqual(before);
    await expectFinishedBy('heir', id);
  }

  test("in a transaction that has the scheduler's lock", async () => {
    const system = await withVictim(SHORT_LEASE);
    const { id, release } = await system.catchAt('Queued');
    system.victim.signal('SIGSTOP');
    await release();
    await expectHarmless(system, id);
  });

  test.each([
    ["the scheduler's lock", /"assessment-workflow-execution-queue"/, "locktype = 'advisory'"],
    [
      "an application's row",
      /totalCents/,
      "relation = 'aq.applications'::regclass and mode = 'RowExclusiveLock'",
    ],
  ])(
    'halfway through a statement, with %s, where no timeout reaches it',
    async (_, write, lock) => {
      const system = await withVictim(SHORT_LEASE);
      // The last two messages run the commit and end the round trip.
      const WITHHELD_BYTES = 15;
      const caught = system.proxy.atRequest(write, (wire, bytes) => {
        system.victim.signal('SIGSTOP');
        wire.database.write(bytes.subarray(0, -WITHHELD_BYTES));
        wire.isDead = true;
      });
      const { id } = await system.submit();
      (await caught).isDead = false;
      const locker = `select from pg_stat_activity join pg_locks using (pid)
      where datname = current_database() and ${lock} and state = 'active' and wait_event = 'ClientRead'`;
      await eventually(async () => (await system.sql(locker)).length);
      await expectHarmless(system, id);
    },
  );

  test('just before it starts a workflow, with no transaction to end', async () => {
    const system = await withVictim(SHORT_LEASE);
    const caught = system.proxy.atReply(ABOUT_TO_START, () => system.victim.signal('SIGSTOP'));
    const { id } = await system.submit();
    await caught;
    await expectHarmless(system, id);
  });
});
