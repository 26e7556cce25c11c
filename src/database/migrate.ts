import type { MigrationObject } from '@mikro-orm/core';
import { Migrator } from '@mikro-orm/migrations';
import { MikroORM } from '@mikro-orm/postgresql';
import type pg from 'pg';
import { UsageError } from '../errors.js';
import type { Sql } from './connection.js';
import type { Link } from './link.js';
import { ormOptions } from './orm.js';
import { settingsSql } from './session-settings.js';

const EXECUTED = 'select name from aq.migrations';
const TAKE_TURN = `
  set transaction isolation level read committed;
  ${settingsSql({ lock_timeout: '0', statement_timeout: '0' }, 'transaction')};
  select pg_advisory_xact_lock(hashtextextended('aq:migrations', 0))`;

// The migrator would create its table outside any transaction, and so outside the lock.
const CREATE_TABLE = `
  do $$ begin
    -- "if not exists" needs the right to create schemas, even when this one is there.
    if not exists (select from pg_namespace where nspname = 'aq') then create schema aq; end if;
  end $$;
  create table if not exists aq.migrations (
    id serial primary key, name text not null, executed_at timestamptz not null default now()
  )`;

/** Brings the schema up to date, all or nothing. Nodes that start together take turns. */
export async function migrate(link: Link, sql: Sql, migrations: MigrationObject[]): Promise<void> {
  const [found] = await sql.query<{ dbName: string; hasTable: boolean }>(
    `select current_database() as db_name, to_regclass('aq.migrations') is not null as has_table`,
  );
  const executed = found?.hasTable ? await sql.query<Named>(EXECUTED) : [];
  refuseNewer(executed, migrations);
  if (executed.length === migrations.length) return;

  const orm = await MikroORM.init({
    // A migration, and so the wait for another node's, takes as long as the tables are large.
    ...ormOptions({ ...link.config, query_timeout: 0 }, 2, beginPatiently),
    // The migrator creates the database of this name if it finds none.
    dbName: found?.dbName,
    discovery: { warnWhenNoEntities: false },
    extensions: [Migrator],
    migrations: {
      migrationsList: migrations,
      tableName: 'aq.migrations',
      snapshot: false,
      silent: true,
      disableForeignKeys: false,
    },
  });
  try {
    await migrateInTurn(orm, migrations);
  } finally {
    await orm.close();
  }
}

/** The server's own limit on an idle transaction would apply between BEGIN and our settings. */
function beginPatiently(client: pg.Client, done: (error: null, client: pg.Client) => void): void {
  const send = client.query.bind(client) as (query: unknown, ...rest: unknown[]) => unknown;
  const text = 'begin; set local idle_in_transaction_session_timeout = 0';
  const sendPatiently = (query: Partial<pg.QueryConfig>, ...rest: unknown[]): unknown =>
    send(/^begin;?$/i.test(query.text ?? '') ? { text } : query, ...rest);
  client.query = sendPatiently as typeof client.query;
  done(null, client);
}

/** The lock and the changes share one transaction, so neither can outlive the other. */
async function migrateInTurn(orm: MikroORM, migrations: MigrationObject[]): Promise<void> {
  const { migrator } = orm;
  const connection = orm.em.getConnection();
  await connection.transactional((transaction) =>
    connection.execute(`${TAKE_TURN}; ${CREATE_TABLE}`, [], 'run', transaction),
  );
  await connection.transactional(async (transaction) => {
    await connection.execute(TAKE_TURN, [], 'run', transaction);
    refuseNewer(await migrator.getExecutedMigrations(), migrations);
    await migrator.up({ transaction });
  });
}

/** Throws a UsageError once a newer version has migrated the database. */
export async function requireKnownSchema(sql: Sql, migrations: MigrationObject[]): Promise<void> {
  refuseNewer(await sql.query<Named>(EXECUTED), migrations);
}

interface Named {
  name: string;
}

function refuseNewer(executed: Named[], known: Named[]): void {
  const unknown = executed.find(({ name }) => !known.some((migration) => migration.name === name));
  if (!unknown) return;
  throw new UsageError(
    `The database was migrated by a newer assessment-queue (${unknown.name}). Upgrade this node.`,
  );
}
