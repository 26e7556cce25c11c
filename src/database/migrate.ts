import { setTimeout as delay } from 'node:timers/promises';
import { Migrator } from '@mikro-orm/migrations';
import { MikroORM } from '@mikro-orm/postgresql';
import type pg from 'pg';
import type { Log } from '../logging/log.js';
import type { Sql } from './connection.js';
import type { Link } from './link.js';
import {
  CREATE_RECORD,
  findPending,
  RECORD_ALLOWANCE,
  type DeclaredMigration,
} from './migration-record.js';
import { withNumbers, type SqlValues } from './named-values.js';
import { ormOptions } from './orm.js';
import { isContention, isLockTimeout } from './outage.js';
import { CATCH_UP_SEQUENCES } from './sequences.js';
import { settingsSql } from './session-settings.js';

const TAKE_TURN = `
  set transaction isolation level read committed;
  ${settingsSql({ lock_timeout: '0', statement_timeout: '0' }, 'transaction')};
  select pg_advisory_xact_lock(hashtextextended('aq:migrations', 0))`;

/**
 * How long a migration waits for a table's lock. Running nodes queue behind it meanwhile, so it then
 * rolls back and pauses for the same time. This must exceed the second that autovacuum takes to give way.
 */
const LOCK_WAIT_MS = 1_500;

export interface MigrateOptions {
  link: Link;
  sql: Sql;
  log: Log;
  /** Called before the named migration, which older nodes cannot run beside. Throws if any runs. */
  requireNoNodes: (sql: Sql, migration: string) => Promise<void>;
}

export interface AppliedMigration {
  name: string;
  tookMs: number;
}

/** Brings the schema up to date, all or nothing. Nodes that start together take turns. */
export async function migrate(
  migrations: DeclaredMigration[],
  options: MigrateOptions,
): Promise<AppliedMigration[]> {
  const { link, sql, log } = options;
  const [found] = await sql.query<{ dbName: string; hasTable: boolean }>(
    `select current_database() as db_name, to_regclass('aq.migrations') is not null as has_table`,
  );
  if (found?.hasTable && (await findPending(sql, migrations)).length === 0) return [];

  const orm = await MikroORM.init({
    // No timeout applies, since on large tables a migration, or the wait for another node's, can be long.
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
    for (;;) {
      try {
        return await migrateInTurn(orm, migrations, options);
      } catch (error) {
        // The migrator wraps the failure of a migration's statement.
        const { cause } = error as Error;
        if (!isLockTimeout(cause) && !isContention(cause)) throw error;
        log.warn('another transaction has locked a table, so the migration will be tried again');
        await delay(LOCK_WAIT_MS);
      }
    }
  } finally {
    await orm.close();
  }
}

/**
 * Turns off the idle-transaction timeout together with BEGIN, since the server's default could end
 * the transaction before our settings arrive.
 */
function beginPatiently(client: pg.Client, done: (error: null, client: pg.Client) => void): void {
  const send = client.query.bind(client) as (query: unknown, ...rest: unknown[]) => unknown;
  const text = 'begin; set local idle_in_transaction_session_timeout = 0';
  const sendPatiently = (query: Partial<pg.QueryConfig>, ...rest: unknown[]): unknown =>
    send(/^begin;?$/i.test(query.text ?? '') ? { text } : query, ...rest);
  client.query = sendPatiently as typeof client.query;
  done(null, client);
}

/** The lock and the changes share one transaction, so neither can outlive the other. */
async function migrateInTurn(
  orm: MikroORM,
  migrations: DeclaredMigration[],
  { requireNoNodes }: MigrateOptions,
): Promise<AppliedMigration[]> {
  const connection = orm.em.getConnection();
  await connection.transactional((transaction) =>
    connection.execute(
      `${TAKE_TURN}; ${CREATE_RECORD}; ${CATCH_UP_SEQUENCES}`,
      [],
      'run',
      transaction,
    ),
  );
  return connection.transactional(async (transaction) => {
    const sql: Sql = {
      query: <Row>(text: string, values: SqlValues = []) =>
        connection.execute<Row[]>(...withNumbers(text, values), 'all', transaction),
    };
    await connection.execute(TAKE_TURN, [], 'run', transaction);
    const pending = await findPending(sql, migrations);
    const barrier = pending.find(({ allowsOlderNodes }) => !allowsOlderNodes);
    if (!barrier) await sql.query(`set local lock_timeout = ${LOCK_WAIT_MS}`);
    else if (pending.length < migrations.length) await requireNoNodes(sql, barrier.name);

    const applied: AppliedMigration[] = [];
    for (const { name, allowsOlderNodes } of pending) {
      const startedAt = performance.now();
      await orm.migrator.up({ migrations: [name], transaction });
      if (allowsOlderNodes) await sql.query(RECORD_ALLOWANCE, [name]);
      applied.push({ name, tookMs: performance.now() - startedAt });
    }
    return applied;
  });
}
