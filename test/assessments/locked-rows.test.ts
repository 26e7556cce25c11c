import { expect, test } from '@jest/globals';
import { START_QUEUE, WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { barrierOn, faultOn, holdLocks } from '../support/barrier.js';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { firstIs, submitMany, without } from '../support/stages.js';
import { csv, SIN, startWithSteps } from '../support/steps.js';

const hold = ({ databaseUrl }, table: string, id: string | number) =>
  holdLocks(databaseUrl, `select from aq.${table} where id = ${id} for no key update`);

const count = async ({ sql }, condition: string) =>
  (await sql(`select from aq.student_assessments where ${condition}`)).length;

const readBatch = async (by, id: string) =>
  (
    await by.request(`{ batch(id: ${id}) { doneCount finishedOn problem { message }
       pending: items(outcome: PENDING) { nodes { line reason } }
       applied: items(outcome: APPLIED, first: 1) { nodes { line } } } }`)
  ).batch;

test('a batch passes over a held application, says so, and comes back to it', async () => {
  const system = await startWithSteps({ RETRY_AFTER_SECONDS: '0' });
  const first = await system.enrol();
  const numbers = [first.number, ...(await system.copy(first.id, 299))];
  const held = await hold(system, 'applications', first.id);

  const { id } = await system.reassessMany(numbers);

  const stuck = await eventually(async () => {
    const batch = await readBatch(system.ministry, id);
    return batch.doneCount === 299 && batch.problem && batch;
  });
  const reason = 'Another transaction has locked its application.';
  expect(stuck).toEqual({
    doneCount: 299,
    finishedOn: null,
    problem: { message: `Line 1: ${reason}` },
    pending: { nodes: [{ line: 1, reason }] },
    applied: { nodes: [{ line: 2 }] },
  });
  const later = await system.reassessMany([(await system.enrol()).number]);
  expect(await system.batchFinished(later.id)).toMatchObject({ appliedCount: 1 });
  await held.release();
  expect(await system.batchFinished(id)).toMatchObject({ appliedCount: 300, skippedCount: 0 });
  expect(await count(system, 'sequence = 2')).toBe(301);
  expect(await count(system, 'sequence > 2')).toBe(0);
});

test('an item that always fails becomes a problem of its batch, and the others are applied', async () => {
  const system = await startWithSteps({ LOG_LEVEL: 'silent' });
  const first = await system.enrol();
  const numbers = await system.copy(first.id, 20);
  const when = 'new.application_id = 8 and new.sequence = 2';
  const fault = await faultOn(system.databaseUrl, 'student_assessments', when, 'A broken row');
  const problems = '{ overview { problemCount } batches(problemsOnly: true) { nodes { id } } }';

  const { id } = await system.reassessMany(numbers);

  await eventually(async () => (await readBatch(system.ministry, id)).problem);
  expect(await readBatch(system.ministry, id)).toMatchObject({
    doneCount: 19,
    problem: { message: 'Line 7: A broken row' },
  });
  expect(await system.ministry.request(problems)).toEqual({
    overview: { problemCount: 1 },
    batches: { nodes: [{ id }] },
  });
  await fault.mend();
  expect(await system.batchFinished(id)).toMatchObject({ appliedCount: 20 });
  expect(await system.ministry.request(problems)).toEqual({
    overview: { problemCount: 0 },
    batches: { nodes: [] },
  });
});

test('cancelling a batch skips an item that waits, which is then never applied', async () => {
  const system = await startWithSteps();
  const [first, second] = [await system.enrol(), await system.enrol()];
  const held = await hold(system, 'applications', first.id);
  const { id } = await system.reassessMany([first.number, second.number]);
  await eventually(async () => (await readBatch(system.ministry, id)).doneCount === 1);

  await system.ministry.request(`mutation { cancelBatch(id: ${id}, note: "Stop") { id } }`);
  await held.release();

  expect(await system.batchFinished(id)).toMatchObject({ appliedCount: 1, skippedCount: 1 });
  expect(await system.sql(`select from aq.jobs where kind = 'batch-item'`)).toEqual([]);
  expect(await count(system, `application_id = ${first.id}`)).toBe(1);
});

test('items of two batches that wait for one application are both applied', async () => {
  const system = await startWithSteps();
  const { id, number } = await system.enrol();
  const held = await hold(system, 'applications', id);
  const batches = [await system.reassessMany([number]), await system.reassessMany([number])];
  await eventually(async () => (await system.sql('select from aq.jobs')).length === 2);

  await held.release();

  for (const batch of batches)
    expect(await system.batchFinished(batch.id)).toMatchObject({ appliedCount: 1 });
  expect((await system.finished(id)).assessments).toHaveLength(3);
});

test('a school is told that a line of its file is stuck, but not the cause', async () => {
  const system = await startWithSteps({ LOG_LEVEL: 'silent' });
  const { number } = await system.enrol({ sin: SIN });
  await faultOn(system.databaseUrl, 'scholastic_standings', 'true', 'For the ministry alone');
  const file = csv([SIN, number, day('10-30')]);

  const { id } = (await system.upload(file)).batch!;

  await eventually(async () => (await readBatch(system.school, id)).problem);
  const reason = 'It could not be applied yet, and will be tried again.';
  expect(await readBatch(system.school, id)).toMatchObject({
    problem: { message: `Line 2: ${reason}` },
    pending: { nodes: [{ reason }] },
  });
  expect(await system.upload(file)).toMatchObject({ appliedCount: 0 });
});

test.each(['applications', 'student_assessments'])(
  'a held row of %s keeps no other assessment from being queued, or from showing its problem',
  async (table) => {
    const system = await startWithSteps({ ...without(START_QUEUE), RETRY_AFTER_SECONDS: '0' });
    await system.ministry.request('mutation { pauseAssessments(note: "Wait") { paused } }');
    await submitMany(system, 10);
    const beforeQueueing = await hold(system, table, 1);
    await system.ministry.request('mutation { resumeAssessments { paused } }');
    await eventually(
      async () => (await count(system, `student_assessment_status = 'Queued'`)) === 9,
    );
    await beforeQueueing.release();
    await system.waitFor('1', firstIs('QUEUED'));

    const held = await hold(system, table, 1);
    await system.node.schedulers.retry.tick();
    expect(await count(system, 'problem_since is not null')).toBe(9);

    await held.release();
    await system.node.schedulers.retry.tick();
    expect(await count(system, 'problem_since is not null')).toBe(10);
  },
);

test('a requested retry whose application is held is carried out once it is free, with no tick', async () => {
  const system = await startWithSteps({
    ...without(START_QUEUE),
    ROLES: 'api,worker',
    RETRY_AFTER_SECONDS: '0',
  });
  await submitMany(system, 3);
  await system.node.schedulers.execution.tick();
  await system.node.schedulers.retry.tick();
  await system.ministry.request('mutation { retryAssessments(filter: {}, note: "Mended") }');
  const held = await hold(system, 'applications', 2);

  await system.node.schedulers.retry.tick();
  expect(await count(system, 'retry_requested is not null')).toBe(1);

  await held.release();
  await eventually(async () => (await count(system, 'retry_requested is not null')) === 0);
});

test('cancelling by filter reaches the others while one match is held', async () => {
  const system = await startWithSteps({ ROLES: 'api' });
  await submitMany(system, 10);
  const held = await hold(system, 'applications', 5);
  const requested = `student_assessment_status = 'Cancellation requested'`;

  const answer = system.ministry.request(
    'mutation { count: cancelAssessments(filter: { status: CREATED }, note: "Stop") }',
  );

  await eventually(async () => (await count(system, requested)) === 9);
  await held.release();
  expect(await answer).toEqual({ count: 10 });
});

test('edits that wait for a held application leave the pool to others, and are all applied', async () => {
  const system = await startWithSteps({ DATABASE_POOL_SIZE: '4' });
  const { id } = await system.finished((await system.submit()).id);
  const held = await hold(system, 'applications', id);
  const edits = Array.from({ length: 12 }, (_, incomeCents) => system.edit(id, { incomeCents }));
  await held.waiting();

  const other = await system.submit({}, await system.as('student', { subject: 'other' }));
  expect(await system.finished(other.id)).toMatchObject({ status: 'ASSESSMENT' });

  await held.release();
  await Promise.all(edits);
  expect((await system.finished(id)).assessments).toHaveLength(13);
});

test('submissions that wait for the approval of a change leave the pool to other offerings', async () => {
  const system = await startWithSteps({ DATABASE_POOL_SIZE: '4', ...without(WRAP_UP_JOB) });
  const elsewhere = await system.createOffering();
  const change = await system.requestChange(system.offeringId);
  const barrier = await barrierOn(system.databaseUrl, 'offerings');
  const approval = system.approveChange(change.id);
  await barrier.waiting();
  const students = await Promise.all(
    Array.from({ length: 12 }, (_, index) => system.as('student', { subject: `waiting-${index}` })),
  );
  const waiting = students.map((student) => system.submit({}, student));
  await barrier.waiting(2);

  const other = await system.submit({ offeringId: elsewhere });
  await system.waitFor(other.id, firstIs('IN_PROGRESS'));

  await barrier.release();
  await approval;
  expect(new Set((await Promise.all(waiting)).map(({ id }) => id)).size).toBe(12);
});
