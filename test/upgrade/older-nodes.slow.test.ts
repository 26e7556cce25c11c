import { expect, test } from '@jest/globals';
import { Migration } from '@mikro-orm/migrations';
import { Database } from '../../src/database/database.js';
import { Link } from '../../src/database/link.js';
import { migrate } from '../../src/database/migrate.js';
import { migrations } from '../../src/entities/model.js';
import { requireNoNodes } from '../../src/jobs/require-no-nodes.js';
import { createLog } from '../../src/logging/log.js';
import { afterTest } from '../support/after-test.js';
import { holdLocks } from '../support/barrier.js';
import { createDatabase, DATA_KEY, queryOnce } from '../support/postgres.js';
import { runCommand } from '../support/process.js';
import { callersOf, startNode, startSystem } from '../support/system.js';

// A new column changes the answer to each `select *` that a node has prepared.
const WIDEN_EVERY_TABLE = `
  do $$ declare name text; begin
    for name in select tablename from pg_tables where schemaname = 'aq' and tablename <> 'migrations' loop
      execute format('alter table aq.%I add column %I text', name, name || '_novelty');
    end loop;
  end $$`;

/** Migrates as a version that has one more migration would. */
function migrateAsNextVersion(url: string, statement: string, allowsOlderNodes: boolean) {
  class Next extends Migration {
    override up() {
      this.addSql(statement);
    }
  }
  const log = createLog('error');
  const link = new Link(url, 'next', log);
  const sql = new Database({ link, log, size: 1, idleTransactionMs: 60_000 } as never);
  afterTest(() => sql.close().then(() => link.close()));
  const all = [...migrations, { name: '999-next', class: Next, allowsOlderNodes }];
  return migrate(all, { link, sql, log, requireNoNodes });
}

test('the migrate command applies what is missing, and then has nothing to do', async () => {
  const environment = { DATABASE_URL: await createDatabase(), DATA_KEY };

  const first = await runCommand(['migrate'], environment);

  expect(first).toMatchObject({ code: 0, stderr: '' });
  expect(first.stdout.match(/(?<=^Applied )\S+/gm)).toEqual(migrations.map(({ name }) => name));
  expect(await runCommand(['migrate'], environment)).toMatchObject({
    code: 0,
    stdout: 'The database is up to date.\n',
  });
  expect(await runCommand(['migrate'], { ...environment, DATA_KEY: 'x'.repeat(32) })).toMatchObject(
    { code: 1, stderr: expect.stringMatching(/^DATA_KEY .* is not the key/) },
  );
});

test('nodes go on working, and start, after a migration that allows older ones', async () => {
  const { databaseUrl, enrol, addNode, node } = await startSystem({ LEASE_SECONDS: '1' });
  let wasToldToStop = false;
  void node.outdated.then(() => (wasToldToStop = true));
  await enrol();

  await migrateAsNextVersion(databaseUrl, WIDEN_EVERY_TABLE, true);

  expect((await enrol()).status).toBe('COMPLETED');
  const later = await callersOf((await addNode()).url);
  expect((await later.enrol()).status).toBe('COMPLETED');
  expect(wasToldToStop).toBe(false);
});

test('a migration that waits for a table lets running nodes past', async () => {
  const { databaseUrl, submit, finished } = await startSystem();
  const backup = await holdLocks(databaseUrl, 'lock aq.applications in access share mode');
  const migrating = migrateAsNextVersion(
    databaseUrl,
    'alter table aq.applications add n int',
    true,
  );
  await backup.waiting();

  expect((await finished((await submit()).id)).status).toBe('ASSESSMENT');

  await backup.release();
  expect(await migrating).toMatchObject([{ name: '999-next' }]);
});

test('any other migration is refused while a node runs, but not for one that has died', async () => {
  const { databaseUrl, node, sql } = await startSystem({ LEASE_SECONDS: '1' });
  const migrateNext = () => migrateAsNextVersion(databaseUrl, 'create table aq.next ()', false);

  await expect(migrateNext()).rejects.toThrow(`Stop these first: ${node.node}.`);
  expect(await sql(`select to_regclass('aq.next') as next`)).toEqual([{ next: null }]);

  await node.stop();
  await queryOnce(
    databaseUrl,
    `insert into aq.nodes (id, roles, job_types, expires_at)
     values ('killed', '{}', '{}', now() + interval '1 s')`,
  );
  expect(await migrateNext()).toMatchObject([{ name: '999-next' }]);
  await expect(startNode({ DATABASE_URL: databaseUrl })).rejects.toThrow(
    'migrated by a newer assessment-queue (999-next)',
  );
});
