import { type EntityClass, type MigrationObject } from '@mikro-orm/core';
import { Migrator } from '@mikro-orm/migrations';
import { MikroORM } from '@mikro-orm/postgresql';
import { UsageError } from '../errors.js';
import { takeAdvisoryLock } from './advisory-lock.js';
import type { Database } from './database.js';
import { CONNECTION_TIMEOUTS } from './outage.js';

interface OrmOptions {
  url: string;
  size: number;
  entities: EntityClass<object>[];
  migrations: MigrationObject[];
}

export function openOrm({ url, size, entities, migrations }: OrmOptions): Promise<MikroORM> {
  return MikroORM.init({
    entities,
    schema: 'aq',
    // MikroORM insists on a name; pg takes the real one from the URL, as it does for our own pool.
    dbName: 'unused',
    driverOptions: {
      connection: { ...CONNECTION_TIMEOUTS, connectionString: url },
      acquireConnectionTimeout: CONNECTION_TIMEOUTS.connectionTimeoutMillis,
      log: { warn: () => undefined, error: () => undefined },
    },
    pool: { min: 0, max: size },
    connect: false,
    ensureDatabase: false,
    // Nothing is tracked, so one request can leave nothing behind for another to save.
    disableIdentityMap: true,
    allowGlobalContext: true,
    extensions: [Migrator],
    migrations: {
      migrationsList: migrations,
      tableName: 'aq.migrations',
      snapshot: false,
      silent: true,
      disableForeignKeys: false,
    },
  });
}

/** Brings the schema up to date. Nodes that start together take turns. */
export async function migrate(orm: MikroORM, database: Database): Promise<void> {
  await database.transaction(async (tx) => {
    takeAdvisoryLock(tx, 'migrations');
    await tx.query('set local idle_in_transaction_session_timeout = 0');
    const known = orm.config.get('migrations').migrationsList ?? [];
    const unknown = (await orm.migrator.getExecutedMigrations()).find(
      ({ name }) => !known.some((migration) => migration.name === name),
    );
    if (unknown) {
      throw new UsageError(
        `The database was migrated by a newer assessment-queue (${unknown.name}). Upgrade this node.`,
      );
    }
    await orm.migrator.up();
  });
}
