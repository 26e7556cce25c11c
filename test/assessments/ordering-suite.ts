import { expect, jest, test } from '@jest/globals';
import { ASSOCIATE_JOB, START_QUEUE, WRAP_UP_JOB } from '../../src/workflow-contract/names.js';
import { afterTest } from '../support/after-test.js';
import { barrierAtStatus } from '../support/barrier.js';
import { built } from '../support/built.js';
import {
  AcceptDocument,
  CancelApplicationDocument,
  ConfirmDocument,
  ReassessDocument,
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
  without,
} from '../support/stages.js';

const { associateWorker } = await built('workers/associate-workflow-instance.js');

/** The next assessment then gives another award. */
const RAISE_INCOME = `update aq.applications set answers = '{"incomeCents": 1900000}'`;

/** Order, and running once. These hold on either engine. */
export function orderingSuite(start: Starter) {
  test('of three assessments the third is current throughout, and each runs alone, in order', async () => {
    const system = await start(API_ONLY);
    const id = await submitThree(system);
    const barriers = [];
    for (const assessment of (await system.read(id)).assessments) {
      const when = `new.assessment_id = ${assessment.id}`;
      barriers.push(await barrierAtStatus(system.databaseUrl, 'Completed', when));
    }
    // No node serves every step, so In progress is committed before the result.
    await Promise.all([system.addNode(without(WRAP_UP_JOB)), system.addNode(without(START_QUEUE))]);

    const seen = [];
    for (const barrier of barriers) {
      await barrier.waiting();
      const application = await system.read(id);
      const { currentAssessment, currentProcessingAssessment, status } = application;
      const pointers = [currentAssessment.sequence, currentProcessingAssessment?.sequence];
      seen.push([status, ...pointers, ...statusesOf(application)]);
      await barrier.release();
    }

    expect(seen).toEqual([
      ['IN_PROGRESS', 3, 1, 'IN_PROGRESS', 'CREATED', 'CREATED'],
      ['IN_PROGRESS', 3, 2, 'COMPLETED', 'IN_PROGRESS', 'CREATED'],
      ['IN_PROGRESS', 3, 3, 'COMPLETED', 'COMPLETED', 'IN_PROGRESS'],
    ]);
    const { status, assessments } = await system.finished(id);
    expect(status).toBe('ASSESSMENT');
    expect(assessments.map(movesOf)).toEqual([FULL_RUN, FULL_RUN, FULL_RUN]);
    const times = assessments.flatMap(({ history }) => history.slice(1).map(({ at }) => at));
    expect(times).toEqual(times.toSorted());
    const ready = await system.sql(
      `select assessment_id from aq.notifications where kind = 'ASSESSMENT_READY'`,
    );
    expect(ready).toEqual([{ assessment_id: assessments[2].id }]);
  });

  test('two applications of one student run at once', async () => {
    const { submit, waitFor, read } = await start(without(WRAP_UP_JOB));
    const [first, second] = [await submit(), await submit()];

    await waitFor(first.id, firstIs('IN_PROGRESS'));
    await waitFor(second.id, firstIs('IN_PROGRESS'));

    expect(statusesOf(await read(first.id))).toEqual(['IN_PROGRESS']);
  });

  test('with the scheduler off, a mutation changes statuses and nothing else', async () => {
    const system = await start({ ROLES: 'api,worker' });
    const [kept, cancelled] = [await submitThree(system), await submitThree(system)];

    await system.student.request(CancelApplicationDocument, { id: cancelled });

    expect(statusesOf(await system.read(kept))).toEqual(Array(3).fill('CREATED'));
    expect(statusesOf(await system.read(cancelled))).toEqual(
      Array(3).fill('CANCELLATION_REQUESTED'),
    );
    expect((await system.read(kept)).currentProcessingAssessment).toBeNull();
    expect(
      await system.sql('select last_value from pg_sequences where sequencename = $1', [
        'jobs_id_seq',
      ]),
    ).toEqual([{ last_value: null }]);
    expect(await system.instances()).toEqual([]);
  });

  test('with wake-ups off, the tick alone does everything', async () => {
    const system = await start({ WAKE_UPS: 'false', EXECUTION_SCHEDULE: '* * * * * *' });
    const [kept, cancelled] = [
      await system.submit(),
      await system.submit(await system.withoutIncome()),
    ];
    await system.ministry.request(ReassessDocument, { id: kept.id });
    await system.student.request(CancelApplicationDocument, { id: cancelled.id });

    expect(statusesOf(await system.finished(kept.id))).toEqual(['COMPLETED', 'COMPLETED']);
    expect(statusesOf(await system.finished(cancelled.id))).toEqual(['CANCELLED']);
  });

  test('a tick that fires twice, and on two nodes at once, queues nothing twice', async () => {
    const system = await start(API_ONLY);
    const other = await system.addNode(API_ONLY);
    const id = await submitThree(system);
    const barrier = await barrierAtStatus(system.databaseUrl, 'Queued');

    const ticks = [system.node, other].map((node) => node.schedulers.execution.tick());
    await barrier.waiting(2);
    await barrier.release();
    await Promise.all(ticks);
    await system.node.schedulers.execution.tick();

    const { assessments } = await system.read(id);
    expect(assessments.map(movesOf)).toEqual([['CREATED', 'QUEUED'], ['CREATED'], ['CREATED']]);
    expect(await system.sql('select queue, owner_id from aq.jobs')).toEqual([
      { queue: START_QUEUE, owner_id: assessments[0].id },
    ]);
  });

  test('a workflow started twice gives one result, and the second instance is cancelled with no incident', async () => {
    const system = await start({ ...without(ASSOCIATE_JOB), RETRY_AFTER_SECONDS: '0' });
    const { id } = await system.submit();
    await instancesStarted(system, 1);
    await queuesDrained(system);
    await system.node.schedulers.retry.tick();
    await instancesStarted(system, 2);

    await system.addNode();

    const [assessment] = (await system.finished(id)).assessments;
    expect(movesOf(assessment)).toEqual(FULL_RUN);
    expect(assessment.problem).toBeNull();
    const instances = await endedInstances(system);
    expect(instances.map(({ status }) => status).sort()).toEqual(['cancelled', 'completed']);
    expect(instances.filter(({ hasIncident }) => hasIncident)).toEqual([]);
  });

  test('the winner survives a second delivery of its associate job', async () => {
    const { handle } = associateWorker;
    // The engine hears only the answer to the second delivery, as when the first was lost.
    const twice = jest.spyOn(associateWorker, 'handle').mockImplementation(async (tx, jobs) => {
      await handle(tx, jobs);
      return handle(tx, jobs);
    });
    afterTest(() => twice.mockRestore());
    const system = await start();

    const { assessments } = await system.finished((await system.submit()).id);

    expect(twice).toHaveBeenCalled();
    expect(assessments.map(movesOf)).toEqual([FULL_RUN]);
    expect(await endedInstances(system)).toEqual([{ status: 'completed', hasIncident: false }]);
  });

  test('a lost start job is queued again, and a live one is left alone', async () => {
    const system = await start({ ...API_ONLY, RETRY_AFTER_SECONDS: '0' });
    const { execution, retry } = system.node.schedulers;
    const [lost, live] = [await system.submit(), await system.submit()];
    await execution.tick();
    await system.sql('delete from aq.jobs where owner_id = $1', [lost.currentAssessment.id]);
    const [kept] = await system.sql('select id, owner_id from aq.jobs');

    await retry.tick();

    expect(await system.sql('select id, owner_id from aq.jobs order by owner_id')).toEqual([
      { id: expect.any(String), owner_id: lost.currentAssessment.id },
      kept,
    ]);
    await system.addNode();
    for (const { id } of [lost, live]) {
      expect((await system.finished(id)).assessments).toMatchObject([
        { status: 'COMPLETED', problem: null },
      ]);
    }
  });

  test('a reassessment that changes the award voids the acceptance, and a superseded award can be neither accepted nor confirmed', async () => {
    const system = await start(API_ONLY);
    const { student, school, ministry, node } = system;
    await system.addNode({ ROLES: 'worker' });
    const { id, currentAssessment: superseded } = await system.submit();
    await node.schedulers.execution.tick();
    await system.finished(id);
    await student.request(AcceptDocument, { id });
    await system.sql(RAISE_INCOME);

    await ministry.request(ReassessDocument, { id });

    const refused = { code: 'INVALID_STATE' };
    expect((await system.read(id)).status).toBe('IN_PROGRESS');
    await expect(student.request(AcceptDocument, { id })).rejects.toMatchObject(refused);
    await expect(school.request(ConfirmDocument, { id })).rejects.toMatchObject(refused);

    await node.schedulers.execution.tick();
    expect((await system.finished(id)).status).toBe('ASSESSMENT');
    await expect(school.request(ConfirmDocument, { id })).rejects.toMatchObject(refused);
    await expect(
      student.request(AcceptDocument, { id, assessmentId: superseded.id }),
    ).rejects.toMatchObject({ code: 'CONFLICT' });
    await student.request(AcceptDocument, { id });
    await school.request(ConfirmDocument, { id });
    expect((await system.read(id)).status).toBe('COMPLETED');
  });

  test('a confirmation that waits behind a reassessment is refused', async () => {
    const system = await start();
    const { id } = await system.submit();
    await system.finished(id);
    await system.student.request(AcceptDocument, { id });
    await system.sql(RAISE_INCOME);
    const barrier = await barrierAtStatus(system.databaseUrl, 'Created');
    const reassessing = system.ministry.request(ReassessDocument, { id });
    await barrier.waiting();

    const confirming = system.school.send(ConfirmDocument, { id });
    await barrier.waiting(2);
    await barrier.release();

    await reassessing;
    expect((await confirming).errors).toMatchObject([{ extensions: { code: 'INVALID_STATE' } }]);
    expect((await system.finished(id)).status).toBe('ASSESSMENT');
  });
}
