import { expect, test } from '@jest/globals';
import { Database } from '../../src/database/database.js';
import { Link } from '../../src/database/link.js';
import { createLog } from '../../src/logging/log.js';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import { createDatabase, queryOnce, startCluster } from '../support/postgres.js';
import { callersOf, connect, OFFERING, startNode } from '../support/system.js';
import { expectRanOnce } from './expectations.js';

const ODD_DEFAULTS = {
  datestyle: 'SQL, DMY',
  timezone: 'Pacific/Chatham',
  intervalstyle: 'sql_standard',
  bytea_output: 'escape',
  extra_float_digits: '-10',
  client_encoding: 'LATIN1',
  standard_conforming_strings: 'off',
  array_nulls: 'off',
  search_path: 'nowhere',
  default_transaction_isolation: 'serializable',
  lock_timeout: '1',
  idle_in_transaction_session_timeout: '1',
  synchronous_commit: 'off',
};

function databaseOn(url: string, size: number, answerTimeoutMs?: number) {
  const log = createLog('silent');
  const link = new Link(url, 'pool-under-test', log, answerTimeoutMs);
  afterTest(() => link.close());
  const options = { link, log, node: 'test', announce() {}, idleTransactionMs: 60_000 };
  return { link, database: new Database({ ...options, size }) };
}

test.each(['directly', 'behind PgBouncer'])('no default of the server matters, %s', async (how) => {
  const direct = await createDatabase();
  const name = new URL(direct).pathname.slice(1);
  const changes = Object.entries(ODD_DEFAULTS).map(
    ([setting, value]) => `alter database ${name} set ${setting} = '${value}'`,
  );
  await queryOnce(direct, changes.join(';'));
  const url = how === 'directly' ? direct : (await startPgBouncer(direct)).url;

  const node = await startNode({ DATABASE_URL: url });
  const { ministry, submit, finished, createOffering } = await callersOf(node.url);
  const offeringName = `Soudure à l'arc \\ 溶接`;
  const { id } = await submit({ offeringId: await createOffering({ name: offeringName }) });

  expectRanOnce(await finished(id));
  const { application } = await ministry.request(
    `{ application(id: "${id}") { submittedOn offering { name studyStartDate } } }`,
  );
  expect(application.offering).toEqual({
    name: offeringName,
    studyStartDate: OFFERING.studyStartDate,
  });
  expect(Math.abs(Date.parse(application.submittedOn) - Date.now())).toBeLessThan(600_000);
  expect(
    await databaseOn(url, 1).database.query(
      `select current_setting('synchronous_commit') as commits, 1 / 3::float8 as third,
              current_setting('transaction_isolation') as isolation, ($1::text[])[1] is null as is_null`,
      [[null]],
    ),
  ).toEqual([{ commits: 'on', third: 1 / 3, isolation: 'read committed', isNull: true }]);
});

test('commits that wait for a synchronous replica keep their places in the pool', async () => {
  const cluster = await startCluster();
  afterTest(cluster.crash);
  const admin = await connect(cluster.url);
  await admin.query('create table notes ()');
  async function requireReplica(name: string) {
    await admin.query(`alter system set synchronous_standby_names = '${name}'`);
    await admin.query('select pg_reload_conf()');
  }
  const { link, database } = databaseOn(cluster.url, 2, 1_000);
  const write = () => database.transaction((tx) => tx.send('insert into notes default values'));
  await requireReplica('absent');
  await eventually(() => write().then(() => false, Boolean));
  await expect(write()).rejects.toThrow('timeout');

  const queued = write();

  expect(await link.isWritable()).toBe(false);
  const { rows } = await admin.query(
    `select wait_event from pg_stat_activity where application_name = 'pool-under-test'`,
  );
  expect(rows.map((row) => row.wait_event).sort()).toEqual(['ClientRead', 'SyncRep', 'SyncRep']);
  expect(database['pool']['clients'].waitingCount).toBe(1);
  await requireReplica('');
  await queued;
  expect(await link.isWritable()).toBe(true);
});
