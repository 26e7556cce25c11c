import { join } from 'node:path';
import type { EntityManager } from '@mikro-orm/postgresql';
import { DataKey } from '../auth/data-key.js';
import { keptSecret } from '../auth/kept-secret.js';
import { Repeater } from '../concurrency/repeater.js';
import { Database } from '../database/database.js';
import type { Era } from '../database/era.js';
import { Link } from '../database/link.js';
import { migrate, type AppliedMigration } from '../database/migrate.js';
import { findPending } from '../database/migration-record.js';
import { openOrm } from '../database/orm.js';
import { startPrivateCluster } from '../database/private-cluster.js';
import { markSequences } from '../database/sequences.js';
import { WakeUps } from '../database/wake-ups.js';
import { entities, migrations } from '../entities/model.js';
import { messageOf, UsageError } from '../errors/errors.js';
import { applicationNameOf } from '../jobs/heartbeat.js';
import { requireNoNodes } from '../jobs/require-no-nodes.js';
import type { Log } from '../logging/log.js';
import type { Settings } from '../settings/settings.js';
import { adoptKey, requireKey } from '../students/adopt-key.js';
import type { Teardown } from './teardown.js';

// An idle transaction times out after a lease, but never sooner than this, which a busy node may need.
const MIN_IDLE_TRANSACTION_MS = 2_000;
// The private cluster's last checkpoint may have much to write.
const CLUSTER_STOP_MS = 60_000;

export interface Storage {
  database: Database;
  /** One connection for heartbeats and renewals alone. */
  control: Database;
  em: EntityManager;
  wakeUps: WakeUps;
  dataKey: DataKey;
  /** Resolves if a migration or a change of key means that this node must stop. */
  outdated: Promise<UsageError>;
  link: Link;
  /** The migrations that were applied while the storage was opened. */
  migrated: AppliedMigration[];
}

/** Returns the database's URL, after starting the private cluster if the settings name none. */
export async function provideDatabase(settings: Settings, teardown: Teardown): Promise<string> {
  if (settings.databaseUrl !== undefined) return settings.databaseUrl;
  const cluster = await startPrivateCluster(settings.dataDir);
  teardown.add(() => cluster.stop(), CLUSTER_STOP_MS);
  return cluster.url;
}

/** DATA_KEY, or for the private cluster a key that is made on first use and kept beside it. */
export async function provideDataKey(settings: Settings): Promise<string> {
  if (settings.dataKey !== undefined) return settings.dataKey;
  if (settings.databaseUrl !== undefined) {
    throw new UsageError(
      'DATABASE_URL needs DATA_KEY too: 32 or more random characters, the same on every node. Keep a copy, since SINs cannot be read without it.',
    );
  }
  try {
    return await keptSecret(join(settings.dataDir, 'data-key'), 'restore it from a backup');
  } catch (error) {
    throw new UsageError(`Cannot keep the data key in DATA_DIR: ${messageOf(error)}.`);
  }
}

/** Connects to PostgreSQL, and migrates it. `lastEra` is given when a node restarts after a change of era. */
export async function openStorage(
  settings: Settings,
  node: string,
  log: Log,
  teardown: Teardown,
  lastEra?: Era,
): Promise<Storage> {
  const dataKey = new DataKey(await provideDataKey(settings));
  const oldKeys = settings.oldDataKey ? [new DataKey(settings.oldDataKey)] : [];
  const link = linkTo(await provideDatabase(settings, teardown), node, log);
  teardown.add(() => Promise.resolve(link.close()));
  const wakeUps = new WakeUps({ link, node, enabled: settings.wakeUps, log });
  const idleTransactionMs = Math.max(settings.leaseMs, MIN_IDLE_TRANSACTION_MS);
  const orm = await openOrm(link, Math.ceil(settings.poolSize / 2), entities);
  const options = { link, node, log, em: orm.em, announce: wakeUps.send, idleTransactionMs };
  const database = new Database({ ...options, size: settings.poolSize });
  const control = new Database({ ...options, size: 1 });
  teardown.add(() => Promise.all([wakeUps.stop(), database.close(), control.close(), orm.close()]));
  let migrated: AppliedMigration[];
  try {
    await requireKey(database, [dataKey, ...oldKeys]);
    migrated = await migrate(migrations, { link, sql: database, log, requireNoNodes });
    await adoptKey(database, dataKey, oldKeys);
    await link.watch(lastEra);
  } catch (error) {
    throw error instanceof UsageError ? error : unusable(error);
  }
  await wakeUps.start();
  const outdated = new Promise<UsageError>((resolve) => {
    const watcher = new Repeater(
      async () => {
        await findPending(database, migrations);
        await requireKey(database, [dataKey]);
        await markSequences(database);
      },
      (error) => error instanceof UsageError && resolve(error),
    );
    watcher.every(settings.leaseMs / 3);
    teardown.add(() => watcher.stop());
  });
  return { database, control, em: orm.em, wakeUps, dataKey, outdated, link, migrated };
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
