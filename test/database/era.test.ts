import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { confirmEra, enterEra, findSequel } from '../../src/database/era.js';
import { migrations } from '../../src/entities/model.js';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { serverDirectory } from '../support/pgbouncer.js';
import { createDatabase, postgresTool, queryOnce, startCluster } from '../support/postgres.js';
import { LOG_FUNCTIONS } from '../support/refused-log.js';
import { API_ONLY } from '../support/stages.js';
import { connect, startNode } from '../support/system.js';

const RELEASED_DUMP = readFileSync('test/upgrade/dumps/0.2.0.sql', 'utf8');

const psql = (url: string, script: string) =>
  postgresTool('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', url], script);

/** A database in its first era, and no connection to it. */
async function inEra() {
  const url = await createDatabase({ isMigrated: true });
  const [, cluster, name] = /^(.*)\/(\w+)$/.exec(url)!;
  const client = await connect(url);
  const { era } = await enterEra(client, undefined);
  await client.end();
  return { url, name, era, elsewhere: `${cluster}/postgres` };
}

test('rewriting a table or moving it to another tablespace does not end the era', async () => {
  const { url, name, era, elsewhere } = await inEra();
  const { directory } = await serverDirectory();
  await psql(
    elsewhere,
    `create tablespace ${name} location '${directory}';
     alter database ${name} set tablespace ${name}`,
  );
  const client = await connect(url);

  for (const rewrite of [
    'vacuum (full, freeze) aq.eras',
    'cluster aq.eras using eras_number_key',
    'alter table aq.eras set tablespace pg_default',
  ]) {
    await client.query(rewrite);
    expect([rewrite, await confirmEra(client, era)]).toMatchObject([rewrite, { id: era.id }]);
    expect(await enterEra(client, era)).toMatchObject({ era: { id: era.id }, isUnbroken: true });
  }
});

test('the table of eras has no key by which pg_repack could rewrite it', async () => {
  const { url } = await inEra();
  const keys = `select attname from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
                where indrelid = 'aq.eras'::regclass and indisunique and attnotnull`;
  expect(await queryOnce(url, keys)).toEqual([]);
});

test.each<[string, (database: Awaited<ReturnType<typeof inEra>>) => Promise<unknown>]>([
  [
    'its data alone is restored, into the same tables',
    async ({ url }) => {
      const data = await postgresTool('pg_dump', ['--data-only', '--table=aq.eras', url]);
      await psql(url, `truncate aq.eras; ${data}`);
    },
  ],
  [
    'a copy made from it as a template takes its place',
    ({ name, elsewhere }) =>
      psql(
        elsewhere,
        `create database ${name}_copy template ${name}; drop database ${name};
         alter database ${name}_copy rename to ${name}`,
      ),
  ],
  [
    'the dump of an earlier version takes its place',
    ({ url }) => psql(url, `drop schema aq cascade; ${RELEASED_DUMP}`),
  ],
])('a database may have lost commits when %s', async (_, goBack) => {
  const database = await inEra();
  await goBack(database);
  const client = await connect(database.url);
  expect(await confirmEra(client, database.era)).toBeUndefined();
  expect(await findSequel(client, database.era)).toBeUndefined();
});

// Version 0.2.0 begins an era of its own, as it would have done had it always run here.
const RAN_HERE = 'delete from aq.eras where number > 0; select aq.enter_era(null, null);';

test.each([
  ['as it was left', RAN_HERE, 0],
  ['after a rewrite', `${RAN_HERE} vacuum full aq.eras`, 0],
  ['from a dump', '', 1],
])('an upgrade of version 0.2.0 %s finds only a real restore', async (_, script, breakCount) => {
  const url = await createDatabase();
  await psql(url, RELEASED_DUMP + script);
  await startNode({ ...API_ONLY, DATABASE_URL: url });
  expect(await queryOnce(url, 'select from aq.eras where follows_break')).toHaveLength(breakCount);
});

test('data that was moved without its sequences can be upgraded, and no engine key comes again', async () => {
  const url = await createDatabase();
  await psql(
    url,
    `${RELEASED_DUMP.replace(/^SELECT pg_catalog.setval.*$/gm, '')}
     update aq.student_assessments set workflow_instance_key = 900000000::bigint << 32 where id = 1`,
  );

  await startNode({ ...API_ONLY, DATABASE_URL: url });

  expect(await queryOnce(url, 'select name from aq.migrations order by id')).toEqual(
    migrations.map(({ name }) => ({ name })),
  );
  const [{ id }] = await queryOnce(url, `select nextval('aq.workflow_instances_id_seq') as id`);
  expect(Number(id)).toBeGreaterThan(900_000_000);
});

test('a new server whose rows are ahead of a sequence follows a break, though all else looks the same', async () => {
  const { url, era } = await inEra();
  await psql(
    url,
    `create table aq.of_the_future (id serial); insert into aq.of_the_future values (41);
     update aq.eras set server_started_at = 'epoch', written_by = pg_current_xact_id()::xid where number > 0`,
  );
  expect(await findSequel(await connect(url), era)).toBeUndefined();
  expect(await queryOnce(url, 'insert into aq.of_the_future default values returning id')).toEqual([
    { id: 42 },
  ]);
});

test('a crash that tears the last record of the log has lost no commit', async () => {
  const cluster = await startCluster({ autovacuum: 'off' });
  afterTest(cluster.crash);
  await (await startNode({ ...API_ONLY, DATABASE_URL: cluster.url })).stop();
  const [client, writer] = [await connect(cluster.url), await connect(cluster.url)];
  const { era } = await enterEra(client, undefined);
  // Until a commit, the server flushes only the pages that are full.
  await writer.query(`begin; select pg_logical_emit_message(true, '', repeat('x', 30000))`);
  const torn = `select where (pg_current_wal_flush_lsn() - '0/0') % 8192 = 0`;
  await eventually(async () => (await client.query(torn)).rowCount);
  const seen = await confirmEra(client, era);

  await cluster.crash();
  await cluster.start();

  expect(await findSequel(await connect(cluster.url), seen!)).toBeDefined();
});

// Users of Amazon Aurora report both of these codes.
test.each(LOG_FUNCTIONS.map((signature, index) => [signature, index % 2 ? '0A000' : '55000']))(
  'an era goes on when %s begins to raise %s',
  async (signature, code) => {
    const { url, era } = await inEra();
    const client = await connect(url);
    await client.query(
      `alter function ${signature} rename to hidden;
       create function pg_catalog.${signature} returns ${signature.includes('name') ? 'text' : 'pg_lsn'}
       language plpgsql as $$ begin raise exception using errcode = '${code}'; end $$`,
    );
    const unseen = { id: era.id, seenLsn: null };
    expect(await confirmEra(client, era)).toEqual(unseen);
    expect((await enterEra(client, undefined)).era).toEqual(unseen);
  },
);
