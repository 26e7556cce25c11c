import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync } from 'node:fs';
import { open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { UsageError } from '../errors/errors.js';
import {
  makePrivateDirectory,
  SOCKET_PORT,
  SUPERUSER,
  type ClusterLayout,
} from './cluster-layout.js';

export interface Postmaster {
  process: ChildProcess;
  exited: Promise<void>;
}

const POLL_MS = 15;
const ORPHAN_PATIENCE_MS = 30_000;
const DRAFT_PREFIX = 'postgres-draft-';

const CONFIGURATION = {
  listen_addresses: '',
  port: String(SOCKET_PORT),
  fsync: 'on',
  synchronous_commit: 'on',
  timezone: 'UTC',
  shared_buffers: '256MB',
  max_wal_size: '2GB',
  random_page_cost: '1.1',
  jit: 'off',
  // The job queue turns its rows over in seconds.
  autovacuum_naptime: '10s',
  // Statements and the details of errors contain students' answers, so they are kept out of the log.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
  log_checkpoints: 'off',
};

export async function initialise(layout: ClusterLayout, flags: string[] = []): Promise<void> {
  const home = dirname(layout.data);
  for (const name of (await readdir(home)).filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
    // A killed start's initdb may still be writing there; the next start will then remove it.
    await rm(join(home, name), { recursive: true, force: true }).catch(() => undefined);
  }
  if (existsSync(layout.data)) return;

  const draft = join(home, DRAFT_PREFIX + randomUUID());
  await makePrivateDirectory(draft, layout.owner);
  const options = ['--auth=trust', '--encoding=UTF8', '--locale=C', `--username=${SUPERUSER}`];
  const initdb = run(layout, 'initdb', ['-D', draft, ...options, ...flags]);
  await initdb.exited;
  if (initdb.process.exitCode !== 0) throw await failure(layout, 'create its data directory');
  await rename(draft, layout.data);
  // Otherwise a power cut could undo the rename, and the next start would discard the "draft".
  const directory = await open(home);
  await directory.sync().finally(() => directory.close());
}

/** Starts the server, and returns once it accepts connections. */
export async function launch(
  layout: ClusterLayout,
  overrides: Record<string, string> = {},
): Promise<Postmaster> {
  await clearPredecessor(layout);
  const settings = { ...CONFIGURATION, unix_socket_directories: layout.sockets, ...overrides };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const postmaster = run(layout, 'postgres', ['-D', layout.data, ...flags]);
  let running = true;
  void postmaster.exited.then(() => (running = false));
  while (running) {
    const { pid, isReady } = await readPidFile(layout);
    if (isReady && pid === postmaster.process.pid) return postmaster;
    await delay(POLL_MS);
  }
  throw await failure(layout, 'start');
}

function run(layout: ClusterLayout, program: string, args: string[]): Postmaster {
  const log = openSync(layout.logFile, 'a', 0o600);
  const child = spawn(join(layout.binaries, program), args, {
    ...layout.owner,
    cwd: '/',
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
    stdio: ['ignore', 'ignore', log],
    // Its own process group keeps Ctrl-C from stopping the database while the service is still draining.
    detached: true,
  });
  closeSync(log);
  const exited = new Promise<void>((resolve) => {
    child.once('exit', () => resolve()).on('error', () => resolve());
  });
  return { process: child, exited };
}

/** Stops a server that a killed service left running, and removes a dead one's lock files. */
async function clearPredecessor(layout: ClusterLayout): Promise<void> {
  const { pid } = await readPidFile(layout);
  if (!pid) return;
  const isOrphan = async (): Promise<boolean> =>
    (await commandOf(pid)).includes(`/postgres -D ${layout.data} `);
  const deadline = Date.now() + ORPHAN_PATIENCE_MS;
  if (await isOrphan()) process.kill(pid, 'SIGINT');
  while (await isOrphan()) {
    if (Date.now() > deadline) {
      throw new UsageError(
        `An earlier PostgreSQL (process ${pid}) on ${layout.data} will not stop.`,
      );
    }
    await delay(POLL_MS);
  }
  // PostgreSQL takes a zombie, or any process that reuses the pid, for a running server.
  if (basename((await commandOf(pid)).split(' ')[0] ?? '') === 'postgres') return;
  await rm(join(layout.data, 'postmaster.pid'), { force: true });
  await rm(join(layout.sockets, `.s.PGSQL.${SOCKET_PORT}.lock`), { force: true });
}

async function commandOf(pid: number): Promise<string> {
  if (process.platform !== 'linux') {
    return spawnSync('ps', ['-ww', '-o', 'command=', '-p', String(pid)]).stdout.toString();
  }
  return (await readOrEmpty(`/proc/${pid}/cmdline`)).replaceAll('\0', ' ');
}

async function readPidFile(layout: ClusterLayout): Promise<{ pid: number; isReady: boolean }> {
  const lines = (await readOrEmpty(join(layout.data, 'postmaster.pid'))).split('\n');
  return { pid: Number(lines[0]), isReady: lines[7]?.trim() === 'ready' };
}

async function failure({ logFile }: ClusterLayout, action: string): Promise<UsageError> {
  const reason = (await readOrEmpty(logFile)).match(/(?<=(FATAL|PANIC|error): +)\S.*/g)?.at(-1);
  return new UsageError(
    `PostgreSQL could not ${action}: ${reason ?? 'it ended'} (see ${logFile}).`,
  );
}

function readOrEmpty(file: string): Promise<string> {
  return readFile(file, 'utf8').catch(() => '');
}
