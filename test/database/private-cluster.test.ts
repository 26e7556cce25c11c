import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { transformFileSync } from '@swc/core';
import { lockDirectory } from '../../src/database/directory-lock.js';
import { eventually } from '../support/eventually.js';
import { queryOnce, temporaryDirectory } from '../support/postgres.js';

const isRoot = process.getuid() === 0;
const ORDINARY_USER = isRoot ? { uid: 65534, gid: 65534 } : {};
const MODULES = [
  'private-cluster',
  'cluster-layout',
  'directory-lock',
  'postmaster',
  'postgres-binaries',
];
const HOLDER = `
  import { startPrivateCluster } from './database/private-cluster.js';
  process.on('SIGINT', () => console.log('{}'));
  try {
    const cluster = await startPrivateCluster(process.argv[2]);
    console.log(JSON.stringify(cluster));
    process.stdin.resume().on('end', cluster.stop);
  } catch (error) {
    console.log(JSON.stringify({ [error.constructor.name]: error.message }));
  }
`;

let program: string;
const holders = [];

// A copy that any user can read, wherever the checkout is.
beforeAll(() => {
  program = temporaryDirectory();
  for (const folder of ['database', 'errors']) fs.mkdirSync(join(program, folder));
  for (const name of ['errors/errors', ...MODULES.map((module) => `database/${module}`)]) {
    const { code } = transformFileSync(`src/${name}.ts`, { jsc: { target: 'es2022' } });
    fs.writeFileSync(join(program, `${name}.js`), code);
  }
  fs.writeFileSync(join(program, 'package.json'), '{"type":"module"}');
  fs.writeFileSync(join(program, 'holder.js'), HOLDER);
});
afterEach(() => Promise.all(holders.splice(0).map(({ stop }) => stop())));

/** A process that holds a private cluster, in a process group of its own as at a terminal. */
function hold(dataDir: string, user = {}) {
  const child = spawn(process.execPath, ['holder.js', dataDir], {
    ...user,
    cwd: program,
    detached: true,
  });
  const exited = once(child, 'exit');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const holder = {
    pid: child.pid,
    report: async () => JSON.parse((await lines.next()).value),
    stop: () => (child.stdin.end(), exited),
    kill: () => (child.kill('SIGKILL'), exited),
  };
  holders.push(holder);
  return holder;
}

const pidFile = (dataDir: string) => join(dataDir, 'postgres', 'postmaster.pid');
const postmasterOf = (dataDir: string) => parseInt(fs.readFileSync(pidFile(dataDir), 'utf8'));

test.each([
  ['this user, in a private directory', {}, ''],
  ['an ordinary user, under a long and odd path', ORDINARY_USER, `Zoë's data, ${'x'.repeat(120)}`],
])('for %s it is durable, closed, and kept across a stop', async (_name, user, name) => {
  const parent = temporaryDirectory();
  fs.chmodSync(parent, 0o700);
  if (user.uid) fs.chownSync(parent, user.uid, user.gid);
  const dataDir = join(parent, name);
  const first = hold(dataDir, user);
  const { url } = await first.report();
  const shown = ['fsync', 'listen_addresses', 'server_encoding'].map(
    (key) => `current_setting('${key}') ${key}`,
  );
  expect(await queryOnce(url, `select ${shown}`)).toEqual([
    { fsync: 'on', listen_addresses: '', server_encoding: 'UTF8' },
  ]);
  const sockets = decodeURIComponent(new URL(url).hostname);
  expect(fs.statSync(sockets).mode & 0o077).toBe(0);
  await queryOnce(url, 'create table kept as select 1 n');
  expect(await first.stop()).toEqual([0, null]);
  expect(fs.existsSync(pidFile(dataDir))).toBe(false);

  const second = hold(dataDir, user);
  expect(await second.report()).toEqual({ url });
  expect(await queryOnce(url, 'table kept')).toEqual([{ n: 1 }]);
  await second.stop();
  fs.rmdirSync(sockets);
});

test('neither a second start nor Ctrl-C disturbs it, and it comes back when it dies', async () => {
  const dataDir = temporaryDirectory();
  const holder = hold(dataDir);
  const { url } = await holder.report();
  const postmaster = postmasterOf(dataDir);
  expect(await hold(dataDir).report()).toEqual({
    UsageError: `Another assessment-queue is using ${dataDir}. Stop it, or set another DATA_DIR.`,
  });
  process.kill(-holder.pid, 'SIGINT');
  await holder.report();
  await queryOnce(url, 'create table kept as select 1 n');
  expect(postmasterOf(dataDir)).toBe(postmaster);

  process.kill(postmaster, 'SIGKILL');
  await eventually(() => queryOnce(url, 'table kept').catch(() => false));
  expect(postmasterOf(dataDir)).not.toBe(postmaster);
});

test('after kill -9 at any point, the next start recovers with nothing lost', async () => {
  const dataDir = temporaryDirectory();
  const duringInitdb = hold(dataDir);
  await eventually(() => fs.readdirSync(dataDir).includes('postgres.log'));
  await duringInitdb.kill();

  const leavingAnOrphan = hold(dataDir);
  const { url } = await leavingAnOrphan.report();
  await queryOnce(url, 'create table kept as select 1 n');
  await leavingAnOrphan.kill();

  const withItsServer = hold(dataDir);
  expect(await withItsServer.report()).toEqual({ url });
  await queryOnce(url, 'insert into kept values (2)');
  await withItsServer.kill();
  process.kill(postmasterOf(dataDir), 'SIGKILL');

  // As after a reboot: the old pid now belongs to some other process of the same user.
  const { uid, gid } = fs.statSync(pidFile(dataDir));
  const bystander = spawn('cat', { uid, gid });
  const stale = fs.readFileSync(pidFile(dataDir), 'utf8');
  fs.writeFileSync(pidFile(dataDir), stale.replace(/^\d+/, String(bystander.pid)));
  expect(await hold(dataDir).report()).toEqual({ url });
  expect(await queryOnce(url, 'table kept')).toEqual([{ n: 1 }, { n: 2 }]);
  expect(bystander.signalCode).toBeNull();
  bystander.kill();
});

test('data of a version that is not installed is left alone, with the version named', async () => {
  const dataDir = temporaryDirectory();
  fs.mkdirSync(join(dataDir, 'postgres'));
  fs.writeFileSync(join(dataDir, 'postgres', 'PG_VERSION'), '99\n');
  expect((await hold(dataDir).report()).UsageError).toContain('needs PostgreSQL 99');
});

test('a place that PostgreSQL cannot reach is one line about DATA_DIR', async () => {
  const closed = temporaryDirectory();
  fs.chmodSync(closed, 0o000);
  const { UsageError } = await hold(join(closed, 'data')).report();
  fs.chmodSync(closed, 0o700);
  expect(UsageError).toMatch(/^.*DATA_DIR.*$/);
});

test('of starts that race for a directory, never more than one wins', async () => {
  const directory = temporaryDirectory();
  const unlocks = (await Promise.all([1, 2, 3].map(() => lockDirectory(directory)))).filter(
    Boolean,
  );
  expect(unlocks.length).toBeLessThanOrEqual(1);
  unlocks[0]?.();
  const unlock = await lockDirectory(directory);
  expect(await lockDirectory(directory)).toBeUndefined();
  unlock!();
  expect(fs.readdirSync(directory)).toEqual([]);
});
