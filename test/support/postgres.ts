import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { copyCluster } from '../../chaos/copy-cluster.js';
import { prepareLayout, urlOf } from '../../src/database/cluster-layout.js';
import { findBinaries } from '../../src/database/postgres-binaries.js';
import { initialise, launch, type Postmaster } from '../../src/database/postmaster.js';
import { built } from './built.js';

const { openStorage } = await built('service/storage.js');
const { Teardown } = await built('service/teardown.js');
const { createLog } = await built('logging/log.js');
const { readSettings } = await built('settings/settings.js');

const RUN_DIRECTORY = process.env.TEST_RUN_DIRECTORY!;
// Only a power cut could tell the difference, and the data is thrown away.
const THROW_AWAY = { fsync: 'off', shared_buffers: '64MB', max_connections: '400' };
export const DATA_KEY = 'a data key for tests, and for nothing else';
const MIGRATED = 'migrated';

/** An empty directory that suits DATA_DIR. It goes when the run ends, with any cluster in it. */
export function temporaryDirectory() {
  const directory = mkdtempSync(join(RUN_DIRECTORY, 'd'));
  chmodSync(directory, 0o755);
  return directory;
}

/** The place for a cluster, which `copy` fills. */
export async function prepareCluster(settings: Record<string, string> = {}) {
  const layout = await prepareLayout(temporaryDirectory());
  let postmaster: Postmaster | undefined;

  async function end(signal: NodeJS.Signals) {
    postmaster?.process.ref();
    postmaster?.process.kill(signal);
    await postmaster?.exited;
  }
  async function start() {
    postmaster = await launch(layout, { ...THROW_AWAY, ...settings });
    postmaster.process.unref();
  }

  return {
    layout,
    url: urlOf(layout),
    copy: (from: { layout: typeof layout }, how: { asStandby: boolean }) =>
      copyCluster(from.layout, layout, how),
    start,
    stop: () => end('SIGINT'),
    /** Ends it with no checkpoint, so that the next start has to recover. */
    crash: () => end('SIGQUIT'),
    async restart() {
      await end('SIGINT');
      await start();
    },
  };
}

/** A cluster of the test's own, to stop, crash and start again at the same `url`. */
export async function startCluster(settings: Record<string, string> = {}) {
  const cluster = await prepareCluster(settings);
  await initialise(cluster.layout, ['--no-sync']);
  await cluster.start();
  return cluster;
}

/** Runs one of PostgreSQL's programs, and returns what it printed. */
export async function postgresTool(name: string, args: string[], input?: string) {
  const binaries = dirname(realpathSync(join(findBinaries()!, 'postgres')));
  const run = promisify(execFile)(join(binaries, name), args, { maxBuffer: Infinity });
  run.child.stdin!.end(input);
  return (await run).stdout;
}

/** The URL of a new database in the cluster that the whole run shares. It is empty unless asked. */
export async function createDatabase({ isMigrated = false } = {}) {
  const name = `test_${randomBytes(6).toString('hex')}`;
  return copyDatabase(await sharedCluster(), isMigrated ? MIGRATED : 'template0', name);
}

/** One statement, on a connection of its own. */
export async function queryOnce(url: string, sql: string) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function copyDatabase(clusterUrl: string, template: string, name: string) {
  await queryOnce(clusterUrl, `create database ${name} template ${template}`);
  return clusterUrl.replace(/postgres$/, name);
}

async function startSharedCluster() {
  // Autovacuum would visit each of the run's hundreds of databases every ten seconds.
  const { url } = await startCluster({ autovacuum: 'off' });
  const DATABASE_URL = await copyDatabase(url, 'template0', MIGRATED);
  const settings = readSettings({ DATABASE_URL, DATA_KEY });
  const log = createLog('error');
  const teardown = new Teardown(log);
  await openStorage(settings, 'template', log, teardown).finally(() => teardown.run());
  // Each copy is to be a new database, and not a backup of this one that has been restored.
  await queryOnce(settings.databaseUrl!, 'delete from aq.eras where number > 0');
  return url;
}

/** Whichever of jest's workers asks first starts it; the others wait for its address. */
async function sharedCluster() {
  const claim = join(RUN_DIRECTORY, 'shared');
  const outcomeFile = join(claim, 'outcome');
  if (claimFirst(claim)) {
    const outcome = await startSharedCluster().catch(String);
    await writeFile(`${outcomeFile}.draft`, outcome);
    await rename(`${outcomeFile}.draft`, outcomeFile);
  }
  while (!existsSync(outcomeFile)) await delay(20);
  const outcome = readFileSync(outcomeFile, 'utf8');
  if (!outcome.startsWith('postgresql://')) throw new Error(outcome);
  return outcome;
}

function claimFirst(path: string) {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (existsSync(path)) return false;
    throw error;
  }
}
