import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { rates } from '../policies/grants.js';
import { importOnce } from '../support/built.js';
import { eventually } from '../support/eventually.js';
import {
  bpmn,
  boundary,
  callActivity,
  chain,
  end,
  error,
  receiveTask,
  scriptTask,
  serviceTask,
  signal,
  start,
  straight,
  userTask,
} from '../support/models.js';
import { startGateway } from '../support/zeebe.js';
import { askIncome, asking, underTasks } from '../tasks/asking.js';

const { Camunda8 } = await importOnce('@camunda8/sdk');

const FORM = { name: 'review.form', xml: '{"id":"review","components":[{"type":"filepicker"}]}' };
const answering = (answer: number) =>
  straight('answer', scriptTask('work', `=${answer}`, 'answer'));

/** `api` is the SDK's newer REST client, which checks every reply against Camunda's specification. */
async function startWith(...models: { name: string; xml: string }[]) {
  const gateway = await startGateway();
  const { restAddress } = gateway.node.gateway;
  const api = new Camunda8({
    ZEEBE_REST_ADDRESS: restAddress,
    CAMUNDA_AUTH_STRATEGY: 'BASIC',
    CAMUNDA_BASIC_AUTH_USERNAME: 'modeler',
    CAMUNDA_BASIC_AUTH_PASSWORD: gateway.ministry.token,
  }).getOrchestrationClusterApiClientLoose({
    config: { CAMUNDA_SDK_VALIDATION: 'res:strict', CAMUNDA_SDK_LOG_LEVEL: 'silent' },
  });
  const upload = (...files: typeof models) =>
    api.createDeployment({ resources: files.map(({ name, xml }) => new File([xml], name)) });
  const http = supertest
    .agent(`${restAddress}/v2`)
    .auth(gateway.ministry.token, { type: 'bearer' });
  return {
    ...gateway,
    api,
    http,
    upload,
    deployed: models.length > 0 ? await upload(...models) : undefined,
  };
}

const NOW = { consistency: { waitUpToMs: 0 } };
const poll = (type: string) => ({ type, timeout: 60_000, maxJobsToActivate: 5, worker: 'test' });

test('both REST clients deploy models and forms, and get the keys that gRPC gives', async () => {
  const files = [answering(1), rates(50), FORM];
  const { deployed, rest, zeebe, http, student } = await startWith(...files);
  const older = await rest.deployResources(files.map(({ name, xml }) => ({ name, content: xml })));
  const { deployments } = await zeebe.deployResources(
    files.map(({ name, xml }) => ({ name, process: Buffer.from(xml) })),
  );

  const [{ process }, { decision }, { decisionRequirements }, { form }] = deployments;
  for (const reply of [deployed, older]) {
    expect(reply).toMatchObject({
      processes: [
        { processDefinitionId: 'answer', processDefinitionKey: process.processDefinitionKey },
      ],
      decisions: [{ decisionDefinitionId: 'rates', decisionDefinitionKey: decision.decisionKey }],
      decisionRequirements: [
        { decisionRequirementsKey: decisionRequirements.decisionRequirementsKey },
      ],
      forms: [{ formId: 'review', formKey: form.formKey, version: 1 }],
    });
  }
  const refusalOf = async (request) => (await request).body.detail;
  expect(await refusalOf(http.post('/deployments').send({}))).toContain('multipart');
  expect(
    await refusalOf(http.post('/deployments').attach('resources', Buffer.from('<'), 'bad.bpmn')),
  ).toContain('bad.bpmn');
  expect((await http.get('/topology').auth('modeler', student.token)).status).toBe(403);
  expect((await http.get('/topology').auth('modeler', 'wrong')).status).toBe(401);
});

test('an instance starts with or without its result, at its start or at a given element', async () => {
  const steps = [scriptTask('first', '=n + 1', 'n'), scriptTask('second', '=n * 2', 'n')];
  const { api, rest, zeebe, http } = await startWith(
    straight('sum', ...steps),
    straight('waiting', serviceTask('work')),
  );
  const request = { processDefinitionId: 'sum', variables: { n: 1, other: true } };

  expect(await api.createProcessInstance(request)).toMatchObject({
    processDefinitionVersion: 1,
    variables: {},
  });
  const result = await api.createProcessInstance({
    ...request,
    awaitCompletion: true,
    fetchVariables: ['n'],
  });
  expect(result.variables).toEqual({ n: 4 });
  const startInstructions = [{ elementId: 'second' }];
  expect(
    (await rest.createProcessInstanceWithResult({ ...request, startInstructions })).variables,
  ).toMatchObject({ n: 2 });
  await expect(
    zeebe.createProcessInstance({
      bpmnProcessId: 'sum',
      variables: {},
      startInstructions: [{ elementId: 'none' }],
    }),
  ).rejects.toThrow('none');

  const statusOf = async (body) => (await http.post('/process-instances').send(body)).status;
  expect(
    await statusOf({ processDefinitionId: 'waiting', awaitCompletion: true, requestTimeout: 1 }),
  ).toBe(504);
  expect(await statusOf({ processDefinitionId: 'unknown' })).toBe(404);
  for (const bad of [
    { variables: [] },
    { processDefinitionKey: 'x' },
    { tenantId: 'other' },
    { tags: ['a'] },
  ])
    expect([bad, await statusOf({ ...request, ...bad })]).toEqual([bad, 400]);
});

test('a long poll gets a new job, which can fail, be mended and end in an error or a result', async () => {
  const { api, rest, create } = await startWith(
    bpmn(
      'job',
      chain(start(), serviceTask('work'), end()),
      chain(boundary('caught', 'work', error('NO')), serviceTask('after'), end('other')),
    ),
  );
  const polling = api.activateJobs(poll('work'));
  const processInstanceKey = await create('job', { n: 1 });
  const [{ jobKey, ...job }] = (await polling).jobs;
  expect(job).toMatchObject({
    processInstanceKey,
    processDefinitionId: 'job',
    variables: { n: 1 },
    kind: 'BPMN_ELEMENT',
  });
  expect((await api.activateJobs({ ...poll('work'), requestTimeout: -1 })).jobs).toEqual([]);

  await api.failJob({ jobKey, retries: 0, errorMessage: 'It broke.' });
  const [{ incidentKey }] = (await api.searchIncidents({}, NOW)).items;
  expect(await api.getIncident({ incidentKey }, NOW)).toMatchObject({ errorMessage: 'It broke.' });
  await expect(api.resolveIncident({ incidentKey })).rejects.toMatchObject({ status: 409 });
  await api.updateJob({ jobKey, changeset: { retries: 2 } });
  await api.createElementInstanceVariables({
    elementInstanceKey: processInstanceKey,
    variables: { n: 2 },
  });
  await rest.resolveIncident(incidentKey);

  const [again] = await rest.activateJobs(poll('work'));
  expect(again).toMatchObject({ jobKey, retries: 2, variables: { n: 2 } });
  await rest.updateJob({ jobKey, retries: 3, timeout: 60_000 });
  await api.throwJobError({ jobKey, errorCode: 'NO' });
  await (await rest.activateJobs(poll('after')))[0].complete({ n: 3 });

  const { items } = await api.searchVariables({ filter: { processInstanceKey, name: 'n' } }, NOW);
  expect(await api.getVariable({ variableKey: items[0].variableKey }, NOW)).toMatchObject({
    value: '3',
  });
  await expect(api.completeJob({ jobKey })).rejects.toMatchObject({ status: 404 });
});

test('a poll whose client has left takes no job, and one that waits does not hold up a stop', async () => {
  const { http, create, activate, node, sql } = await startWith(
    straight('job', serviceTask('work')),
  );
  await expect(http.post('/jobs/activation').send(poll('work')).timeout(100)).rejects.toThrow(
    'Timeout',
  );
  const waiting = http
    .post('/jobs/activation')
    .send({ ...poll('other'), requestTimeout: 600_000 })
    .then(({ body }) => body);
  await create('job');

  expect(await activate('work')).toHaveLength(1);
  expect(await sql('select failures from aq.jobs')).toEqual([{ failures: 0 }]);
  await node.stop();
  expect(await waiting).toEqual({ jobs: [] });
});

test('messages are published or correlated, and signals broadcast, over either protocol', async () => {
  const { api, rest, zeebe, create, activate } = await startWith(
    straight('told', receiveTask('wait', 'go', '=key'), serviceTask('work')),
    bpmn('alerted', chain(start('start', signal('alarm')), serviceTask('react'), end())),
  );
  const message = { name: 'go', correlationKey: 'a', variables: { n: 1 } };
  await expect(api.correlateMessage(message)).rejects.toMatchObject({ status: 404 });
  const processInstanceKey = await create('told', { key: 'a' });
  expect(await api.correlateMessage(message)).toMatchObject({ processInstanceKey });
  expect(await activate('work')).toMatchObject([{ variables: { n: 1 } }]);

  await rest.publishMessage({ ...message, timeToLive: 60_000, messageId: 'once' });
  await expect(api.publishMessage({ ...message, messageId: 'once' })).rejects.toMatchObject({
    status: 409,
  });
  await create('told', { key: 'a' });
  expect(await activate('work')).toHaveLength(1);

  for (const [index, client] of [api, rest, zeebe].entries()) {
    await client.broadcastSignal({ signalName: 'alarm', variables: { index } });
    expect(await activate('react')).toMatchObject([{ variables: { index } }]);
  }
});

test('an evaluation lists its inputs and the rules that matched', async () => {
  const { api, zeebe } = await startWith(rates(50));
  const variables = { income: 30_000 };
  const detail = {
    evaluatedInputs: [{ inputName: 'Income', inputValue: '30000' }],
    matchedRules: [
      {
        ruleId: 'high',
        ruleIndex: 2,
        evaluatedOutputs: [{ outputName: 'percent', outputValue: '10' }],
      },
    ],
  };

  expect(await api.evaluateDecision({ decisionDefinitionId: 'rates', variables })).toMatchObject({
    output: '10',
    decisionRequirementsId: 'rates-file',
    evaluatedDecisions: [{ ...detail, decisionDefinitionType: 'DECISION_TABLE' }],
  });
  expect(await zeebe.evaluateDecision({ decisionId: 'rates', variables })).toMatchObject({
    evaluatedDecisions: [{ ...detail, decisionId: 'rates', decisionOutput: '10' }],
  });
});

test('deleting a version brings back the one before, on every node, and its number is not used again', async () => {
  const { api, upload, zeebe, addNode, ministry, deployed } = await startWith(
    answering(1),
    rates(50),
    FORM,
  );
  const other = supertest((await addNode({ GATEWAY_REST_PORT: '0' })).gateway.restAddress!);
  const answer = async () =>
    (
      await other
        .post('/v2/process-instances')
        .auth(ministry.token, { type: 'bearer' })
        .send({ processDefinitionId: 'answer', awaitCompletion: true })
    ).body;
  const [{ processDefinitionKey: resourceKey }] = (await upload(answering(2))).processes;
  expect(await answer()).toMatchObject({ variables: { answer: 2 } });

  await zeebe.deleteResource({ resourceKey });

  expect(await answer()).toMatchObject({ variables: { answer: 1 } });
  await expect(
    api.createProcessInstance({ processDefinitionKey: resourceKey }),
  ).rejects.toMatchObject({ status: 404 });
  await expect(api.deleteResource({ resourceKey })).rejects.toMatchObject({ status: 404 });
  expect((await upload(answering(2))).processes).toMatchObject([{ processDefinitionVersion: 3 }]);
  await api.deleteResource({
    resourceKey: deployed.decisionRequirements[0].decisionRequirementsKey,
  });
  await api.deleteResource({ resourceKey: deployed.forms[0].formKey });
  await expect(api.evaluateDecision({ decisionDefinitionId: 'rates' })).rejects.toMatchObject({
    status: 404,
  });
});

test('what a release or a running instance needs cannot be deleted', async () => {
  const { api, http, create, offeringUnder, sql } = await startWith(
    answering(1),
    straight('caller', serviceTask('work'), callActivity('call', 'answer')),
  );
  await offeringUnder(straight('policy'));
  const processInstanceKey = await create('caller');
  const remove = async (id: string) => {
    const [{ key }] = await sql('select key from aq.workflow_definitions where id = $1', [id]);
    return (await http.post(`/resources/${key}/deletion`)).body.detail;
  };

  expect(await remove('run-assessment')).toContain("service's own");
  expect(await remove('policy')).toContain('release');
  expect(await remove('caller')).toContain('running instance');
  expect(await remove('answer')).toContain('running instance');
  await api.cancelProcessInstance({ processInstanceKey });
  expect(await remove('answer')).toBeUndefined();
});

test("an outsider's user task can be found, read, assigned, changed and completed", async () => {
  const ask = userTask('ask', {
    formId: 'review',
    groups: 'officers',
    priority: '=p',
    inputs: { n: '=p + 1' },
  });
  const { api, rest, http, create, activate } = await startWith(
    FORM,
    straight('asking', ask, serviceTask('work')),
  );
  for (const p of [20, 90, 50]) await create('asking', { p, n: 0 });
  const sort = [{ field: 'priority', order: 'DESC' }];
  const filter = { candidateGroup: 'officers', priority: { $gte: 50 } };
  const first = await api.searchUserTasks({ filter, sort, page: { limit: 1 } }, NOW);
  const second = await rest.searchUserTasks({
    filter,
    sort,
    page: { after: first.page.endCursor },
  });
  expect([first.items, second.items]).toMatchObject([[{ priority: 90 }], [{ priority: 50 }]]);
  const { userTaskKey } = first.items[0];

  expect((await http.get(`/user-tasks/${userTaskKey}/form`)).body).toMatchObject({
    formId: 'review',
    schema: FORM.xml,
  });
  expect(
    (await api.searchUserTaskVariables({ userTaskKey, sort: [{ field: 'name' }] }, NOW)).items,
  ).toMatchObject([
    { name: 'n', value: '91' },
    { name: 'p', value: '90' },
  ]);
  await rest.assignUserTask({ userTaskKey, assignee: 'ann' });
  await expect(
    api.assignUserTask({ userTaskKey, assignee: 'bob', allowOverride: false }),
  ).rejects.toMatchObject({ status: 409 });
  await api.updateUserTask({
    userTaskKey,
    changeset: { dueDate: '2030-01-01T00:00:00Z', priority: null },
  });
  await rest.updateUserTask({ userTaskKey, changeset: { candidateGroups: [] } });
  expect(await api.getUserTask({ userTaskKey }, NOW)).toMatchObject({
    assignee: 'ann',
    dueDate: '2030-01-01T00:00:00.000Z',
    priority: 90,
    candidateGroups: [],
  });
  await api.unassignUserTask({ userTaskKey });
  expect(await rest.getUserTask(userTaskKey)).not.toHaveProperty('assignee');

  await api.completeUserTask({ userTaskKey, variables: { approved: true } });
  expect(await activate('work')).toMatchObject([{ variables: { approved: true } }]);
  await expect(api.completeUserTask({ userTaskKey })).rejects.toMatchObject({ status: 404 });
});

test("an assessment's task is neither listed nor open to any command", async () => {
  const gateway = await startWith();
  const { http, sql } = gateway;
  const system = await underTasks(gateway, asking(askIncome('student')));
  const { application } = await system.asked();
  const [{ key }] = await sql('select engine_key as key from aq.tasks');
  const scope = await eventually(
    async () =>
      (await http.post('/element-instances/search').send({ filter: { elementId: 'ask' } })).body
        .items[0],
  );
  const variables = { income: 1 };

  const replies = await Promise.all([
    http.post(`/user-tasks/${key}/completion`).send({ variables }),
    http.post(`/user-tasks/${key}/assignment`).send({ assignee: 'me' }),
    http.delete(`/user-tasks/${key}/assignee`),
    http.patch(`/user-tasks/${key}`).send({ changeset: { candidateGroups: [] } }),
    http
      .put(`/element-instances/${scope.elementInstanceKey}/variables`)
      .send({ variables, local: true }),
    http.post(`/jobs/${key}/completion`).send({ variables }),
  ]);

  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 404]);
  expect((await http.post('/user-tasks/search')).body.items).toEqual([]);
  expect(await system.tasksOf(application.id)).toMatchObject([{ status: 'OPEN' }]);
});
