import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import type { Filter } from '../../src/gateway/search-filters.js';
import * as searchables from '../../src/gateway/searchables.js';
import { afterTest } from '../support/after-test.js';
import { built } from '../support/built.js';
import { callActivity, receiveTask, serviceTask, straight, userTask } from '../support/models.js';
import { startGateway } from '../support/zeebe.js';

const { Database } = await built('database/database.js');
const { Link } = await built('database/link.js');
const { scanInstances } = await built('engine/embedded/external-scan.js');
const { narrowScan } = await built('gateway/narrow-scan.js');
const { createLog } = await built('logging/log.js');

const AWKWARD = 'a "b" \\ é 😀 \n \u2028 %';

async function startWithInstances() {
  const gateway = await startGateway();
  const { deploy, create, activate, zeebe } = gateway;
  await deploy(
    straight('quick'),
    straight('working', serviceTask('work')),
    straight('asking', userTask('ask', { assignee: '=text', groups: '=[text]' })),
    straight('listening', receiveTask('listen', 'news', '=text')),
    straight('calling', callActivity('first', 'quick'), callActivity('second', 'working')),
  );
  const variables = { text: AWKWARD, [AWKWARD]: { b: [1.5, null], 2: 1e-7 } };
  for (const id of ['quick', 'asking', 'listening', 'calling']) await create(id, variables);
  await create('listening', { text: 7 });
  const [job] = await activate('work');
  await zeebe.failJob({ jobKey: job.key, retries: 0, errorMessage: AWKWARD, retryBackOff: 0 });
  await zeebe.cancelProcessInstance(await create('calling'));
  return gateway;
}

test.each([
  ['process-instances', searchables.PROCESS_INSTANCES],
  ['incidents', searchables.INCIDENTS],
  ['element-instances', searchables.ELEMENT_INSTANCES],
  ['jobs', searchables.JOBS],
  ['user-tasks', searchables.USER_TASKS],
  ['variables', searchables.VARIABLES],
  ['message-subscriptions', searchables.SUBSCRIPTIONS],
])('each of the %s is found by each of its values', async (path, { filters }) => {
  const { node, ministry } = await startWithInstances();
  const http = supertest(`${node.gateway.restAddress}/v2`);
  const find = async (filter: object) =>
    (await http.post(`/${path}/search`).auth(ministry.token, { type: 'bearer' }).send({ filter }))
      .body.items;
  const items = await find({});
  expect(items).not.toEqual([]);

  for (const item of items) {
    for (const field of filters) {
      const value = item[field] ?? item[`${field}s`]?.[0];
      if (value === undefined) continue;
      const wanted = /Date$/.test(field) ? { $gte: value } : value;
      expect([field, await find({ [field]: wanted })]).toEqual([
        field,
        expect.arrayContaining([item]),
      ]);
    }
  }
  const text = filters.find((field) => field === 'value') ?? 'processDefinitionId';
  expect(await find({ [text]: { $in: ['\0', '\ud800'] } })).toEqual([]);
});

test('a search parses only the instances that may match, however many others there are', async () => {
  const { create, sql, databaseUrl } = await startWithInstances();
  const log = createLog('error');
  const link = new Link(databaseUrl, 'reader', log);
  const database = new Database({ link, log, size: 1, idleTransactionMs: 60_000 } as never);
  afterTest(() => database.close().then(() => link.close()));
  await sql(
    `insert into aq.workflow_instances (process_key, bulk, has_incident, status, document, started_at, updated_at)
     select process_key, bulk, has_incident, status, document, '2020-01-01', '2020-01-01'
     from aq.workflow_instances, generate_series(1, 5000) where status = 'completed'`,
  );
  await create('asking', { text: 'the last' });
  async function countParsed(filter: Filter, descending = false) {
    let count = 0;
    const scan = { ...narrowScan(filter), descending };
    for await (const items of scanInstances(database, scan, () => [1])) count += items.length;
    return count;
  }

  expect(await countParsed({})).toBe(5007);
  expect(await countParsed({}, true)).toBe(5007);
  expect(await countParsed({ processDefinitionId: { $eq: 'asking' } })).toBe(2);
  expect(
    await countParsed({ processDefinitionId: { $in: new Set(['asking', 'calling']) } }, true),
  ).toBe(4);
  expect(await countParsed({ name: { $eq: 'text' }, value: { $eq: '"the last"' } })).toBe(1);
  expect(await countParsed({ state: { $eq: 'TERMINATED' } })).toBe(1);
  expect(await countParsed({ startDate: { $gt: Date.parse('2021-01-01') } })).toBe(7);
});
