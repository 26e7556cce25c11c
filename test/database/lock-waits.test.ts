import { expect, jest, test } from '@jest/globals';
import { Database } from '../../src/database/database.js';
import { Link } from '../../src/database/link.js';
import { isLockTimeout, isOutage } from '../../src/database/outage.js';
import { createLog } from '../../src/logging/log.js';
import { afterTest } from '../support/after-test.js';
import { barrierOn, holdLocks } from '../support/barrier.js';
import { createDatabase } from '../support/postgres.js';
import { refusal } from '../support/steps.js';
import { startSystem } from '../support/system.js';

// The race cannot be staged, but PostgreSQL reports it exactly as it does a cancelled wait.
const CANCEL_WAITS = `select pg_cancel_backend(pid) from pg_stat_activity
                      where datname = current_database() and wait_event_type = 'Lock'`;

test('a mutation whose wait for a lock is reported as cancelled runs again', async () => {
  const { databaseUrl, sql, createOffering } = await startSystem({ ROLES: 'api' });
  const barrier = await barrierOn(databaseUrl, 'offerings');
  const created = createOffering({ name: 'Waited' });
  await barrier.waiting();

  expect(await sql(CANCEL_WAITS)).toHaveLength(1);
  await barrier.release();

  expect(await sql(`select name from aq.offerings where id = ${await created}`)).toEqual([
    { name: 'Waited' },
  ]);
});

test('a list whose wait for a lock is reported as cancelled is UNAVAILABLE', async () => {
  const { databaseUrl, sql, ministry } = await startSystem({ ROLES: 'api', LOG_LEVEL: 'silent' });
  const held = await holdLocks(databaseUrl, 'lock aq.offerings');
  const failure = ministry.request('{ offerings { nodes { id } } }').catch((error) => error);
  await held.waiting();

  await sql(CANCEL_WAITS);

  expect(await failure).toMatchObject(refusal('UNAVAILABLE', 'Try again'));
});

test('a statement that runs out of time is neither a lock wait nor an outage', async () => {
  const log = createLog('silent');
  const link = new Link(await createDatabase(), 'node', log);
  const database = new Database({ link, log, size: 1, idleTransactionMs: 60_000 } as never);
  afterTest(() => database.close().then(() => link.close()));
  // The server's limit is shortened, and our clock is sped up to match.
  const now = performance.now.bind(performance);
  const clock = jest.spyOn(performance, 'now');
  afterTest(() => clock.mockRestore());

  const error = await database
    .tryTransaction(10, async (tx) => {
      await tx.query(`set local statement_timeout = '250ms'`);
      clock.mockImplementation(() => now() * 100);
      await tx.query('select pg_sleep(60)');
    })
    .catch((thrown) => thrown);

  expect(error.routine).toBe('ProcessInterrupts');
  expect([isLockTimeout(error), isOutage(error)]).toEqual([false, false]);
});
