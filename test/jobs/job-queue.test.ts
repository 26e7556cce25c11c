import { describe, expect, test } from '@jest/globals';
import { Refusal } from '../../src/errors/errors.js';
import { eventually } from '../support/eventually.js';
import { gate, never, record, smallQueue } from './small-queue.js';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const work = async (tx, jobs) => record(tx, jobs);

describe('leases', () => {
  test('a holder whose job was claimed again writes nothing, even if it finishes first', async () => {
    const { addNode, sql, effects, jobs, idle } = await smallQueue();
    const node = await addNode('a');
    const calls = [gate(), gate()];
    const outcomes: boolean[] = [];
    let started = 0;
    node.serve(async (tx, batch) => {
      await calls[started++].opened;
      tx.onEnd((committed) => outcomes.push(committed));
      record(tx, batch);
    });
    await node.enqueue([1]);
    await sql('update aq.jobs set available_at = now()');
    await eventually(() => started === 2);

    calls[0].open();
    await eventually(() => outcomes.length);
    expect(await effects()).toEqual([]);
    expect(await jobs()).toMatchObject([{ fence: 1, attempts_left: 3 }]);
    calls[1].open();
    await idle();
    expect(await effects()).toEqual(['1 a']);
  });

  test('the rest of a batch commits when one of its jobs was taken away', async () => {
    const { addNode, sql, effects, idle } = await smallQueue();
    const node = await addNode('a');
    const { open, opened } = gate();
    node.serve((tx, batch) => opened.then(() => record(tx, batch)));
    await node.enqueue([1, 2, 3]);
    await sql('delete from aq.jobs where owner_id = 2');
    open();
    await idle();
    expect(await effects()).toEqual(['1 a', '3 a']);
  });

  test('a slow job on a live node keeps its lease', async () => {
    const { addNode, effects, renewed, idle } = await smallQueue();
    const [slow, other] = [await addNode('slow', { leaseMs: 3000 }), await addNode('other')];
    const { open, opened } = gate();
    slow.serve((tx, batch) => opened.then(() => record(tx, batch)));
    await slow.enqueue([1]);
    other.serve(work);
    await renewed(3000);
    open();
    await idle();
    expect(await effects()).toEqual(['1 slow']);
  });

  test('a job claimed again by the node that still runs its old copy is renewed', async () => {
    const { addNode, sql, jobs, renewed } = await smallQueue();
    const node = await addNode('a', { leaseMs: 3000 });
    let started = 0;
    node.serve(() => (started++, never()));
    await node.enqueue([1]);
    await sql('update aq.jobs set available_at = now(), leased_by = null');
    await eventually(() => started === 2);
    await renewed(3000);
    expect(await jobs()).toMatchObject([{ fence: 1, rescues: 0 }]);
  });

  test('a job that keeps killing nodes is given up, and no other is blamed', async () => {
    const { addNode, effects, givenUp, jobs, sql } = await smallQueue();
    const first = await addNode('first');
    await first.enqueue([1, 2, 3]);
    await first.enqueue([4], { queue: 'other' });
    let deaths = 0;
    for (let isDone = false; !isDone;) {
      const name = `node-${deaths}`;
      const node = await addNode(name);
      let isDead = false;
      node.serve(async (tx, batch) => {
        await tx.query('select pg_sleep(0.02)');
        if (!batch.some((job) => job.ownerId === 1)) return record(tx, batch);
        isDead = true;
        deaths++;
        node.die();
        await never();
      });
      // Slower than the killer, so that it dies whenever the two run side by side.
      node.serve(
        (tx, batch) => tx.query('select pg_sleep(0.4)').then(() => record(tx, batch)),
        'other',
      );
      await eventually(async () => {
        await sql(`update aq.jobs set available_at = now() where leased_by <> '${name}'`);
        return isDead || (isDone = (await jobs()).every((job) => !job.available_at));
      });
    }
    expect(givenUp).toEqual([
      { owner: 1, message: '3 nodes in a row died while running this job.' },
    ]);
    expect((await effects()).map((effect) => parseInt(effect))).toEqual([2, 3, 4]);
    expect(deaths).toBe(5);
  });

  test('a suspect job whose lease is lost while it waits its turn does not run', async () => {
    const { addNode, sql, idle } = await smallQueue();
    const node = await addNode('a');
    await node.enqueue([1]);
    await node.enqueue([2]);
    await sql('update aq.jobs set rescues = 2');
    const started: number[] = [];
    node.serve(async (_tx, [{ ownerId }]) => {
      started.push(ownerId);
      await sql(`delete from aq.jobs where owner_id <> ${ownerId}`);
    });

    await idle();
    await node.stop(60_000);

    expect(started).toHaveLength(1);
  });
});

describe('failures', () => {
  test('a job is parked even if giving up on it fails too', async () => {
    const { addNode, jobs } = await smallQueue();
    const node = await addNode('a');
    node.serve(() => Promise.reject(new Error('No good')), 'work', new Error('No better'));
    await node.enqueue([1], { attemptsLeft: 1 });
    await eventually(async () => (await jobs())[0].available_at === null);
    expect(await jobs()).toMatchObject([{ attempts_left: 0, last_error: 'No good' }]);
  });

  test('the back-off doubles up to a minute, and the last attempt parks the job', async () => {
    const { addNode, sql, jobs, givenUp } = await smallQueue();
    const node = await addNode('a', { backOffMs: 20_000 });
    node.serve(() => Promise.reject(new Error('No\0 good')));
    await node.enqueue([1], { attemptsLeft: 4 });
    const waits: number[] = [];
    for (const failures of [1, 2, 3]) {
      const wait = `select ceil(date_part('epoch', available_at - clock_timestamp()) / 10) * 10 as seconds
                    from aq.jobs where failures = ${failures}`;
      waits.push((await eventually(async () => (await sql(wait))[0])).seconds);
      await sql('update aq.jobs set available_at = now()');
    }
    expect(waits).toEqual([20, 40, 60]);
    await eventually(() => givenUp.length);
    expect(await jobs()).toMatchObject([
      { available_at: null, leased_by: null, attempts_left: 0, last_error: 'No good' },
    ]);
  });

  test('one bad job in a batch fails alone', async () => {
    const { addNode, effects, jobs, givenUp, idle } = await smallQueue();
    const node = await addNode('a');
    node.serve(
      async (tx, batch) => {
        record(tx, batch);
        for (const job of batch) tx.send('select 1 / ($1::int - 13)', [job.ownerId]);
      },
      'work',
      'remove',
    );
    await node.enqueue(upTo(40), { attemptsLeft: 1 });
    await idle();
    await eventually(() => givenUp.length);
    expect(givenUp).toEqual([{ owner: 13, message: 'division by zero' }]);
    expect(await effects()).toEqual(
      upTo(40).flatMap((owner) => (owner === 13 ? [] : `${owner} a`)),
    );
    expect(await jobs()).toEqual([]);
  });

  test('a handler past its deadline fails, and what it wrote or writes later is void', async () => {
    const { addNode, effects, givenUp } = await smallQueue();
    const node = await addNode('a', { handlerDeadlineMs: 50 });
    const handed = gate<Parameters<typeof record>>();
    node.serve((tx, batch) => (record(tx, batch), handed.open([tx, batch]), never()));
    await node.enqueue([1], { attemptsLeft: 1 });
    await eventually(() => givenUp.length);
    expect(givenUp[0].message).toBe('The handler took more than 0.05 s.');
    const late = await handed.opened;
    expect(() => record(...late)).toThrow('has ended');
    expect(await effects()).toEqual([]);
  });

  test.each([
    ['an engine that is down', () => Promise.reject(new Refusal('UNAVAILABLE', 'Down'))],
    ['a lost connection', (tx) => tx.query('select pg_terminate_backend(pg_backend_pid())')],
    [
      'a lock that is held too long',
      (tx) => tx.query(`select aq.require(false, '55P03', 'lock timeout')`),
    ],
  ])('%s uses no attempt', async (_, suffer) => {
    const { addNode, effects, givenUp, idle } = await smallQueue();
    const node = await addNode('a');
    let calls = 0;
    node.serve(async (tx, batch) => {
      record(tx, batch);
      if (++calls === 1) await suffer(tx);
    });
    await node.enqueue([1], { attemptsLeft: 1 });
    await idle();
    expect({ calls, givenUp, effects: await effects() }).toEqual({
      calls: 2,
      givenUp: [],
      effects: ['1 a'],
    });
  });

  test('a deadlock uses no attempt', async () => {
    const { addNode, effects, givenUp, idle } = await smallQueue();
    const node = await addNode('a');
    const holding = [gate(), gate()];
    let calls = 0;
    for (const side of [0, 1]) {
      node.serve(async (tx, batch) => {
        calls++;
        await tx.query(`set local deadlock_timeout = '20ms'`);
        await tx.query('select pg_advisory_xact_lock($1)', [side]);
        holding[side].open();
        await holding[1 - side].opened;
        await tx.query('select pg_advisory_xact_lock($1)', [1 - side]);
        record(tx, batch);
      }, `side-${side}`);
      await node.enqueue([side], { queue: `side-${side}`, attemptsLeft: 1 });
    }
    await idle();
    expect(calls).toBeGreaterThan(2);
    expect({ givenUp, effects: await effects() }).toEqual({ givenUp: [], effects: ['0 a', '1 a'] });
  });
});

describe('held rows', () => {
  test('a job that needs a held row uses no attempt, and shares no later batch', async () => {
    const { addNode, sql, effects, jobs, idle } = await smallQueue();
    const node = await addNode('a');
    const batches: number[][] = [];
    await sql('select pg_advisory_lock(2)');
    node.serve(async (tx, batch) => {
      const owners = batch.map((job) => job.ownerId);
      batches.push(owners);
      await tx.query('select pg_advisory_xact_lock(owner) from unnest($1::int[]) as owner', [
        owners,
      ]);
      record(tx, batch);
    });
    await node.enqueue([1, 2, 3], { attemptsLeft: 1 });
    for (let owner = 4; owner < 8; owner++) {
      const tries = batches.length;
      await node.enqueue([owner]);
      await eventually(() => batches.slice(tries).some((batch) => batch.includes(2)));
    }

    await eventually(async () => (await effects()).length === 6);
    expect(batches.filter((batch) => batch.includes(2) && Math.max(...batch) > 3)).toEqual([]);
    // A lane that rested would have handed it back, which raises the fence.
    expect(await jobs()).toMatchObject([{ attempts_left: 1, failures: 0, fence: 0 }]);
    await sql('select pg_advisory_unlock(2)');
    await idle();
    expect(await effects()).toHaveLength(7);
  });

  test('a failure that cannot be written while its job is held is written afterwards', async () => {
    const { addNode, sql, effects, givenUp } = await smallQueue();
    const node = await addNode('a');
    const { open, opened } = gate();
    node.serve(async (tx, batch) => {
      await opened;
      if (batch.some((job) => job.ownerId === 1)) throw new Error('No good');
      record(tx, batch);
    });
    await node.enqueue([1, 2], { attemptsLeft: 1 });
    await sql('begin; select from aq.jobs where owner_id = 1 for update');
    open();

    await eventually(async () => (await effects()).length === 1);
    await node.enqueue([3]);
    await eventually(async () => (await effects()).length === 2);
    expect(givenUp).toEqual([]);
    await sql('commit');
    await eventually(() => givenUp.length);
    expect(givenUp).toEqual([{ owner: 1, message: 'No good' }]);
  });
});

describe('sharing the work', () => {
  test.each([
    ['ordinary', true],
    ['bulk', false],
  ])('%s jobs pass a stuck backlog of the other kind', async (_, isBulkStuck) => {
    const { addNode, effects } = await smallQueue();
    const node = await addNode('a');
    node.serve(async (tx, batch) => (batch[0].bulk === isBulkStuck ? never() : record(tx, batch)));
    await node.enqueue(upTo(3000), { bulk: isBulkStuck });
    await node.enqueue([0], { bulk: !isBulkStuck });
    await eventually(async () => (await effects()).length);
    expect(await effects()).toEqual(['0 a']);
  });

  test('three nodes call the handler once for each job', async () => {
    const { addNode, effects, idle } = await smallQueue();
    const nodes = await Promise.all(['a', 'b', 'c'].map((name) => addNode(name)));
    const handled: number[] = [];
    await nodes[0].enqueue(upTo(5000));
    for (const node of nodes) {
      node.serve(async (tx, batch) => {
        handled.push(...batch.map((job) => job.ownerId));
        record(tx, batch);
      });
    }
    await idle();
    expect(handled.sort((a, b) => a - b)).toEqual(upTo(5000));
    expect(await effects()).toHaveLength(5000);
  });

  test('a stop hands back at its deadline, even when stuck handlers hold the whole pool', async () => {
    const { addNode, jobs } = await smallQueue();
    const node = await addNode('a');
    let stuck = 0;
    for (const owner of upTo(4)) {
      node.serve((tx) => tx.query('select').then(() => (stuck++, never())), `queue-${owner}`);
      await node.enqueue([owner], { queue: `queue-${owner}` });
    }
    await eventually(() => stuck === 4);
    await node.stop(50);
    expect(await jobs()).toMatchObject(
      upTo(4).map(() => ({ leased_by: null, attempts_left: 3, fence: 1 })),
    );
  });
});
