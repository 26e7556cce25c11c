import { expect, jest, test } from '@jest/globals';
import { status } from '@grpc/grpc-js';
import {
  ASSOCIATE_JOB,
  CANCEL_QUEUE,
  LOAD_DATA_JOB,
  START_QUEUE,
  WRAP_UP_JOB,
} from '../../../src/workflow-contract/names.js';
import { afterTest } from '../../support/after-test.js';
import { built } from '../../support/built.js';
import { eventually } from '../../support/eventually.js';
import { serviceTask, straight } from '../../support/models.js';
import {
  CancelApplicationDocument,
  DeployDocument,
  RetryAssessmentDocument,
  TraceDocument,
} from '../../support/operations.generated.js';
import { endedInstances, firstIs, FULL_RUN, movesOf, without } from '../../support/stages.js';
import { sdkClients } from '../../support/zeebe.js';
import { useBroker } from './broker.js';
import { failing, forbidden, startProxy } from './proxy.js';

const { loadDataWorker } = await built('workers/load-assessment-data.js');

const broker = useBroker();
const COMPLETED = { status: 'completed', hasIncident: false };
const CANCELLED = { status: 'cancelled', hasIncident: false };

async function startBehindProxy(environment = {}) {
  const proxy = await startProxy(broker);
  return { ...(await broker.start({ ...proxy.settings, ...environment })), proxy };
}

async function expectOneFullRun({ finished }, ...applications) {
  for (const { id } of applications) {
    const { assessments } = await finished(id);
    expect(assessments).toMatchObject([{ status: 'COMPLETED', problem: null }]);
    expect(movesOf(assessments[0])).toEqual(FULL_RUN);
  }
}

/** Settles once so many jobs of the queue have been handed back, and returns their attempts. */
const putOff = ({ sql }, queue: string, count = 1) =>
  eventually(async () => {
    const jobs = await sql('select attempts_left, fence from aq.jobs where queue = $1', [queue]);
    return (
      jobs.length === count &&
      jobs.every(({ fence }) => fence > 0) &&
      jobs.map((job) => job.attempts_left)
    );
  });

test('a node starts and takes submissions while Camunda is down, and all complete once when it is back', async () => {
  const proxy = await startProxy(broker);
  proxy.down();
  const system = await broker.start(proxy.settings);
  const applications = await Promise.all(Array.from({ length: 10 }, () => system.submit()));
  expect(new Set(await putOff(system, START_QUEUE, 10))).toEqual(new Set([5]));
  const deploying = system.ministry.request(DeployDocument, { resources: [straight('later')] });
  await expect(deploying).rejects.toMatchObject({ code: 'UNAVAILABLE' });

  await proxy.up();

  await expectOneFullRun(system, ...applications);
  expect(await endedInstances(system)).toEqual(Array(10).fill(COMPLETED));
});

test('a start that is accepted, but whose reply is lost, gives one result', async () => {
  const system = await startBehindProxy(without(ASSOCIATE_JOB));
  const { faults, count } = system.proxy;
  faults.createProcessInstance = (forward) => {
    delete faults.createProcessInstance;
    return forward().then(failing(status.DEADLINE_EXCEEDED));
  };
  const application = await system.submit();
  await eventually(async () => (await system.instances()).length === 2);

  await system.addNode();

  await expectOneFullRun(system, application);
  expect(await endedInstances(system)).toEqual(expect.arrayContaining([COMPLETED, CANCELLED]));
  expect(count('createProcessInstance')).toBe(2);
});

test('back-pressure costs no attempt, and starts nothing twice', async () => {
  const system = await startBehindProxy();
  const { faults } = system.proxy;
  faults.createProcessInstance = faults.activateJobs = failing(status.RESOURCE_EXHAUSTED);
  const applications = [await system.submit(), await system.submit()];
  expect(await putOff(system, START_QUEUE, 2)).toEqual([5, 5]);

  faults.createProcessInstance = faults.activateJobs = undefined;

  await expectOneFullRun(system, ...applications);
  expect(await endedInstances(system)).toEqual([COMPLETED, COMPLETED]);
});

test('a start that Camunda keeps rejecting becomes a problem that gives its reason', async () => {
  const { proxy, submit, waitFor } = await startBehindProxy();
  proxy.faults.createProcessInstance = failing(
    status.PERMISSION_DENIED,
    'No permission to create.',
  );

  const { problem } = await waitFor((await submit()).id, (application) => application.problem);

  expect(problem.message).toContain('No permission to create.');
  expect(proxy.count('createProcessInstance')).toBe(5);
});

test('the shipped models are deployed again if Camunda has lost them', async () => {
  const system = await startBehindProxy();
  const { faults, count } = system.proxy;
  await expectOneFullRun(system, await system.submit());
  faults.createProcessInstance = (forward) =>
    count('deployResource') < 2 ? failing(status.NOT_FOUND)() : forward();

  await expectOneFullRun(system, await system.submit());
});

test('a job whose answer is lost comes again, and its effects are not repeated', async () => {
  const system = await startBehindProxy({ LEASE_SECONDS: '1' });
  const lost = new Set();
  system.proxy.faults.completeJob = (forward, { jobKey }) =>
    lost.has(jobKey) ? forward() : (lost.add(jobKey), failing(status.UNAVAILABLE)());

  const application = await system.submit();

  await expectOneFullRun(system, application);
  expect(await endedInstances(system)).toEqual([COMPLETED]);
  expect(lost.size).toBe(3);
  expect(
    await system.sql(`select from aq.notifications where kind = 'ASSESSMENT_READY'`),
  ).toHaveLength(1);
});

test("an outage of the worker's database uses none of a job's retries", async () => {
  const outage = Object.assign(new Error('The server is shutting down.'), { code: '57P01' });
  const handle = jest.spyOn(loadDataWorker, 'handle').mockRejectedValue(outage);
  afterTest(() => handle.mockRestore());
  const system = await broker.start();
  const application = await system.submit();

  const job = await eventually(
    async () =>
      (await broker.sql('select queue, attempts_left from aq.jobs where failures > 0'))[0],
  );
  handle.mockRestore();

  expect(job).toEqual({ queue: `external:${LOAD_DATA_JOB}`, attempts_left: 5 });
  await expectOneFullRun(system, application);
});

test('a wrap-up that is delivered after the cancellation writes nothing', async () => {
  const proxy = await startProxy(broker);
  let deliver: () => void;
  proxy.faults.activateJobs = async (forward, { type }) => {
    const replies = await forward();
    if (type === WRAP_UP_JOB && replies.length > 0)
      await new Promise((resolve) => (deliver = resolve));
    return replies;
  };
  const { submit, student, finished, read, instances } = await broker.start(proxy.settings);
  const { id } = await submit();
  await eventually(() => deliver);
  await student.request(CancelApplicationDocument, { id });
  await finished(id);

  deliver();
  await eventually(() => proxy.count('completeJob') === 3);

  expect(await read(id)).toMatchObject({
    award: null,
    assessments: [{ status: 'CANCELLED', result: null, problem: null }],
  });
  expect(await instances()).toEqual([CANCELLED]);
});

test('only a definite NOT_FOUND counts as cancelled', async () => {
  const system = await startBehindProxy(without(WRAP_UP_JOB));
  const { faults } = system.proxy;
  const { id } = await system.submit();
  const { assessments } = await system.waitFor(id, firstIs('IN_PROGRESS'));
  const cancel = () => system.node.engine.cancel([assessments[0].workflowInstanceKey]);
  for (const code of Object.values(status).filter(
    (each) => typeof each === 'number' && each !== status.OK,
  )) {
    faults.cancelProcessInstance = failing(code);
    expect([code, (await cancel()).size]).toEqual([code, code === status.NOT_FOUND ? 0 : 1]);
  }
  faults.cancelProcessInstance = failing(status.ABORTED);
  await system.student.request(CancelApplicationDocument, { id });
  expect(await putOff(system, CANCEL_QUEUE)).toEqual([5]);

  faults.cancelProcessInstance = undefined;

  await system.finished(id);
  expect(await system.instances()).toEqual([CANCELLED]);
});

test('after 200 duplicate instances in a row the workers still work', async () => {
  const system = await broker.start();
  const { create } = sdkClients(broker);
  const first = await system.submit();
  await system.finished(first.id);

  for (let count = 0; count < 200; count++)
    await create('run-assessment', { assessmentId: first.currentAssessment.id });

  await expectOneFullRun(system, first, await system.submit());
  expect(await endedInstances(system)).toEqual([
    COMPLETED,
    ...Array(200).fill(CANCELLED),
    COMPLETED,
  ]);
});

test("another process's job of the same type is handed back, with its retries and its instance", async () => {
  await broker.start();
  const { deploy, create } = sdkClients(broker);
  await deploy(straight('a-neighbour', serviceTask(ASSOCIATE_JOB, { retries: 2 })));

  await create('a-neighbour', { assessmentId: '1' });

  const job = await eventually(
    async () => (await broker.sql('select attempts_left from aq.jobs where failures > 0'))[0],
  );
  expect([job, await broker.instances()]).toEqual([
    { attempts_left: 2 },
    [{ status: 'active', hasIncident: false }],
  ]);
});

test('searches that lag, fail or answer 404 restart nothing, and the assessment can still be read', async () => {
  const system = await startBehindProxy({ ...without(WRAP_UP_JOB), RETRY_AFTER_SECONDS: '0' });
  const { proxy, node, ministry } = system;
  const { id } = await system.submit();
  const [before] = (await system.waitFor(id, firstIs('IN_PROGRESS'))).assessments;

  for (const answer of [
    [200, '{"items":[],"page":{}}'],
    [404, '{}'],
    [503, ''],
    [200, '<html>'],
  ]) {
    proxy.answerRest(() => answer);
    const asked = proxy.count('rest');
    await node.schedulers.retry.tick();
    expect(proxy.count('rest')).toBeGreaterThan(asked);
    expect((await system.read(id)).assessments).toEqual([before]);
    expect(
      (await ministry.request(TraceDocument, { id: before.id })).assessment.workflow,
    ).toBeNull();
  }
  expect(await system.instances()).toHaveLength(1);
});

test('an instance that Camunda has lost is a problem, and is replaced only by a retry afresh', async () => {
  const system = await broker.start({ ...without(LOAD_DATA_JOB), RETRY_AFTER_SECONDS: '0' });
  const { id, currentAssessment } = await system.submit();
  await eventually(
    async () =>
      (await broker.sql('select from aq.jobs where queue = $1', [`external:${LOAD_DATA_JOB}`]))
        .length,
  );
  await broker.sql('delete from aq.workflow_instances');

  await system.node.schedulers.retry.tick();

  expect((await system.read(id)).problem.message).toContain('no record');
  expect(await system.instances()).toEqual([]);
  await system.addNode();
  await system.ministry.request(RetryAssessmentDocument, {
    id: currentAssessment.id,
    afresh: true,
  });
  await system.waitFor(id, firstIs('COMPLETED'));
});

test('a waiting job is no problem while it is new, while others of its type complete, or if a person takes it', async () => {
  const system = await startBehindProxy({ RETRY_AFTER_SECONDS: '60' });
  const { proxy, node, sql } = system;
  const submitUnder = async (name: string, type: string) => {
    const offeringId = await system.offeringUnder(straight(name, serviceTask('check', { type })));
    await system.submit({ offeringId });
    await eventually(
      async () =>
        (await broker.sql('select from aq.jobs where queue = $1', [`external:${type}`])).length,
    );
  };
  const problemsAfterTick = async () => {
    // The scheduler leaves alone what has only just changed.
    await sql(`update aq.student_assessments
               set student_assessment_status_updated_on = now() - interval '1 hour',
                   problem_since = problem_since - interval '1 hour'`);
    await node.schedulers.retry.tick();
    const rows = await sql('select problem_message from aq.student_assessments order by id');
    return rows.map((row) => row.problem_message);
  };
  const age = (column: string) =>
    broker.sql(`update aq.workflow_instances set ${column} = now() - interval '1 hour'`);
  await submitUnder('by-worker', 'check');
  await submitUnder('by-person', 'io.camunda.zeebe:userTask');

  await age('started_at');
  expect(await problemsAfterTick()).toEqual([null, null]);
  await age('updated_at');
  expect(await problemsAfterTick()).toEqual(['No worker serves the job type "check".', null]);
  // The gateway keeps no completed jobs to show; Camunda does.
  proxy.answerRest((_path, body) =>
    body?.includes('endTime') ? [200, '{"items":[{}],"page":{}}'] : undefined,
  );
  expect(await problemsAfterTick()).toEqual([null, null]);
});

test('without the permission to take jobs, a start becomes a problem that names it', async () => {
  const proxy = await startProxy(broker);
  proxy.faults.setVariables = failing(status.PERMISSION_DENIED, 'Insufficient permissions.');
  const system = await broker.start({ ...proxy.settings, ...without(ASSOCIATE_JOB) });

  const { problem } = await system.waitFor((await system.submit()).id, (each) => each.problem);

  expect(problem.message).toContain('UPDATE_PROCESS_INSTANCE');
  expect(await system.instances()).toEqual(Array(5).fill(CANCELLED));
});

test('a permission that is lost while a workflow runs is named in its problem', async () => {
  const system = await startBehindProxy({ ...without(LOAD_DATA_JOB), RETRY_AFTER_SECONDS: '0' });
  const { proxy, node } = system;
  const { id } = await system.submit();
  await system.waitFor(id, firstIs('IN_PROGRESS'));
  const problemNames = (permission: string) =>
    eventually(async () => {
      await node.schedulers.retry.tick();
      return (await system.read(id)).problem?.message.includes(permission);
    });

  proxy.faults.setVariables = failing(status.PERMISSION_DENIED);
  await problemNames('UPDATE_PROCESS_INSTANCE');
  proxy.answerRest((path) =>
    path.endsWith('/search') ? [200, '{"items":[],"page":{}}'] : forbidden('READ_PROCESS_INSTANCE'),
  );
  await problemNames('READ_PROCESS_INSTANCE');
});

test('a problem is not cleared by searches that have yet to show its incident', async () => {
  const handle = jest.spyOn(loadDataWorker, 'handle').mockRejectedValue(new Error('It broke.'));
  afterTest(() => handle.mockRestore());
  const system = await startBehindProxy({ RETRY_AFTER_SECONDS: '0' });
  const { id } = await system.submit();
  const { problem } = await system.waitFor(id, (application) => application.problem);
  system.proxy.answerRest(async (path, body) => {
    if (!path.endsWith('/search')) return undefined;
    if (!path.endsWith('process-instances/search')) return [200, '{"items":[],"page":{}}'];
    const reply = await fetch(broker.restAddress + path, { method: 'POST', body });
    return [200, (await reply.text()).replaceAll('"hasIncident":true', '"hasIncident":false')];
  });

  await system.node.schedulers.retry.tick();

  expect((await system.read(id)).problem).toEqual(problem);
  system.proxy.answerRest(undefined);
  await system.node.schedulers.retry.tick();
  expect(await system.sql('select from aq.camunda_troubles')).toEqual([]);
});
