import { expect, test } from '@jest/globals';
import {
  ASSOCIATE_JOB,
  CANCEL_QUEUE,
  LOAD_DATA_JOB,
  START_QUEUE,
  WRAP_UP_JOB,
} from '../../src/workflow-contract/names.js';
import { barrierAtStatus } from '../support/barrier.js';
import {
  CancelApplicationDocument,
  CancelAssessmentDocument,
} from '../support/operations.generated.js';
import {
  API_ONLY,
  endedInstances,
  firstIs,
  FULL_RUN,
  instancesStarted,
  movesOf,
  queuesDrained,
  type Starter,
  statusesOf,
  submitThree,
  type System,
  without,
} from '../support/stages.js';

const CANCELLING = ['CANCELLATION_REQUESTED', 'CANCELLATION_QUEUED', 'CANCELLED'];

const cancel = ({ student }: System, id: string) =>
  student.request(CancelApplicationDocument, { id });

/** Returns the first assessment. */
async function expectAllCancelled(system: System, id: string) {
  await system.finished(id);
  await queuesDrained(system);
  const instances = await endedInstances(system);
  expect(instances.filter(({ hasIncident }) => hasIncident)).toEqual([]);
  const application = await system.read(id);
  expect(application).toMatchObject({ status: 'CANCELLED', award: null, problem: null });
  expect(application.assessments).toMatchObject(
    Array(3).fill({ status: 'CANCELLED', result: null, problem: null }),
  );
  const [first, ...behind] = application.assessments;
  expect(behind.map(movesOf)).toEqual(Array(2).fill(['CREATED', ...CANCELLING]));
  return first;
}

/** Cancel wins. These hold on either engine. */
export function cancellationSuite(start: Starter) {
  test.each([
    ['the scheduler', API_ONLY, 1, 0],
    ['its start', without(START_QUEUE), 2, 0],
    ['its association', without(ASSOCIATE_JOB), 2, 1],
    ['its data', without(LOAD_DATA_JOB), 3, 1],
    ['its wrap-up', without(WRAP_UP_JOB), 3, 1],
  ])(
    'cancelling while the first of three waits for %s ends all three',
    async (_stage, settings, moves, instances) => {
      const system = await start(settings);
      const id = await submitThree(system);
      const reached = FULL_RUN.slice(0, moves);
      await system.waitFor(id, firstIs(reached.at(-1)!));
      await instancesStarted(system, instances);

      await cancel(system, id);
      await system.addNode();

      expect(movesOf(await expectAllCancelled(system, id))).toEqual([...reached, ...CANCELLING]);
      expect(await system.instances()).toHaveLength(instances);
    },
  );

  test('a cancellation that waits behind the dispatch still wins', async () => {
    const system = await start(API_ONLY);
    const id = await submitThree(system);
    const dispatch = await barrierAtStatus(system.databaseUrl, 'Queued');
    await system.addNode();
    await dispatch.waiting();

    const cancelling = cancel(system, id);
    await dispatch.waiting(2);
    await dispatch.release();
    await cancelling;

    expect(movesOf(await expectAllCancelled(system, id))).toContain('QUEUED');
  });

  test('a dispatch passes over an application that is being cancelled', async () => {
    const system = await start(API_ONLY);
    const id = await submitThree(system);
    const request = await barrierAtStatus(system.databaseUrl, 'Cancellation requested');
    const cancelling = cancel(system, id);
    await request.waiting();

    await (await system.addNode()).schedulers.execution.tick();
    await request.release();
    await cancelling;

    expect(movesOf(await expectAllCancelled(system, id))).toEqual(['CREATED', ...CANCELLING]);
    expect(await system.instances()).toEqual([]);
  });

  test.each([
    [ASSOCIATE_JOB, 'QUEUED'],
    [WRAP_UP_JOB, 'IN_PROGRESS'],
  ])('the job %s that waits behind the cancellation writes nothing', async (jobType, status) => {
    const system = await start(without(jobType));
    const id = await submitThree(system);
    await system.waitFor(id, firstIs(status));
    const request = await barrierAtStatus(system.databaseUrl, 'Cancellation requested');
    const cancelling = cancel(system, id);
    await request.waiting();

    // The job waits only a moment before it is set aside, so the watch begins before its node does.
    await Promise.all([request.waiting(2), system.addNode()]);
    await request.release();
    await cancelling;

    expect(movesOf(await expectAllCancelled(system, id)).slice(-4)).toEqual([
      status,
      ...CANCELLING,
    ]);
  });

  test('a cancellation that waits behind the wrap-up ends the rest, and leaves no award', async () => {
    const system = await start(API_ONLY);
    const id = await submitThree(system);
    const wrapUp = await barrierAtStatus(system.databaseUrl, 'Completed');
    await system.addNode();
    await wrapUp.waiting();

    const cancelling = cancel(system, id);
    await wrapUp.waiting(2);
    await wrapUp.release();
    await cancelling;

    const application = await system.finished(id);
    expect(statusesOf(application)).toEqual(['COMPLETED', 'CANCELLED', 'CANCELLED']);
    expect(application).toMatchObject({ status: 'CANCELLED', award: null });
    await endedInstances(system);
  });

  test('the next assessment does not begin until the one before it is Cancelled', async () => {
    const system = await start(without(WRAP_UP_JOB, CANCEL_QUEUE));
    const id = await submitThree(system);
    const { assessments } = await system.waitFor(id, firstIs('IN_PROGRESS'));

    await system.ministry.request(CancelAssessmentDocument, { id: assessments[0].id });
    await system.node.schedulers.execution.tick();
    await system.node.schedulers.execution.tick();

    expect(statusesOf(await system.read(id))).toEqual([
      'CANCELLATION_QUEUED',
      'CREATED',
      'CREATED',
    ]);
    await system.addNode();
    expect(statusesOf(await system.finished(id))).toEqual(['CANCELLED', 'COMPLETED', 'COMPLETED']);
  });

  test('cancelling twice changes nothing', async () => {
    const system = await start(API_ONLY);
    const id = await submitThree(system);
    const entries = () => system.sql('select count(*) from aq.feed');
    const once = await cancel(system, id);
    const before = await entries();

    expect(await cancel(system, id)).toEqual(once);

    expect(await entries()).toEqual(before);
  });

  test('neither a Completed application nor a Completed assessment can be cancelled', async () => {
    const system = await start();
    const application = await system.enrol();
    const refused = { code: 'INVALID_STATE' };

    await expect(cancel(system, application.id)).rejects.toMatchObject(refused);
    await expect(
      system.ministry.request(CancelAssessmentDocument, { id: application.currentAssessment.id }),
    ).rejects.toMatchObject(refused);

    expect(await system.read(application.id)).toEqual(application);
  });

  test('a lost cancel job is queued again', async () => {
    const system = await start({ ...without(WRAP_UP_JOB, CANCEL_QUEUE), RETRY_AFTER_SECONDS: '0' });
    const id = await submitThree(system);
    await system.waitFor(id, firstIs('IN_PROGRESS'));
    await cancel(system, id);
    await system.node.schedulers.execution.tick();
    const lost = await system.sql('delete from aq.jobs where queue = $1 returning id', [
      CANCEL_QUEUE,
    ]);
    expect(lost).toHaveLength(3);
    await system.addNode(without(WRAP_UP_JOB));

    await system.node.schedulers.retry.tick();

    await expectAllCancelled(system, id);
    expect(await system.instances()).toMatchObject([{ status: 'cancelled' }]);
  });
}
