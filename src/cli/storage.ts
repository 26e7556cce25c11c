import type { EntityManager } from '@mikro-orm/postgresql';
import { Database } from '../database/database.js';
import { migrate, openOrm } from '../database/orm.js';
import { startPrivateCluster } from '../database/private-cluster.js';
import { WakeUps } from '../database/wake-ups.js';
import { entities, migrations } from '../entities/model.js';
import { messageOf, UsageError } from '../errors.js';
import { applicationNameOf } from '../jobs/heartbeat.js';
import type { Log } from '../log.js';
import type { Settings } from '../settings.js';
import type { Teardown } from './teardown.js';

// However short the leases, a busy node must have time for its next statement.
const MIN_IDLE_TRANSACTION_MS = 2_000;

export interface Storage {
  database: Database;
  /** One connection for heartbeats and renewals alone. */
  control: Database;
  em: EntityManager;
  wakeUps: WakeUps;
}

/** Starts or reaches PostgreSQL, and migrates it. */
export async function openStorage(
  settings: Settings,
  node: string,
  log: Log,
  teardown: Teardown,
): Promise<Storage> {
  let url = settings.databaseUrl;
  if (url === undefined) {
    const cluster = await startPrivateCluster(settings.dataDir);
    teardown.add(() => cluster.stop());
    url = cluster.url;
  }
  const wakeUps = new WakeUps({ url, node, enabled: settings.wakeUps, log });
  const options = {
    url,
    node,
    log,
    announce: wakeUps.send,
    applicationName: applicationNameOf(node),
    idleTransactionMs: Math.max(settings.leaseMs, MIN_IDLE_TRANSACTION_MS),
  };
  const database = new Database({ ...options, size: settings.poolSize });
  const control = new Database({ ...options, size: 1 });
  teardown.add(() => Promise.all([wakeUps.stop(), database.close(), control.close()]));
  await database.query('select').catch((error: unknown) => {
    const cause = error instanceof AggregateError ? (error.errors[0] as unknown) : error;
    throw new UsageError(`Cannot use the database at DATABASE_URL: ${messageOf(cause)}.`);
  });
  const orm = await openOrm({ url, size: Math.ceil(settings.poolSize / 2), entities, migrations });
  teardown.add(() => orm.close());
  await migrate(orm, database);
  await wakeUps.start();
  return { database, control, em: orm.em, wakeUps };
}
