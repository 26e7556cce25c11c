import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { status } from '@grpc/grpc-js';
import {
  bpmn,
  callActivity,
  chain,
  dmn,
  end,
  message,
  receiveTask,
  scriptTask,
  serviceTask,
  start,
  straight,
} from '../support/models.js';
import { createDatabase } from '../support/postgres.js';
import { runCommand } from '../support/process.js';
import { startSystem, TEST_SETTINGS } from '../support/system.js';
import { bareClient, GATEWAY_ON, sdkClients, startGateway, statusOf } from '../support/zeebe.js';

const { OK, NOT_FOUND, FAILED_PRECONDITION, INVALID_ARGUMENT, ALREADY_EXISTS, UNIMPLEMENTED } =
  status;
const answering = (answer: number, id = 'answer') =>
  straight(id, scriptTask('work', `=${answer}`, 'answer'));
const WAITING = straight('waiting', serviceTask('work'));

test('the gateway is off by default, and on a node without the api role', async () => {
  const { node, addNode } = await startSystem();

  expect([node.gateway, (await addNode({ ...GATEWAY_ON, ROLES: 'worker' })).gateway]).toEqual([
    {},
    {},
  ]);
});

test('only the ministry gets in, over either protocol', async () => {
  const { node, student, school, ministry, zeebe } = await startGateway();
  const { grpcAddress, restAddress } = node.gateway;

  const seen = [];
  for (const token of [undefined, 'nonsense', student.token, school.token, ministry.token]) {
    const client = bareClient(grpcAddress!, token);
    const poll = client.stream('activateJobs', {
      type: 'work',
      timeout: 1,
      maxJobsToActivate: 1,
      requestTimeout: -1,
    });
    const polled = await statusOf(once(poll.resume(), 'end'));
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    seen.push([
      await statusOf(client.send('topology')),
      polled,
      (await fetch(`${restAddress}/v2/topology`, { headers })).status,
    ]);
  }

  expect(seen).toEqual([
    [16, 16, 401],
    [16, 16, 401],
    [7, 7, 403],
    [7, 7, 403],
    [0, 0, 200],
  ]);
  expect(await zeebe.topology()).toMatchObject({
    partitionsCount: 1,
    brokers: [
      {
        port: Number(new URL(grpcAddress!).port),
        partitions: [{ role: 'LEADER', health: 'HEALTHY' }],
      },
    ],
  });
});

test.each(['GATEWAY_GRPC_PORT', 'GATEWAY_REST_PORT'])(
  'a taken %s is one clear line',
  async (setting) => {
    const { port } = new URL((await startSystem()).node.url);

    const { code, stderr } = await runCommand(['serve'], {
      ...TEST_SETTINGS,
      DATABASE_URL: await createDatabase(),
      [setting]: port,
    });

    expect(code).not.toBe(0);
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringMatching(`Port ${port} .* is taken.* ${setting}`),
    ]);
  },
);

test('a deployment is versioned as on Zeebe, and is all or nothing', async () => {
  const { deploy, create } = await startGateway();
  const versions = async (...files) =>
    (await deploy(...files)).deployments.map(({ process }) => process.version);
  const [a, b] = [answering(1), answering(2)];

  expect([await versions(a), await versions(a), await versions(b), await versions(a)]).toEqual([
    [1],
    [1],
    [2],
    [3],
  ]);
  expect(await versions({ ...a, name: 'renamed.bpmn' })).toEqual([4]);
  expect(await versions({ ...a, name: 'renamed.bpmn' }, WAITING)).toEqual([5, 1]);

  const fresh = answering(1, 'fresh');
  for (const files of [
    [],
    [fresh, { name: 'cut.bpmn', xml: a.xml.slice(0, -20) }],
    [fresh, { ...fresh, name: 'twin.bpmn' }],
  ]) {
    expect(await statusOf(deploy(...files))).toBe(INVALID_ARGUMENT);
  }
  expect(await statusOf(create('fresh'))).toBe(NOT_FOUND);
});

test('an instance is started by key, by version or as the latest, also of what another node deployed', async () => {
  const { zeebe, bare, addNode, ministry } = await startGateway();
  const { deploy } = sdkClients((await addNode(GATEWAY_ON)).gateway, ministry.token);
  const [{ process }] = (await deploy(answering(1))).deployments;
  await deploy(answering(2));
  const run = (request = {}) =>
    zeebe.createProcessInstanceWithResult({
      bpmnProcessId: 'answer',
      variables: { given: 1 },
      ...request,
    });

  expect(await run()).toMatchObject({ version: 2, variables: { answer: 2, given: 1 } });
  expect((await run({ version: 1, fetchVariables: ['answer'] })).variables).toEqual({ answer: 1 });
  const { processDefinitionKey } = process;
  expect(await bare.send('createProcessInstance', { processDefinitionKey })).toMatchObject({
    processDefinitionKey,
    version: 1,
  });
  expect(await statusOf(run({ version: 3 }))).toBe(NOT_FOUND);
});

test('a start that cannot be made says why, and starts nothing', async () => {
  const { deploy, bare, sql } = await startGateway();
  await deploy(WAITING, bpmn('by-message', chain(start('start', message('go')), end())));
  const create = (request) =>
    statusOf(bare.send('createProcessInstance', { bpmnProcessId: 'waiting', ...request }));
  const deep = `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;

  for (const variables of ['[1]', '{"a":', '7', deep, '{"key":9007199254740993}', '{"a":1e999}']) {
    expect(await create({ variables })).toBe(INVALID_ARGUMENT);
  }
  expect(await create({ tenantId: 'other' })).toBe(INVALID_ARGUMENT);
  expect(await create({ bpmnProcessId: 'by-message' })).toBe(FAILED_PRECONDITION);
  expect(await create({ startInstructions: [{ elementId: 'none' }] })).toBe(INVALID_ARGUMENT);
  expect(await sql('select from aq.workflow_instances')).toEqual([]);
  expect(await create({ variables: '{"key":"9007199254740993","third":0.3333333333333333}' })).toBe(
    OK,
  );
});

test('waiting too long for a result leaves the instance running', async () => {
  const { deploy, zeebe, available } = await startGateway();
  await deploy(WAITING);

  const waiting = zeebe.createProcessInstanceWithResult({
    bpmnProcessId: 'waiting',
    variables: {},
    requestTimeout: 20,
  });

  expect(await statusOf(waiting)).toBe(status.DEADLINE_EXCEEDED);
  expect(await available('work')).toHaveLength(1);
});

test('only a running root instance can be cancelled, and its jobs go with it', async () => {
  const { deploy, create, activate, zeebe, bare, sql } = await startGateway();
  await deploy(WAITING, straight('caller', callActivity('call', 'waiting')), answering(1));
  const root = await create('caller');
  const [job] = await activate('work');
  const cancel = (processInstanceKey) =>
    statusOf(bare.send('cancelProcessInstance', { processInstanceKey }));

  await expect(zeebe.cancelProcessInstance(job.processInstanceKey)).rejects.toMatchObject({
    code: FAILED_PRECONDITION,
    details: expect.stringContaining(root),
  });
  for (const key of [job.elementInstanceKey, await create('answer'), '9223372036854775807', '-1']) {
    expect(await cancel(key)).toBe(NOT_FOUND);
  }
  expect([await cancel(root), await cancel(root)]).toEqual([OK, NOT_FOUND]);
  expect(await sql('select from aq.jobs')).toEqual([]);
});

test('variables are set on one scope or propagated, while the scope lives', async () => {
  const { deploy, activate, zeebe } = await startGateway();
  await deploy(WAITING);
  const ending = zeebe.createProcessInstanceWithResult({ bpmnProcessId: 'waiting', variables: {} });
  const [{ key, elementInstanceKey }] = await activate('work', { timeout: 1 });
  const set = (variables, local) => zeebe.setVariables({ elementInstanceKey, variables, local });

  await set({ mine: 1 }, true);
  await set({ ours: 2 }, false);

  expect(await activate('work')).toMatchObject([{ variables: { mine: 1, ours: 2 } }]);
  await zeebe.completeJob({ jobKey: key, variables: {} });
  expect((await ending).variables).toEqual({ ours: 2 });
  expect(await statusOf(set({}, true))).toBe(NOT_FOUND);
});

test('a message is buffered for its time to live, and its id is refused meanwhile', async () => {
  const { deploy, zeebe } = await startGateway();
  await deploy(straight('listening', receiveTask('listen', 'letter', '=id')));
  const publish = (messageId, timeToLive, text) =>
    statusOf(
      zeebe.publishMessage({
        name: 'letter',
        correlationKey: 'k',
        messageId,
        timeToLive,
        variables: { text },
      }),
    );

  expect([
    await publish('a', 0, 'dropped'),
    await publish('a', 60_000, 'kept'),
    await publish('a', 60_000, 'twice'),
  ]).toEqual([OK, OK, ALREADY_EXISTS]);
  expect([
    await publish('', 60_000, 'later'),
    await publish('', Number.MAX_SAFE_INTEGER, 'later'),
  ]).toEqual([OK, OK]);

  const { variables } = await zeebe.createProcessInstanceWithResult({
    bpmnProcessId: 'listening',
    variables: { id: 'k' },
  });
  expect(variables.text).toBe('kept');
});

test('a decision is evaluated by id or by key, and its failure is an ordinary reply', async () => {
  const { zeebe, addNode, ministry } = await startGateway();
  const { deploy } = sdkClients((await addNode(GATEWAY_ON)).gateway, ministry.token);
  const { deployments } = await deploy(dmn('double', 'assert(n * 2, n != null, "No n.")'));
  expect(deployments.map(({ Metadata }) => Metadata)).toEqual(['decision', 'decisionRequirements']);
  const { decisionKey } = deployments[0].decision;
  const evaluate = (request, variables = {}) => zeebe.evaluateDecision({ ...request, variables });

  expect(await evaluate({ decisionId: 'double' }, { n: 2.5 })).toMatchObject({
    decisionKey,
    decisionOutput: '5',
    failureMessage: '',
  });
  expect(await evaluate({ decisionKey })).toMatchObject({
    failedDecisionId: 'double',
    failureMessage: expect.stringContaining('No n.'),
  });
  expect([await statusOf(evaluate({})), await statusOf(evaluate({ decisionId: 'other' }))]).toEqual(
    [INVALID_ARGUMENT, NOT_FOUND],
  );
});

test('the other calls answer UNIMPLEMENTED', async () => {
  const { bare } = await startGateway();

  for (const name of ['deployProcess', 'modifyProcessInstance', 'migrateProcessInstance']) {
    expect(await statusOf(bare.send(name))).toBe(UNIMPLEMENTED);
  }
});

test("deploying over the shipped ids changes nothing for the service's own assessments", async () => {
  const { deploy, submit, finished } = await startGateway();

  await deploy(answering(1, 'run-assessment'), answering(1, 'example-assessment'));

  const { assessments } = await finished((await submit()).id);
  expect(assessments).toMatchObject([
    { status: 'COMPLETED', policyVersion: 1, result: { weeks: 15 } },
  ]);
});
