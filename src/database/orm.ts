import type { EntityClass } from '@mikro-orm/core';
import { MikroORM, type Options } from '@mikro-orm/postgresql';
import type pg from 'pg';
import { requireEraSql } from './era.js';
import { CONNECT_TIMEOUT_MS, type Link } from './link.js';
import { markStatementTimeout } from './outage.js';
import { isBehindPooler, settingsSql } from './session-settings.js';

type Done<T> = (error: Error | null, result?: T) => void;

const TRANSACTION_CONTROL = /^\s*(begin|commit|rollback|savepoint|release|set)\b/i;

/** `connection` and `afterCreate` are knex's options of those names. */
export function ormOptions(
  connection: pg.ClientConfig | (() => Promise<pg.ClientConfig>),
  size: number,
  afterCreate?: (client: pg.Client, done: Done<pg.Client>) => void,
): Options {
  return {
    schema: 'aq',
    // MikroORM insists on a name; pg takes the real one from the URL, as it does for our own pool.
    dbName: 'unused',
    driverOptions: {
      connection,
      acquireConnectionTimeout: CONNECT_TIMEOUT_MS,
      log: { warn: () => undefined, error: () => undefined },
      pool: {
        afterCreate,
        // knex would go on using a connection whose statement was never answered.
        validate: (client: { readyForQuery: boolean }) => client.readyForQuery,
      },
    },
    pool: { min: 0, max: size },
    connect: false,
    ensureDatabase: false,
    // Nothing is tracked, so one request can leave nothing behind for another to save.
    disableIdentityMap: true,
    allowGlobalContext: true,
  };
}

export async function openOrm(
  link: Link,
  size: number,
  entities: EntityClass<object>[],
): Promise<MikroORM> {
  // knex calls this again once the link has lost its server, since another host may now be the primary.
  async function connection(): Promise<pg.ClientConfig & { expirationChecker: () => boolean }> {
    await link.reach();
    const { types } = orm.em.getConnection().getConnectionOptions() as pg.ClientConfig;
    const { losses } = link;
    return { ...link.config, types, expirationChecker: () => link.losses !== losses };
  }
  const afterCreate = (client: pg.Client, done: Done<pg.Client>): void =>
    void prepareSession(link, client).then(
      () => done(null, client),
      (error: Error) => void client.end().then(() => done(error)),
    );
  const orm: MikroORM = await MikroORM.init({
    ...ormOptions(connection, size, afterCreate),
    entities,
  });
  return orm;
}

/**
 * Gives the connection our settings, and puts the check of the era before each of its statements.
 * MikroORM writes values into the text, so both go out as one query and run as one transaction.
 */
async function prepareSession(link: Link, client: pg.Client): Promise<void> {
  const isPooled = await isBehindPooler(client);
  if (!isPooled) await client.query(settingsSql({}, 'session'));
  const settings = isPooled ? `${settingsSql({}, 'transaction')};` : '';
  const send = client.query.bind(client) as (query: pg.QueryConfig, done: Done<unknown>) => void;
  const sendChecked = (query: pg.QueryConfig | string, done: Done<unknown>): void => {
    const config = typeof query === 'string' ? { text: query } : query;
    if (TRANSACTION_CONTROL.test(config.text)) return send(config, done);
    const text = `${settings}${link.era ? requireEraSql(link.era) : ''};${config.text}`;
    const sentAt = performance.now();
    send({ ...config, text }, (error, results) => {
      markStatementTimeout(error, sentAt);
      link.noteWork();
      done(error, Array.isArray(results) ? results.at(-1) : results);
    });
  };
  client.query = sendChecked as typeof client.query;
}
