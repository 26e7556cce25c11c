import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, chown, lstat, mkdir, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UsageError } from '../errors/errors.js';
import { findBinaries, OLDEST_MAJOR } from './postgres-binaries.js';

/** Where a private cluster's parts are, and who runs it. */
export interface ClusterLayout {
  binaries: string;
  /** PostgreSQL's own data directory. It exists only once it is complete. */
  data: string;
  /** The directory of the Unix socket. Its permissions are the cluster's only authentication. */
  sockets: string;
  logFile: string;
  /** The user that PostgreSQL runs as. It is set only when this process is root, which PostgreSQL refuses. */
  owner?: Owner;
}

interface Owner {
  uid: number;
  gid: number;
}

export const SOCKET_PORT = 5432;
export const SUPERUSER = 'postgres';
/** A socket's path is limited to about 100 bytes, and PostgreSQL splits the directory's name at commas. */
const SUITS_SOCKETS = /^[\w./-]{1,80}$/;
const OWN_ENTRY = /^(postgres|sockets$|auth-secret)/;

export async function prepareLayout(dataDir: string): Promise<ClusterLayout> {
  try {
    await mkdir(dataDir, { recursive: true });
    const home = await realpath(dataDir);
    const data = join(home, 'postgres');
    const binaries = await binariesFor(data);
    const owner = process.getuid?.() === 0 ? await ownerFor(data) : undefined;
    if (owner) await admit(owner, home);
    const sockets = socketDirectoryFor(home);
    await makePrivateDirectory(sockets, owner);
    return { binaries, data, sockets, logFile: join(home, 'postgres.log'), owner };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Cannot use DATA_DIR ${dataDir}: ${messageOf(error)}.`);
  }
}

export function urlOf({ sockets }: ClusterLayout): string {
  return `postgresql://${SUPERUSER}@${encodeURIComponent(sockets)}:${SOCKET_PORT}/postgres`;
}

export async function makePrivateDirectory(path: string, owner?: Owner): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
  const found = await lstat(path);
  if (!found.isDirectory() || ![process.getuid?.(), owner?.uid].includes(found.uid)) {
    throw new Error(`${path} belongs to another user`);
  }
  await chmod(path, 0o700);
  if (owner) await chown(path, owner.uid, owner.gid);
}

async function binariesFor(data: string): Promise<string> {
  const major = existsSync(data)
    ? Number(await readFile(join(data, 'PG_VERSION'), 'utf8'))
    : undefined;
  const binaries = findBinaries(major);
  if (binaries) return binaries;
  throw new UsageError(
    major === undefined
      ? `No PostgreSQL server (${OLDEST_MAJOR} or later) is installed. Install one, or set DATABASE_URL.`
      : `The data in ${data} needs PostgreSQL ${major}, which is not installed.`,
  );
}

async function ownerFor(data: string): Promise<Owner> {
  const existing = existsSync(data) ? await stat(data) : undefined;
  if (existing && existing.uid !== 0) return { uid: existing.uid, gid: existing.gid };
  const user = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  const id = (flag: string): number => Number(execFileSync('id', [flag, user]).toString());
  return { uid: id('-u'), gid: id('-g') };
}

/** Lets the owner pass through DATA_DIR, unless that would open up somebody's other files. */
async function admit(owner: Owner, home: string): Promise<void> {
  if ((await readdir(home)).every((name) => OWN_ENTRY.test(name))) {
    await chmod(home, (await stat(home)).mode | 0o011);
  }
  if (spawnSync('/bin/sh', ['-c', 'test -x "$0"', home], { ...owner, cwd: '/' }).status !== 0) {
    throw new UsageError(
      `PostgreSQL cannot run as root, and its user cannot enter ${home}. Set DATA_DIR to a place such as /var/lib/assessment-queue.`,
    );
  }
}

function socketDirectoryFor(home: string): string {
  const inside = join(home, 'sockets');
  if (SUITS_SOCKETS.test(inside)) return inside;
  // Not TMPDIR: every process that uses this DATA_DIR must arrive at the same place.
  return `/tmp/assessment-queue-${createHash('sha256').update(home).digest('hex').slice(0, 20)}`;
}
