import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { afterTest } from './after-test.js';
import { eventually } from './eventually.js';
import { createDatabase, temporaryDirectory } from './postgres.js';

export const BOUNCER_POOL_SIZE = 5;

export const socketsOf = (url: string) => decodeURIComponent(new URL(url).hostname);

/** A directory of PostgreSQL's own user, who is not root even if we are. */
export async function serverDirectory() {
  const { uid, gid } = statSync(socketsOf(await createDatabase()));
  const directory = temporaryDirectory();
  chownSync(directory, uid, gid);
  chmodSync(directory, 0o700);
  return { directory, uid, gid };
}

/** PgBouncer in transaction mode, in front of one database. */
export async function startPgBouncer(direct: string) {
  const { directory, uid, gid } = await serverDirectory();
  const file = join(directory, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `alias = host=${socketsOf(direct)} dbname=${new URL(direct).pathname.slice(1)} user=postgres`,
    '[pgbouncer]',
    `unix_socket_dir = ${directory}`,
    'listen_port = 6432',
    'auth_type = any',
    'pool_mode = transaction',
    'server_round_robin = 1',
    `default_pool_size = ${BOUNCER_POOL_SIZE}`,
  ];
  writeFileSync(file, `${lines.join('\n')}\n`, { mode: 0o644 });
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const bouncer = spawn('pgbouncer', [file], { uid, gid, env });
  await once(bouncer, 'spawn');
  afterTest(() => bouncer.kill('SIGKILL'));
  let output = '';
  bouncer.stderr.on('data', (text) => (output += text));
  await eventually(() => output.includes('process up') || bouncer.exitCode !== null);
  expect(output).toContain('process up');
  const url = `postgresql://postgres@${encodeURIComponent(directory)}:6432/alias`;
  return { url, output: () => output };
}
