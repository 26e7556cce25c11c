import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { status } from '@grpc/grpc-js';
import { ASSOCIATE_JOB } from '../../src/workflow-contract/names.js';
import { faultOn } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import {
  boundary,
  bpmn,
  chain,
  end,
  error,
  serviceTask,
  start,
  straight,
} from '../support/models.js';
import { without } from '../support/stages.js';
import { bareClient, GATEWAY_ON, sdkClients, startGateway, statusOf } from '../support/zeebe.js';

const { OK, NOT_FOUND, FAILED_PRECONDITION, INVALID_ARGUMENT } = status;
const ONE_TASK = straight('one-task', serviceTask('work', { retries: 2, headers: { desk: '7' } }));
const POLL = { type: 'work', timeout: 60_000, maxJobsToActivate: 1, requestTimeout: 30_000 };

async function startWithModel(environment = {}) {
  const gateway = await startGateway(environment);
  await gateway.deploy(ONE_TASK);
  const leaseOne = async (variables = {}, request = {}) => {
    await gateway.create('one-task', variables);
    return (await gateway.activate('work', request))[0];
  };
  const fail = (jobKey: string, retries: number, more = {}) =>
    gateway.zeebe.failJob({ jobKey, retries, errorMessage: 'It broke.', retryBackOff: 0, ...more });
  return { ...gateway, leaseOne, fail };
}

const isServed = ({ sql }, type: string) =>
  eventually(
    async () =>
      (await sql('select from aq.nodes where $1 = any(job_types)', [`external:${type}`])).length,
  );

test('a long poll is answered by a job that another node creates, with all that a worker needs', async () => {
  const gateway = await startWithModel({ LEASE_SECONDS: '1' });
  const other = sdkClients((await gateway.addNode(GATEWAY_ON)).gateway, gateway.ministry.token);
  const polling = gateway.activate('work', { fetchVariable: ['wanted', 'absent'] });
  await isServed(gateway, 'work');

  const processInstanceKey = await other.create('one-task', { wanted: [0.1], secret: 1 });

  const [job] = await polling;
  expect(job).toMatchObject({
    processInstanceKey,
    bpmnProcessId: 'one-task',
    elementId: 'work',
    retries: 2,
    worker: 'test',
    tenantId: '<default>',
  });
  expect([{ ...job.variables }, { ...job.customHeaders }]).toEqual([
    { wanted: [0.1] },
    { desk: '7' },
  ]);
  expect(Number(job.deadline)).toBeGreaterThan(Date.now());
  expect(await gateway.activate('work', { requestTimeout: 20 })).toEqual([]);
});

test('a job whose lease ends is offered again with the same key and retries, and the first answer wins', async () => {
  const { leaseOne, activate, zeebe } = await startWithModel();
  const first = await leaseOne({}, { timeout: 1 });

  const [second] = await activate('work');

  expect(second).toMatchObject({ key: first.key, retries: 2 });
  await zeebe.completeJob({ jobKey: first.key, variables: {} });
  await expect(zeebe.completeJob({ jobKey: second.key, variables: {} })).rejects.toMatchObject({
    code: NOT_FOUND,
    message: expect.stringMatching(new RegExp(`'COMPLETE'.*${first.key}`)),
  });
});

test('each answer gets the status that Zeebe gives it, in each state of a job', async () => {
  const { leaseOne, fail, zeebe, sql } = await startWithModel();
  const states = {
    leased: () => undefined,
    available: (job) => fail(job.key, 1),
    'backing off': (job) => fail(job.key, 1, { retryBackOff: 60_000 }),
    'out of retries': (job) => fail(job.key, 0),
    'with an uncaught error': (job) =>
      zeebe.throwError({ jobKey: job.key, errorCode: 'X', errorMessage: '', variables: {} }),
    completed: (job) => zeebe.completeJob({ jobKey: job.key, variables: {} }),
    cancelled: (job) => zeebe.cancelProcessInstance(job.processInstanceKey),
  };
  const answers = [
    states.completed,
    states.available,
    states['with an uncaught error'],
    (job) => zeebe.updateJobTimeout({ jobKey: job.key, timeout: 1000 }),
    (job) => zeebe.updateJobRetries({ jobKey: job.key, retries: 3 }),
  ];

  const seen = {};
  for (const [name, enter] of Object.entries(states)) {
    seen[name] = [];
    for (const answer of answers) {
      const job = await leaseOne();
      await enter(job);
      seen[name].push(await statusOf(answer(job)));
      await sql('delete from aq.jobs');
    }
  }

  const held = [...Array(4).fill(FAILED_PRECONDITION), OK];
  expect(seen).toEqual({
    leased: Array(5).fill(OK),
    available: [OK, OK, OK, FAILED_PRECONDITION, OK],
    'backing off': held,
    'out of retries': held,
    'with an uncaught error': held,
    completed: Array(5).fill(NOT_FOUND),
    cancelled: Array(5).fill(NOT_FOUND),
  });
});

test('a failed job comes back after its back-off, with the retries and variables that it was given', async () => {
  const { leaseOne, fail, activate, zeebe } = await startWithModel();
  const { key } = await leaseOne();

  await fail(key, 7, { retryBackOff: 50, variables: { page: 2 } });

  expect(await activate('work')).toMatchObject([{ key, retries: 7, variables: { page: 2 } }]);
  await zeebe.updateJobTimeout({ jobKey: key, timeout: 1 });
  expect(await activate('work')).toMatchObject([{ key }]);
});

test('an incident is resolved only once its job has retries, and only once', async () => {
  const { leaseOne, fail, available, zeebe, rest } = await startWithModel();
  const { key: jobKey, processInstanceKey } = await leaseOne();
  await fail(jobKey, 0);
  const { items } = await rest.searchIncidents({ filter: { processInstanceKey } });
  expect(items).toMatchObject([
    { jobKey, errorType: 'JOB_NO_RETRIES', errorMessage: 'It broke.', elementId: 'work' },
  ]);
  const resolve = () => statusOf(zeebe.resolveIncident({ incidentKey: items[0].incidentKey }));

  expect(await resolve()).toBe(FAILED_PRECONDITION);
  expect(await statusOf(zeebe.updateJobRetries({ jobKey, retries: 0 }))).toBe(INVALID_ARGUMENT);
  await zeebe.updateJobRetries({ jobKey, retries: 4 });
  expect(await available('work')).toEqual([]);

  expect([await resolve(), await resolve()]).toEqual([OK, NOT_FOUND]);
  expect(await available('work')).toMatchObject([{ key: jobKey, retries: 4 }]);
});

test('a thrown error takes its boundary event, with its variables', async () => {
  const { deploy, activate, zeebe } = await startGateway();
  await deploy(
    bpmn(
      'catching',
      chain(start(), serviceTask('work'), end()),
      chain(boundary('caught', 'work', error('NO')), end('other-end')),
    ),
  );
  const ending = zeebe.createProcessInstanceWithResult({
    bpmnProcessId: 'catching',
    variables: {},
  });
  const [{ key: jobKey }] = await activate('work');

  await zeebe.throwError({ jobKey, errorCode: 'NO', errorMessage: '', variables: { why: 'late' } });

  expect((await ending).variables).toEqual({ why: 'late' });
});

test('rival workers get each job once, and a bad answer among many fails alone', async () => {
  const { create, activate, zeebe, sql, databaseUrl } = await startWithModel({
    LOG_LEVEL: 'fatal',
  });
  const keys = await Promise.all(Array.from({ length: 60 }, (_, n) => create('one-task', { n })));
  await faultOn(databaseUrl, 'workflow_instances', `new.document like '%poison%'`, 'It broke.');

  const jobs = (await Promise.all(Array.from({ length: 6 }, () => activate('work')))).flat();
  const statuses = await Promise.all(
    [...jobs, jobs[0]].map(({ key }, index) =>
      statusOf(zeebe.completeJob({ jobKey: key, variables: index === 30 ? { poison: true } : {} })),
    ),
  );

  expect(jobs.map((job) => job.processInstanceKey).sort()).toEqual(keys.sort());
  expect(statuses.filter((code) => code !== OK).sort()).toEqual([status.INTERNAL, NOT_FOUND]);
  expect(await sql(`select from aq.workflow_instances where status = 'completed'`)).toHaveLength(
    59,
  );
});

test('a job that is taken again after its timeout counts as rescued, until its worker reports', async () => {
  const { leaseOne, activate, fail, sql } = await startWithModel();
  await leaseOne({}, { timeout: 1 });
  const [again] = await activate('work');
  expect(await sql('select rescues from aq.jobs')).toEqual([{ rescues: 1 }]);
  await fail(again.key, 1);
  await activate('work');
  expect(await sql('select rescues from aq.jobs')).toEqual([{ rescues: 0 }]);
});

test('a stream is pushed new jobs, and leaves the backlog to polls', async () => {
  const gateway = await startWithModel({ LEASE_SECONDS: '1' });
  const { create, bare, sql, available } = gateway;
  const old = await create('one-task');
  await sql(`update aq.jobs set available_at = now() - interval '1 hour'`);
  const stream = bare.stream('streamActivatedJobs', { type: 'work', timeout: 60_000 });
  const pushed = stream[Symbol.asyncIterator]();
  await isServed(gateway, 'work');

  for (let round = 0; round < 2; round++) {
    const processInstanceKey = await create('one-task');
    expect((await pushed.next()).value).toMatchObject({ processInstanceKey });
  }

  expect(await available('work')).toMatchObject([{ processInstanceKey: old }]);
});

test("the SDK's polling and streaming workers both complete jobs", async () => {
  const gateway = await startGateway({ LEASE_SECONDS: '1' });
  const { deploy, zeebe } = gateway;
  await deploy(straight('both', serviceTask('polled'), serviceTask('streamed')));
  const answering = (name: string) => (job) => job.complete({ [name]: true });
  zeebe.createWorker({ taskType: 'polled', taskHandler: answering('polled') });
  const stream = await zeebe.streamJobs({
    type: 'streamed',
    worker: 'test',
    timeout: 60_000,
    taskHandler: answering('streamed'),
  });
  await isServed(gateway, 'streamed');

  const { variables } = await zeebe.createProcessInstanceWithResult({
    bpmnProcessId: 'both',
    variables: {},
  });

  stream.close();
  expect(variables).toEqual({ polled: true, streamed: true });
});

test('large jobs come a few at a time, and one that fits no message becomes an incident', async () => {
  const { create, available, rest, zeebe } = await startWithModel();
  for (let count = 0; count < 7; count++) await create('one-task', { text: 'x'.repeat(3_000_000) });
  const replies = [await available('work'), await available('work')];
  expect(replies.map((jobs) => jobs.length)).toEqual([6, 1]);
  await Promise.all(
    replies.flat().map(({ key }) => zeebe.completeJob({ jobKey: key, variables: {} })),
  );

  const processInstanceKey = await create('one-task', { text: 'é'.repeat(2_096_000) });

  expect(await available('work')).toEqual([]);
  const { items } = await rest.searchIncidents({ filter: { processInstanceKey } });
  expect(items).toMatchObject([{ errorMessage: expect.stringContaining('too large to send') }]);
});

test('a poll that makes no sense is refused', async () => {
  const { bare } = await startGateway();
  const faults = [
    { type: '' },
    { type: 'a\0b' },
    { timeout: 0 },
    { maxJobsToActivate: 0 },
    { tenantIds: ['other'] },
  ];

  for (const fault of faults) {
    const [refusal] = await once(bare.stream('activateJobs', { ...POLL, ...fault }), 'error');
    expect(refusal.code).toBe(INVALID_ARGUMENT);
  }
});

test("the service's own jobs are never offered or answerable, and an outsider's of the same type are", async () => {
  const { submit, sql, available, create, zeebe } = await startGateway(without(ASSOCIATE_JOB));
  await submit();
  const ownJobs = () =>
    sql('select owner_id * 4294967296 + wait_id as key from aq.jobs where queue = $1', [
      ASSOCIATE_JOB,
    ]);
  const own = await eventually(async () => (await ownJobs())[0]);

  const processInstanceKey = await create('run-assessment', { assessmentId: '1' });

  expect(await available(ASSOCIATE_JOB)).toMatchObject([{ processInstanceKey }]);
  expect(await statusOf(zeebe.completeJob({ jobKey: own.key, variables: {} }))).toBe(NOT_FOUND);
});

test("a policy's task is a problem while no worker asks for it, or once its worker gives up", async () => {
  const gateway = await startGateway({ RETRY_AFTER_SECONDS: '0', LEASE_SECONDS: '1' });
  const { node, read, zeebe, activate } = gateway;
  const { id } = await gateway.submit({ offeringId: await gateway.offeringUnder(ONE_TASK) });
  const problemAfterTick = async () => (
    await node.schedulers.retry.tick(),
    (await read(id)).problem?.message
  );
  await eventually(
    async () => (await problemAfterTick()) === 'No worker serves the job type "work".',
  );

  const [job] = await activate('work', { timeout: 1 });
  await eventually(async () => (await problemAfterTick()) === undefined);

  await zeebe.failJob({ jobKey: job.key, retries: 0, errorMessage: 'It broke.', retryBackOff: 0 });
  expect((await read(id)).problem).toEqual({ message: 'It broke.' });
});

test('a stopping node ends its polls empty and its streams as unavailable', async () => {
  const gateway = await startWithModel({ LEASE_SECONDS: '1', DRAIN_SECONDS: '600' });
  const polling = gateway.activate('polled', { requestTimeout: 600_000 });
  const streaming = once(gateway.bare.stream('streamActivatedJobs', POLL), 'error');
  await isServed(gateway, 'polled');
  await isServed(gateway, 'work');

  await gateway.node.stop();

  expect(await polling).toEqual([]);
  expect(await streaming).toMatchObject([{ code: status.UNAVAILABLE }]);
});

test('a stream ends when its token expires', async () => {
  const { node, as } = await startGateway();
  const { token } = await as('ministry', { expiresInSeconds: 5 });
  const client = bareClient(node.gateway.grpcAddress!, token);
  await client.send('topology');

  const [refusal] = await once(client.stream('streamActivatedJobs', POLL), 'error');

  expect(refusal).toMatchObject({
    code: status.UNAUTHENTICATED,
    details: 'The token has expired.',
  });
});
