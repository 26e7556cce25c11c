import type { EntityManager } from '@mikro-orm/postgresql';
import { Database } from '../database/database.js';
import type { Era } from '../database/era.js';
import { Link } from '../database/link.js';
import { migrate, requireKnownSchema } from '../database/migrate.js';
import { openOrm } from '../database/orm.js';
import { startPrivateCluster } from '../database/private-cluster.js';
import { WakeUps } from '../database/wake-ups.js';
import { entities, migrations } from '../entities/model.js';
import { messageOf, UsageError } from '../errors.js';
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
  link: Link;
}

/** Returns the database's URL, after starting the private cluster if the settings name none. */
export async function provideDatabase(settings: Settings, teardown: Teardown): Promise<string> {
  if (settings.databaseUrl !== undefined) return settings.databaseUrl;
  const cluster = await startPrivateCluster(settings.dataDir);
  teardown.add(() => cluster.stop(), CLUSTER_STOP_MS);
  return cluster.url;
}

/** Reaches PostgreSQL, and migrates it. `lastEra` is given when a node starts afresh after a break. */
export async function openStorage(
  settings: Settings,
  node: string,
  log: Log,
  teardown: Teardown,
  lastEra?: Era,
): Promise<Storage> {
  const link = linkTo(await provideDatabase(settings, teardown), node, log);
  teardown.add(() => Promise.resolve(link.close()));
  const wakeUps = new WakeUps({ link, node, enabled: settings.wakeUps, log });
  const idleTransactionMs = Math.max(settings.leaseMs, MIN_IDLE_TRANSACTION_MS);
  const orm = await openOrm(link, Math.ceil(settings.poolSize / 2), entities);
  const options = { link, node, log, em: orm.em, announce: wakeUps.send, idleTransactionMs };
  const database = new Database({ ...options, size: settings.poolSize });
  const control = new Database({ ...options, size: 1 });
  teardown.add(() => Promise.all([wakeUps.stop(), database.close(), control.close(), orm.close()]));
  try {
    await migrate(link, database, migrations);
    await link.watch(lastEra);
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
  return { database, control, em: orm.em, wakeUps, outdated, link };
}

function linkTo(url: string, node: string, log: Log): Link {
  try {
    return new Link(url, applicationNameOf(node), log);
  } catch (error) {
    throw unusable(error);
  }
}

function unusable(cause: unknown): UsageError {
  // knex puts the whole statement before the reason.
  const reason = messageOf(cause).replace(/^.* - (?!detail:|hint:)/s, '');
  return new UsageError(`Cannot use the database at DATABASE_URL: ${reason}.`, { cause });
}
