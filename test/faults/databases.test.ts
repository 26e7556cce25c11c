import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { migrations } from '../../src/entities/model.js';
import { afterTest } from '../support/after-test.js';
import { holdLocks } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { OfferingsDocument } from '../support/operations.generated.js';
import { createDatabase, startCluster, temporaryDirectory } from '../support/postgres.js';
import { callersOf, connect, startNode } from '../support/system.js';
import { expectRanOnce } from './expectations.js';
import { spawnNode } from '../support/process.js';

const socketsOf = (url: string) => decodeURIComponent(new URL(url).hostname);

/** A directory of PostgreSQL's own user, who is not root even if we are. */
async function serverDirectory() {
  const { uid, gid } = statSync(socketsOf(await createDatabase()));
  const directory = temporaryDirectory();
  chownSync(directory, uid, gid);
  chmodSync(directory, 0o700);
  return { directory, uid, gid };
}

/** Uses both pools. */
async function expectToWork(databaseUrl: string) {
  const node = await startNode({ DATABASE_URL: databaseUrl });
  const { submit, finished, ministry, offeringId } = await callersOf(node.url);
  expectRanOnce(await finished((await submit()).id));
  expect((await ministry.request(OfferingsDocument)).offerings.nodes).toContainEqual({
    id: offeringId,
  });
}

describe('migrations', () => {
  test('nodes that start together apply each one once', async () => {
    const url = await createDatabase();
    const turn = await holdLocks(
      url,
      `select pg_advisory_xact_lock(hashtextextended('aq:migrations', 0))`,
    );
    const starting = Promise.all([1, 2, 3, 4].map(() => startNode({ DATABASE_URL: url })));
    await turn.waiting(4);
    await turn.release();
    await starting;
    const { rows } = await (await connect(url)).query('select name from aq.migrations order by id');
    expect(rows).toEqual(migrations.map(({ name }) => ({ name })));
  });

  test('one that fails leaves none applied, and the next start applies them all', async () => {
    const url = await createDatabase();
    const connection = await connect(url);
    await connection.query('create schema aq; create table aq.feed ()');
    await expect(startNode({ DATABASE_URL: url })).rejects.toThrow(
      /^Cannot use the database at DATABASE_URL: relation "feed" already exists\.$/,
    );
    expect((await connection.query(`select to_regclass('aq.jobs') as jobs`)).rows).toEqual([
      { jobs: null },
    ]);
    await connection.query('drop table aq.feed');
    await expectToWork(url);
  });

  test('an older node stops when a newer one has migrated, and refuses to start again', async () => {
    const environment = { DATABASE_URL: await createDatabase(), LEASE_SECONDS: '1' };
    const node = await spawnNode(environment);
    const connection = await connect(environment.DATABASE_URL);

    await connection.query(`insert into aq.migrations (name) values ('999-future')`);

    const refusal = 'migrated by a newer assessment-queue (999-future)';
    expect(await node.ended).toMatchObject({ code: 1, stderr: expect.stringContaining(refusal) });
    expect((await connection.query('select from aq.nodes')).rows).toEqual([]);
    await expect(startNode(environment)).rejects.toThrow(refusal);
  });
});

test('two nodes migrate and work behind PgBouncer in transaction mode, and leave no session state', async () => {
  const POOL_SIZE = 5;
  const direct = await createDatabase();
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
    `default_pool_size = ${POOL_SIZE}`,
  ];
  writeFileSync(file, `${lines.join('\n')}\n`, { mode: 0o644 });
  const bouncer = spawn('pgbouncer', [file], {
    uid,
    gid,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  await once(bouncer, 'spawn');
  afterTest(() => bouncer.kill('SIGKILL'));
  let output = '';
  bouncer.stderr.on('data', (text) => (output += text));
  await eventually(() => output.includes('process up') || bouncer.exitCode !== null);
  expect(output).toContain('process up');

  const url = `postgresql://postgres@${encodeURIComponent(directory)}:6432/alias`;
  const settings = { DATABASE_URL: url, EXECUTION_SCHEDULE: '* * * * * *' };
  const nodes = await Promise.all([startNode(settings), startNode(settings)]);
  const callers = await Promise.all(nodes.map((node) => callersOf(node.url)));
  const applications = await Promise.all(
    Array.from({ length: 30 }, async (_, index) => {
      const { id } = await callers[index % 2].submit();
      return callers[1 - (index % 2)].finished(id);
    }),
  );
  applications.forEach(expectRanOnce);
  await Promise.all(nodes.map((node) => node.stop()));

  // Open transactions keep their server connections, so this visits each one.
  for (let held = 0; held < POOL_SIZE; held++) {
    const connection = await connect(url);
    await connection.query('begin');
    const { rows } = await connection.query(`
      select name from pg_prepared_statements
      union all select pg_listening_channels()
      union all select locktype from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()
      union all select name from pg_settings where source = 'session' and name not in
        ('application_name', 'client_encoding', 'DateStyle', 'TimeZone', 'standard_conforming_strings',
         'transaction_isolation')`);
    expect(rows).toEqual([]);
  }
  expect(output).not.toMatch(/WARNING|ERROR/);
});

describe('DATABASE_URL, for a user with no special rights', () => {
  const PASSWORD = `p@ss:w/o?r#d %41+é'"\\`;
  const login = `aid:${encodeURIComponent(PASSWORD)}`;
  let cluster, port, certificate;

  beforeAll(async () => {
    const { directory, uid, gid } = await serverDirectory();
    const [key, rules] = ['key.pem', 'hba.conf'].map((name) => join(directory, name));
    certificate = join(directory, 'certificate.pem');
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
      uid,
      gid,
      stdio: 'pipe',
    });
    writeFileSync(
      rules,
      'local all postgres trust\nlocal all aid scram-sha-256\nhostssl all aid 127.0.0.1/32 scram-sha-256\n',
      { mode: 0o644 },
    );
    const placeholder = createServer().listen(0, '127.0.0.1');
    await once(placeholder, 'listening');
    ({ port } = placeholder.address() as AddressInfo);
    await once(placeholder.close(), 'close');
    cluster = await startCluster({
      ...{ listen_addresses: '127.0.0.1', port: String(port), hba_file: rules },
      ...{ ssl: 'on', ssl_cert_file: certificate, ssl_key_file: key },
    });
    await asSuperuser('postgres', `create role aid login password ${pg.escapeLiteral(PASSWORD)}`);
    await asSuperuser('postgres', 'create database owned owner aid');
    await asSuperuser('postgres', 'create database shared');
    await asSuperuser('shared', 'create schema aq authorization aid');
  });
  afterAll(() => cluster.stop());

  async function asSuperuser(database: string, statement: string) {
    const client = new pg.Client({
      host: socketsOf(cluster.url),
      port,
      user: 'postgres',
      database,
    });
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
  const sockets = () => encodeURIComponent(socketsOf(cluster.url));
  const tcp = () => `127.0.0.1:${port}`;

  test.each([
    [
      'a verified certificate',
      () => `postgresql://${login}@${tcp()}/owned?sslmode=verify-full&sslrootcert=${certificate}`,
    ],
    ['an unverified certificate', () => `postgres://${login}@${tcp()}/owned?sslmode=no-verify`],
    ['a socket as the host', () => `postgresql://${login}@${sockets()}:${port}/owned`],
    [
      'a socket as a parameter',
      () => `postgresql://${login}@/owned?host=${socketsOf(cluster.url)}&port=${port}`,
    ],
    ['only a schema of its own', () => `postgresql://${login}@${sockets()}:${port}/shared`],
  ])('works with %s', (_, url) => expectToWork(url()));

  test.each([
    [
      'a wrong password',
      () => `postgresql://aid:secret@${sockets()}:${port}/owned`,
      /password authentication failed/,
    ],
    [
      'a password that is not encoded',
      () => `postgresql://aid:secret/#@${tcp()}/owned`,
      /percent-encode/,
    ],
    [
      'an unknown certificate',
      () => `postgresql://${login}@${tcp()}/owned?sslmode=verify-full`,
      /self-signed certificate/,
    ],
    ['no TLS', () => `postgresql://${login}@${tcp()}/owned?sslmode=disable`, /no encryption/],
    [
      'no such database',
      () => `postgresql://${login}@${sockets()}:${port}/absent`,
      /"absent" does not exist/,
    ],
    [
      'no right to create the schema',
      () => `postgresql://${login}@${sockets()}:${port}/postgres`,
      /URL: permission denied for database/,
    ],
  ])('says why it cannot start with %s', async (_, url, reason) => {
    const { message } = await startNode({ DATABASE_URL: url() }).catch((error) => error);
    expect(message).toMatch(reason);
    expect(message).not.toMatch(/secret|p@ss|p%40ss/);
  });
});
