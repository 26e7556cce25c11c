import { expect, test } from '@jest/globals';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { FeedCursorDocument, StatusChangedDocument } from '../support/operations.generated.js';
import { socketsOf } from '../support/pgbouncer.js';
import { postgresTool, queryOnce, startCluster } from '../support/postgres.js';
import { callersOf, clientOf, startNode } from '../support/system.js';

async function sequencesOf(url: string) {
  const rows = await queryOnce(url, 'select sequencename, last_value from pg_sequences');
  return new Map<string, number>(rows.map((row) => [row.sequencename, Number(row.last_value)]));
}

test('after a move by logical replication, no number is given out again and cursors still work', async () => {
  const [source, target] = await Promise.all([
    startCluster({ wal_level: 'logical' }),
    startCluster({ wal_retrieve_retry_interval: '10ms', max_logical_replication_workers: '6' }),
  ]);
  afterTest(() => Promise.all([source.crash(), target.crash()]));
  const old = await startNode({ DATABASE_URL: source.url, LEASE_SECONDS: '3' });
  const before = await callersOf(old.url);
  await before.finished((await before.submit()).id);
  // Years of work have taken more ids than a restore skips, and all of those rows are gone.
  await queryOnce(
    source.url,
    `select setval('aq.workflow_instances_id_seq', 50000000), setval('aq.jobs_id_seq', 70000000)`,
  );

  const schema = await postgresTool('pg_dump', ['--schema=aq', '--schema-only', source.url]);
  await postgresTool('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', target.url], schema);
  await queryOnce(source.url, 'create publication aq for all tables');
  await queryOnce(
    target.url,
    `create subscription aq connection 'host=${socketsOf(source.url)} user=postgres' publication aq`,
  );
  const copying = `select from pg_subscription_rel where srsubstate not in ('s', 'r')`;
  await eventually(async () => (await queryOnce(target.url, copying)).length === 0);
  const last = await before.finished((await before.submit()).id);
  const { feedCursor: after } = await before.ministry.request(FeedCursorDocument);
  const marks = 'select from aq.sequence_marks where reached >= 50000000';
  await eventually(async () => (await queryOnce(source.url, marks)).length === 2);
  await old.stop();
  // A restart of the source would update this table, which has no primary key.
  await queryOnce(source.url, `update aq.eras set timeline = 'arrived' where number = 0`);
  const arrived = `select from aq.eras where timeline = 'arrived'`;
  await eventually(async () => (await queryOnce(target.url, arrived)).length);
  await queryOnce(target.url, 'drop subscription aq');
  expect(new Set((await sequencesOf(target.url)).values())).toEqual(new Set([0]));

  const node = await startNode({ DATABASE_URL: target.url });

  const [given, now] = await Promise.all([sequencesOf(source.url), sequencesOf(target.url)]);
  expect([...given].filter(([name, value]) => now.get(name)! < value)).toEqual([]);
  const { ministry, submit, finished } = await callersOf(node.url);
  const newcomer = await clientOf(node.url, 'student', { subject: 'newcomer' });
  const next = await finished((await submit({}, newcomer)).id);
  expect(Number(next.number)).toBeGreaterThan(Number(last.number));
  expect(await ministry.subscribe(StatusChangedDocument, { after }).next()).toMatchObject({
    assessmentStatusChanged: { event: { applicationId: next.id, to: 'CREATED' } },
  });
});
