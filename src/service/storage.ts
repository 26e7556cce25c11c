import type { EntityManager } from '@mikro-orm/postgresql';
import { Database } from '../database/database.js';
import { Link } from '../database/link.js';
import { migrate, requireKnownSchema } from '../database/migrate.js';
import { openOrm } from '../database/orm.js';
import { startPrivateCluster } from '../database/private-cluster.js';
import { WakeUps } from '../database/wake-ups.js';
import { entities, migrations } from '../entities/model.js';
import { codeOf, messageOf, UsageError } from '../errors.js';
import { applicationNameOf } from '../jobs/heartbeat.js';
import type { Log } from '../log.js';
import { Repeater } from '../repeater.js';
import type { Settings } from '../settings.js';
import type { Teardown } from './teardown.js';

// However short the leases, a busy node must have time for its next statement.
const MIN_IDLE_TRANSACTION_MS = 2_000;
// Its last checkpoint may have much to write.
const CLUSTER_STOP_MS = 60_000;

export interface Storage {
  database: Database;
  /** One connection for heartbeats and renewals alone. */
  control: Database;
  em: EntityManager;
  wakeUps: WakeUps;
  /** Resolves if a newer version migrates the database, which this one must then stop using. */
  outdated: Promise<UsageError>;
}

/** Starts or reaches PostgreSQL, and migrates it. */
export async function openStorage(
  settings: Settings,
  node: string,
  log: Log,
  teardown: Teardown,
): Promise<Storage> {
  teardown.keepTo(settings.drainMs);
  let url = settings.databaseUrl;
  if (url === undefined) {
    const cluster = await startPrivateCluster(settings.dataDir);
    teardown.add(() => cluster.stop(), CLUSTER_STOP_MS);
    url = cluster.url;
  }
  const link = new Link(url, applicationNameOf(node), log);
  teardown.add(() => Promise.resolve(link.close()));
  const wakeUps = new WakeUps({ link, node, enabled: settings.wakeUps, log });
  const idleTransactionMs = Math.max(settings.leaseMs, MIN_IDLE_TRANSACTION_MS);
  const orm = await openOrm(link.config, Math.ceil(settings.poolSize / 2), entities);
  const options = { link, node, log, em: orm.em, announce: wakeUps.send, idleTransactionMs };
  const database = new Database({ ...options, size: settings.poolSize });
  const control = new Database({ ...options, size: 1 });
  teardown.add(() => Promise.all([wakeUps.stop(), database.close(), control.close(), orm.close()]));
  try {
    await database.query('select');
    await link.watch();
    await migrate(link, database, migrations);
  } catch (error) {
    throw error instanceof UsageError ? error : unusable(error);
  }
  await wakeUps.start();
  const outdated = new Promise<UsageError>((resolve) => {
    const watcher = new Repeater(
      () => requireKnownSchema(database, migrations),
      (error) => error instanceof UsageError && resolve(error),
    );
    watcher.every(settings.leaseMs / 3);
    teardown.add(() => watcher.stop());
  });
  return { database, control, em: orm.em, wakeUps, outdated };
}

function unusable(error: unknown): UsageError {
  const cause = error instanceof AggregateError ? (error.errors[0] as unknown) : error;
  // knex puts the whole statement before the reason.
  const reason =
    codeOf(cause) === 'ERR_INVALID_URL'
      ? 'it is not a URL; percent-encode any / ? or # in the password'
      : messageOf(cause).replace(/^.* - (?!detail:|hint:)/s, '');
  return new UsageError(`Cannot use the database at DATABASE_URL: ${reason}.`, { cause });
}
