import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { Link } from '../../src/database/link.js';
import { createLog } from '../../src/logging/log.js';
import { migrations } from '../../src/entities/model.js';
import { afterTest } from '../support/after-test.js';
import { holdLocks } from '../support/barrier.js';
import { OfferingsDocument } from '../support/operations.generated.js';
import {
  BOUNCER_POOL_SIZE,
  serverDirectory,
  socketsOf,
  startPgBouncer,
} from '../support/pgbouncer.js';
import { createDatabase, startCluster } from '../support/postgres.js';
import { callersOf, connect, startNode } from '../support/system.js';
import { expectRanOnce } from './expectations.js';
import { spawnNode } from '../support/process.js';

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
  const { url, output } = await startPgBouncer(await createDatabase());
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
  for (let held = 0; held < BOUNCER_POOL_SIZE; held++) {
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
  expect(output()).not.toMatch(/WARNING|ERROR/);
});

describe('DATABASE_URL, for a user with no special rights', () => {
  const PASSWORD = `p@ss:w/o?r#d %41+é'"\\`;
  const login = `aid:${encodeURIComponent(PASSWORD)}`;
  let cluster, port, certificate, strangersCertificate;

  beforeAll(async () => {
    const { directory, uid, gid } = await serverDirectory();
    const [key, rules] = ['key.pem', 'hba.conf'].map((name) => join(directory, name));
    certificate = join(directory, 'certificate.pem');
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    strangersCertificate = join(directory, 'stranger.pem');
    for (const file of [strangersCertificate, certificate]) {
      const options = [...request.split(' '), '-keyout', key, '-out', file];
      execFileSync('openssl', options, { uid, gid, stdio: 'pipe' });
    }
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

  // The server takes only TLS, and its certificate names 127.0.0.1 but not localhost.
  test.each([
    ['127.0.0.1', '', 'connects'],
    ['127.0.0.1', 'sslmode=allow', 'connects'],
    ['127.0.0.1', 'sslmode=prefer', 'connects'],
    ['127.0.0.1', 'sslmode=require', 'connects'],
    ['127.0.0.1', 'sslmode=require&sslrootcert=STRANGER', 'self-signed certificate'],
    ['localhost', 'sslmode=require&sslrootcert=OWN', 'connects'],
    ['localhost', 'sslmode=verify-ca&sslrootcert=OWN', 'connects'],
    ['localhost', 'sslmode=verify-ca&sslrootcert=STRANGER', 'self-signed certificate'],
    ['localhost', 'sslmode=verify-ca', 'needs sslrootcert'],
    ['localhost', 'sslmode=verify-full&sslrootcert=OWN', 'does not match'],
    ['127.0.0.1', 'sslmode=verify-full&sslrootcert=system', 'self-signed certificate'],
    ['127.0.0.1', 'sslmode=requir', 'sslmode must be'],
    ['%2Fnowhere,127.0.0.1', 'sslmode=require&target_session_attrs=read-write', 'connects'],
  ])('to %s with "%s": %s', async (host, given, outcome) => {
    const query = given.replace('OWN', certificate).replace('STRANGER', strangersCertificate);
    async function reach() {
      const url = `postgresql://${login}@${host}:${port}/owned?${query}`;
      const link = new Link(url, 'test', createLog('silent'));
      afterTest(() => link.close());
      await link.reach();
      return 'connects';
    }
    expect(await reach().catch(String)).toContain(outcome);
  });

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
