import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import { barrierOn } from '../support/barrier.js';
import { day } from '../support/days.js';
import {
  BatchDocument,
  BatchProgressDocument,
  CancelApplicationDocument,
} from '../support/operations.generated.js';
import { spawnNode } from '../support/process.js';
import { csv, refusal, SIN, startWithSteps } from '../support/steps.js';

/** Stops the node's schedulers, so that a batch stays as it was accepted. */
async function startWithoutScheduler(copies: number) {
  const system = await startWithSteps();
  const first = await system.enrol({ sin: SIN });
  await system.node.schedulers.execution.stop();
  return { ...system, first, numbers: await system.copy(first.id, copies) };
}

test('a batch reassesses each eligible number once, and gives the others a reason', async () => {
  const system = await startWithSteps();
  const [completed, live, cancelled] = [
    await system.enrol(),
    await system.submit(),
    await system.submit(),
  ];
  await system.student.request(CancelApplicationDocument, { id: cancelled.id });
  const numbers = [completed.number, ` ${live.number} `, completed.number, cancelled.number];

  const { id } = await system.reassessMany([...numbers, '1999999999', SIN, `0${SIN}`]);

  const batch = await system.batchFinished(id);
  const skipped = (number: string | null, reason: string) => ({
    number,
    outcome: 'SKIPPED',
    reason: expect.stringContaining(reason),
    assessment: null,
  });
  const applied = async ({ id, number }) => {
    const { assessments } = await system.finished(id);
    expect(assessments).toMatchObject([
      {},
      { trigger: 'MANUAL_REASSESSMENT', status: 'COMPLETED' },
    ]);
    expect((await system.told(id)).slice(1)).toEqual([expect.stringContaining('ministry ordered')]);
    return { number, outcome: 'APPLIED', assessment: { id: assessments[1].id } };
  };
  expect(batch).toMatchObject({ doneCount: 7, appliedCount: 2, skippedCount: 5 });
  expect(batch.items.nodes).toMatchObject([
    await applied(completed),
    await applied(live),
    skipped(completed.number, 'repeats line 1'),
    skipped(cancelled.number, 'Cancelled'),
    skipped('1999999999', 'no application'),
    skipped(null, 'ten digits'),
    skipped(null, 'no application'),
  ]);
});

test('a batch holds from one number to its limit', async () => {
  const { reassessMany } = await startWithSteps({ ROLES: 'api' });
  const tooMany = Array(LIMITS.batchItems + 1).fill('1000000001');

  await expect(reassessMany([])).rejects.toMatchObject(refusal('BAD_USER_INPUT', 'numbers'));
  await expect(reassessMany(tooMany)).rejects.toMatchObject(refusal('LIMIT_EXCEEDED', 'numbers'));
});

test('progress is live, items can be listed by outcome, and the subscription ends', async () => {
  const { numbers, ministry, reassessMany, addNode, databaseUrl } =
    await startWithoutScheduler(299);
  const { id } = await reassessMany(['none', ...numbers]);
  const progress = ministry.subscribe(BatchProgressDocument, { id });
  const next = async () => (await progress.next())?.batchProgress;
  const lines = async (outcome, after?: string) => {
    const { batch } = await ministry.request(BatchDocument, {
      id,
      outcome,
      after,
      first: 2,
    });
    return batch!.items.nodes.map(({ line }) => line);
  };
  expect(await next()).toEqual({ itemCount: 300, doneCount: 0, finishedOn: null });
  const barrier = await barrierOn(databaseUrl, 'batches', 'new.done_count = 300');

  await addNode({ ROLES: 'scheduler' });

  expect(await next()).toMatchObject({ doneCount: 250, finishedOn: null });
  expect(await lines('SKIPPED')).toEqual([1]);
  expect(await lines('APPLIED')).toEqual([2, 3]);
  expect(await lines('APPLIED', '249')).toEqual([250]);
  expect(await lines('PENDING')).toEqual([251, 252]);
  expect(await lines(null, '249')).toEqual([250, 251]);
  await barrier.release();
  expect(await next()).toMatchObject({ doneCount: 300, finishedOn: expect.any(String) });
  expect(await next()).toBeUndefined();
});

test.each(['reassessment', 'withdrawal'])(
  'a %s batch whose node is killed in the middle of a chunk goes on, with nothing doubled',
  async (kind) => {
    const system = await startWithoutScheduler(600);
    const { numbers, databaseUrl, sql } = system;
    const { id } =
      kind === 'reassessment'
        ? await system.reassessMany(numbers)
        : (await system.upload(csv(...numbers.map((each) => [SIN, each, day('10-30')])))).batch!;
    // The second chunk's last write: its assessments are made by then, and not committed.
    const lastWrite = await barrierOn(databaseUrl, 'batches', 'new.done_count = 500');
    const doomed = await spawnNode({ DATABASE_URL: databaseUrl, ROLES: 'scheduler' });
    await lastWrite.waiting();

    await doomed.stop('SIGKILL');
    await sql(`select pg_terminate_backend(pid, 10000) from pg_stat_activity
               where datname = current_database() and wait_event_type = 'Lock'`);
    await lastWrite.release();
    expect(await sql('select done_count from aq.batches')).toEqual([{ done_count: 250 }]);
    await system.addNode({ ROLES: 'scheduler' });

    expect(await system.batchFinished(id)).toMatchObject({ appliedCount: 600, skippedCount: 0 });
    const once600 = [{ rows: '600', applications: '600' }];
    const counts = 'count(*) as rows, count(distinct application_id) as applications';
    expect(await sql(`select ${counts} from aq.student_assessments where sequence > 1`)).toEqual(
      once600,
    );
    expect(
      await sql(`select ${counts} from aq.notifications
                 where application_id > 1 and kind = 'ASSESSMENT_BECAME_CURRENT'`),
    ).toEqual(once600);
  },
);

test('an item is checked again when its turn comes', async () => {
  const { first, numbers, upload, report, addNode, batchFinished, record } =
    await startWithoutScheduler(1);
  const { batch } = await upload(
    csv([SIN, first.number, day('10-30')], [SIN, numbers[0], day('10-30')]),
  );

  await report(first.id, 'WITHDREW', day('10-01'));
  await addNode();

  expect((await batchFinished(batch!.id)).items.nodes).toMatchObject([
    {
      line: 2,
      outcome: 'SKIPPED',
      reason: expect.stringContaining(`another date, ${day('10-01')}`),
    },
    { line: 3, outcome: 'APPLIED' },
  ]);
  expect((await record(first.id)).standings).toMatchObject([{ endDate: day('10-01') }]);
});

test('a file uploaded again, while the first waits or at the same moment, applies once', async () => {
  const system = await startWithoutScheduler(0);
  const file = csv([SIN, system.first.number, day('10-30')]);
  const colleague = await system.as('institution', { subject: 'colleague' });
  const barrier = await barrierOn(system.databaseUrl, 'batch_items');

  const first = system.upload(file);
  await barrier.waiting();
  const simultaneous = system.upload(file, {}, colleague);
  await barrier.waiting(2);
  await barrier.release();

  expect(await first).toMatchObject({ appliedCount: 1 });
  const skipped = { appliedCount: 0, warnings: [{ message: 'The student is already withdrawn.' }] };
  expect(await simultaneous).toMatchObject(skipped);
  expect(await system.upload(file, { dryRun: true })).toMatchObject(skipped);
  await system.addNode();
  await system.batchFinished((await first).batch!.id);
  const later = await system.upload(file);
  expect(later).toMatchObject(skipped);
  await system.batchFinished(later.batch!.id);
  expect(await system.record(system.first.id)).toMatchObject({
    assessments: [{}, {}],
    standings: [{}],
  });
});
