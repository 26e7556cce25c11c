import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { callActivity, scriptTask, serviceTask, straight } from '../support/models.js';
import { startGateway } from '../support/zeebe.js';

const WAITING = straight('waiting', serviceTask('work'));
const CALLER = straight('caller', callActivity('call', 'waiting'));

async function startWithModels(environment = {}) {
  const gateway = await startGateway(environment);
  await gateway.deploy(WAITING, CALLER, straight('quick', scriptTask('work', '=1', 'answer')));
  const http = supertest(`${gateway.node.gateway.restAddress}/v2`);
  const post = (path: string, body?: object | string) =>
    http.post(path).auth(gateway.ministry.token, { type: 'bearer' }).send(body);
  return { ...gateway, http, post };
}

test('an instance shows its state from start to cancellation', async () => {
  const { create, rest, post } = await startWithModels();
  const [processInstanceKey, quick] = [await create('waiting'), await create('quick')];
  const read = (key = processInstanceKey) =>
    rest.callApiEndpoint({ method: 'GET', urlPath: `process-instances/${key}` });
  expect(await read()).toMatchObject({
    processInstanceKey,
    processDefinitionId: 'waiting',
    state: 'ACTIVE',
    hasIncident: false,
  });

  await rest.cancelProcessInstance({ processInstanceKey });

  expect(await read()).toMatchObject({ state: 'TERMINATED', endDate: expect.any(String) });
  expect(await read(quick)).toMatchObject({ state: 'COMPLETED' });
  await expect(read('9223372036854775807')).rejects.toMatchObject({ status: 404 });
  expect((await post(`/process-instances/${processInstanceKey}/cancellation`)).status).toBe(404);
  expect(await rest.getTopology()).toMatchObject({
    brokers: [{ partitions: [{ role: 'leader' }] }],
  });
});

test("a called process's incident shows on its caller, and the call is remembered after it ends", async () => {
  const { create, activate, zeebe, rest, post } = await startWithModels();
  const [root] = [await create('caller'), await create('quick')];
  const [job] = await activate('work');
  await zeebe.failJob({ jobKey: job.key, retries: 0, errorMessage: 'It broke.', retryBackOff: 0 });
  const find = async (filter) => (await rest.searchProcessInstances({ filter })).items;

  expect(await find({ hasIncident: true })).toMatchObject([
    { processInstanceKey: root },
    { processInstanceKey: job.processInstanceKey, parentProcessInstanceKey: root },
  ]);
  expect((await rest.searchIncidents({ filter: { processInstanceKey: root } })).items).toEqual([]);
  const { items } = (await post(`/process-instances/${root}/incidents/search`)).body;
  expect(items).toMatchObject([
    { processInstanceKey: job.processInstanceKey, jobKey: job.key, state: 'ACTIVE' },
  ]);
  const elements = await rest.searchElementInstances({
    filter: { processInstanceKey: job.processInstanceKey },
  });
  expect(elements.items).toMatchObject([{ elementId: 'work', hasIncident: true }]);
  const { elementInstanceKey } = elements.items[0];
  expect((await post('/jobs/search', { filter: { type: 'work' } })).body.items).toMatchObject([
    { jobKey: job.key, elementInstanceKey, state: 'FAILED' },
  ]);
  expect(await rest.getProcessDefinitionXML(job.processDefinitionKey)).toBe(WAITING.xml);

  await zeebe.updateJobRetries({ jobKey: job.key, retries: 1 });
  await zeebe.resolveIncident({ incidentKey: items[0].incidentKey });
  await zeebe.completeJob({ jobKey: job.key, variables: {} });
  expect(await find({ parentProcessInstanceKey: { $in: [root] } })).toMatchObject([
    { processDefinitionId: 'waiting', processDefinitionVersion: 1, state: 'COMPLETED' },
  ]);
});

test.each(['ASC', 'DESC'])('a search pages through every match once, %s', async (order) => {
  const { create, post } = await startWithModels();
  const keys = await Promise.all(
    Array.from({ length: 450 }, (_, n) => create(n % 2 ? 'quick' : 'waiting')),
  );
  const wanted = keys.filter((_, n) => n % 2).sort((a, b) => (a - b) * (order === 'ASC' ? 1 : -1));
  const request = { filter: { state: { $neq: 'ACTIVE' } }, sort: [{ field: 'startDate', order }] };

  const found = [];
  for (let after; found.length === 0 || after;) {
    const { items, page } = (
      await post('/process-instances/search', { ...request, page: { limit: 70, after } })
    ).body;
    found.push(...items.map((item) => item.processInstanceKey));
    after = page.endCursor;
  }

  expect(found).toEqual(wanted);
  const last = (await post('/process-instances/search', { ...request, page: { from: 224 } })).body;
  expect(last).toMatchObject({
    items: [{ processInstanceKey: wanted[224] }],
    page: { totalItems: 225, hasMoreTotalItems: false },
  });
});

test('what a search cannot do is refused by name, never ignored', async () => {
  const { post } = await startWithModels();
  const refused: [object | string, string][] = [
    [{ filter: { variables: 'x' } }, 'variables'],
    [{ filter: { state: { $like: 'A*' } } }, 'state'],
    [{ filter: { processInstanceKey: 'abc' } }, 'digits'],
    [{ filter: { state: { $gt: '2027-01-01T00:00:00Z' } } }, '$gt'],
    [{ sort: [{ field: 'endDate' }] }, 'sort'],
    [{ page: { limit: 10_001 } }, 'limit'],
    [{ page: { after: 'nonsense' } }, 'cursor'],
    ['{"filter":', 'JSON'],
  ];

  for (const [body, word] of refused) {
    expect((await post('/process-instances/search', body)).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining(word),
    });
  }
  expect((await post('/process-instances/%zz/cancellation')).status).toBe(400);
  expect((await post('/process-instances/search', ' '.repeat(5_000_000))).status).toBe(413);
  expect((await post('/process-instances/1/migration', {})).status).toBe(501);
});

test('with GATEWAY_AUTH=none a program needs no token, and a web page is kept out', async () => {
  const { http } = await startWithModels({ GATEWAY_AUTH: 'none' });

  expect((await http.get('/topology')).status).toBe(200);
  expect((await http.get('/topology').set('origin', 'https://example.org')).status).toBe(403);
  expect((await http.get('/topology').set('host', 'example.org')).status).toBe(403);
});
