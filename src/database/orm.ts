import type { EntityClass } from '@mikro-orm/core';
import { MikroORM, type Options } from '@mikro-orm/postgresql';
import type pg from 'pg';
import { CONNECT_TIMEOUT_MS } from './link.js';

export function ormOptions(connection: pg.ClientConfig, size: number): Options {
  return {
    schema: 'aq',
    // MikroORM insists on a name; pg takes the real one from the URL, as it does for our own pool.
    dbName: 'unused',
    driverOptions: {
      connection,
      acquireConnectionTimeout: CONNECT_TIMEOUT_MS,
      log: { warn: () => undefined, error: () => undefined },
      // knex would go on using a connection whose statement was never answered.
      pool: { validate: (client: { readyForQuery: boolean }) => client.readyForQuery },
    },
    pool: { min: 0, max: size },
    connect: false,
    ensureDatabase: false,
    // Nothing is tracked, so one request can leave nothing behind for another to save.
    disableIdentityMap: true,
    allowGlobalContext: true,
  };
}

export function openOrm(
  connection: pg.ClientConfig,
  size: number,
  entities: EntityClass<object>[],
): Promise<MikroORM> {
  return MikroORM.init({ ...ormOptions(connection, size), entities });
}
