import { expect, test } from '@jest/globals';
import { status } from '@grpc/grpc-js';
import { WRAP_UP_JOB } from '../../../src/workflow-contract/names.js';
import { afterTest } from '../../support/after-test.js';
import { built } from '../../support/built.js';
import { eventually } from '../../support/eventually.js';
import { element, straight } from '../../support/models.js';
import { DeployDocument } from '../../support/operations.generated.js';
import { spawnNode } from '../../support/process.js';
import { firstIs, without } from '../../support/stages.js';
import { startNode } from '../../support/system.js';
import { useBroker } from './broker.js';
import { failing, startProxy } from './proxy.js';

const { CamundaConnection } = await built('engine/camunda/connection.js');

const broker = useBroker();

test('a model with an element that only Camunda runs is left to Camunda', async () => {
  const proxy = await startProxy(broker);
  const { ministry } = await broker.start(proxy.settings);
  proxy.faults.deployResource = async () => ({
    deployments: [{ process: { bpmnProcessId: 'manual', version: 4 } }],
  });

  const { deployWorkflows } = await ministry.request(DeployDocument, {
    resources: [straight('manual', element('adHocSubProcess', 'choose'))],
  });

  expect(deployWorkflows.processes).toEqual([{ id: 'manual', version: 4 }]);
});

test('a deployment that is too large is refused, not taken for back-pressure', async () => {
  const { node } = await broker.start();
  const { name, xml } = straight('large');

  await expect(
    node.engine.deploy([{ name, xml: xml + ' '.repeat(5_000_000) }], async () => undefined),
  ).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

test('a call ends at its deadline, keeps a 64-bit key whole, and never passes for sent after closing', async () => {
  const proxy = await startProxy(broker);
  const connection = await CamundaConnection.open(proxy);
  afterTest(() => connection.close());
  const processInstanceKey = '9223372036854775807';
  const cancel = (deadlineMs?: number) =>
    connection.send('cancelProcessInstance', { processInstanceKey }, deadlineMs);
  await expect(cancel()).rejects.toMatchObject({
    code: 'NOT_FOUND',
    message: expect.stringContaining(processInstanceKey),
  });

  // The SDK swallows the second of these.
  for (const fault of [() => new Promise(() => undefined), failing(status.CANCELLED, '503')]) {
    proxy.faults.cancelProcessInstance = fault;
    await expect(cancel(200)).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message: expect.stringContaining('no answer'),
    });
  }
  await connection.close();

  await expect(cancel()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
});

test('a poll that is stopped ends at once, and is withdrawn from the broker', async () => {
  const proxy = await startProxy(broker);
  const connection = await CamundaConnection.open(proxy);
  afterTest(() => connection.close());
  const forwarded = new Promise(
    (resolve) =>
      (proxy.faults.activateJobs = (forward) =>
        forward().catch((error) => (resolve(error.code), []))),
  );
  const stopping = new AbortController();
  const request = {
    type: 'idle',
    worker: 'test',
    timeout: '1000',
    maxJobsToActivate: 1,
    fetchVariable: [],
  };
  const polling = connection.activateJobs(request, stopping.signal);
  await eventually(() => proxy.count('activateJobs'));

  stopping.abort();

  expect([await polling, await forwarded]).toEqual([[], status.CANCELLED]);
});

test('SIGTERM during a long poll ends the node cleanly, and leaves the work to others', async () => {
  const proxy = await startProxy(broker);
  const system = await broker.start({ ROLES: 'api' });
  proxy.faults.activateJobs = () => new Promise(() => undefined);
  const node = await spawnNode({
    ...proxy.settings,
    DATABASE_URL: system.databaseUrl,
    DRAIN_SECONDS: '600',
    LOG_LEVEL: 'warn',
  });
  await eventually(() => proxy.count('activateJobs') === 8);

  const { code, stdout, stderr } = await node.stop('SIGTERM');

  expect([code, stderr, stdout.match(/"level".*/g)]).toEqual([0, '', null]);
  await system.addNode();
  expect((await system.finished((await system.submit()).id)).status).toBe('ASSESSMENT');
});

test('ENGINE cannot change while an assessment is running, and can once it has ended', async () => {
  const {
    submit,
    waitFor,
    node,
    databaseUrl: DATABASE_URL,
    addNode,
    sql,
  } = await broker.start(without(WRAP_UP_JOB));
  await waitFor((await submit()).id, firstIs('IN_PROGRESS'));
  await node.stop();

  await expect(startNode({ DATABASE_URL })).rejects.toThrow(
    /cannot change from camunda to embedded: 1 assessment is running/,
  );

  const finisher = await addNode();
  await eventually(
    async () =>
      (
        await sql(
          `select from aq.student_assessments where student_assessment_status = 'Completed'`,
        )
      ).length,
  );
  await finisher.stop();
  await expect(startNode({ DATABASE_URL })).resolves.toBeDefined();
});
