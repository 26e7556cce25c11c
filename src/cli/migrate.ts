import { newNodeId } from '../jobs/heartbeat.js';
import { createLog } from '../logging/log.js';
import { openStorage } from '../service/storage.js';
import { Teardown } from '../service/teardown.js';
import { readSettings } from '../settings/settings.js';

/** Migrates the database as a starting node would, without starting the node. */
export async function runMigrations(): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  const teardown = new Teardown(log);
  try {
    const { migrated } = await openStorage(settings, newNodeId(settings.nodeName), log, teardown);
    for (const { name, tookMs } of migrated) {
      console.log(`Applied ${name} in ${(tookMs / 1000).toFixed(1)} s.`);
    }
    console.log('The database is up to date.');
  } finally {
    await teardown.run();
  }
}
