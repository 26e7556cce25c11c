import { once } from 'node:events';
import { describe, expect, jest, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { LIMITS } from '../../src/input/limits.js';
import { startSmallService, tokenFor } from './small-service.js';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');
const nested = (depth) => `{ item ${'{ next '.repeat(depth - 2)}{ id ${'}'.repeat(depth)}`;
const aliased = (count) => `{ ${times(count, (n) => `a${n}: me`)} }`;
const saveText = (text) => ({
  query: 'mutation ($text: String) { save(text: $text) }',
  variables: { text },
});
const saveJson = (json) => ({
  query: 'mutation ($json: JSON) { save(json: $json) }',
  variables: { json },
});
const deepList = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const PAGES = `query ($n: Int) { item { page(first: $n) { nodes { page(first: $n) { nodes { id a: id b: id } } } } } }`;
const doubling = times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);

const refusal = (reason) => [
  { message: expect.stringContaining(reason), extensions: { code: 'LIMIT_EXCEEDED' } },
];

describe.each(['HTTP', 'a socket'])('over %s', (transport) => {
  test.each([
    ['size', saveText('x'.repeat(LIMITS.bodyBytes)), 'larger than 1 MB'],
    ['JSON nesting', saveJson(deepList(LIMITS.jsonDepth)), 'nested'],
    [
      'tokens',
      { query: `mutation { save(json: [${'1 '.repeat(LIMITS.queryTokens)}]) }` },
      'tokens',
    ],
    ['brackets', { query: `mutation { save(json: ${'['.repeat(9000)}` }, 'brackets'],
    ['depth', { query: nested(LIMITS.queryDepth + 1) }, 'levels of fields'],
    ['aliases', { query: aliased(LIMITS.queryAliases + 1) }, 'aliases'],
    [
      'repeated arguments',
      { query: `mutation { ${'save(json: [1, 2]) '.repeat(999)} }` },
      'repeats',
    ],
    ['repeated fields', { query: `{ ${'me '.repeat(5000)} }` }, 'fields'],
    [
      'doubling fragments',
      { query: `{ ...F0 } ${doubling} fragment F40 on Query { me }` },
      'fields',
    ],
    ["a field's own cost", { query: '{ dear again: dear }' }, 'cost'],
    ["a field's computed cost", { query: '{ priced(n: 100001) }' }, 'cost'],
  ])('a request past the limit on %s is refused before it runs', async (_name, payload, reason) => {
    const service = await startSmallService();
    expect((await service.run(transport, payload)).errors).toMatchObject(refusal(reason));
    expect(service.counts.contexts).toBe(0);
  });

  test.each([
    ['size', saveText('[{"'.repeat(LIMITS.bodyBytes / 5))],
    ["the answers' nesting", saveJson(deepList(LIMITS.answersDepth))],
    ['depth', { query: nested(LIMITS.queryDepth) }],
    ['aliases', { query: aliased(LIMITS.queryAliases) }],
    ['introspection', { query: getIntrospectionQuery({ inputValueDeprecation: true }) }],
  ])('a request within the limit on %s runs', async (_name, payload) => {
    const service = await startSmallService();
    expect(await service.run(transport, payload)).toEqual({ data: expect.any(Object) });
    expect(service.counts.contexts).toBe(1);
  });

  test("a remembered query is priced by each request's variables", async () => {
    const service = await startSmallService();
    const run = (n) => service.run(transport, { query: PAGES, variables: { n } });
    expect((await run(10)).errors).toBeUndefined();
    expect((await run(200)).errors).toMatchObject(refusal('cost'));
    expect((await run(null)).errors).toMatchObject(refusal('cost'));
  });

  test('staff may send a full deployment, but not endless values', async () => {
    const service = await startSmallService();
    const token = await tokenFor('ministry');
    const models = saveText('a"'.repeat(LIMITS.deploymentBytes / 2));
    expect(await service.run(transport, models, token)).toEqual({
      data: { save: LIMITS.deploymentBytes },
    });
    const values = saveJson(new Array(LIMITS.jsonValues).fill(0));
    expect((await service.run(transport, values, token)).errors).toMatchObject(refusal('values'));
  });

  test('one subject past the rate does not slow another', async () => {
    const service = await startSmallService({ RATE_LIMIT: '2' });
    const me = { query: '{ me }' };
    const results = await Promise.all(Array.from({ length: 20 }, () => service.run(transport, me)));
    expect(results.filter(({ data }) => data).length).toBeGreaterThanOrEqual(2);
    expect(results.find(({ errors }) => errors).errors).toMatchObject(refusal('a second'));
    const other = await tokenFor('student', { subject: 'other' });
    expect(await service.run(transport, me, other)).toEqual({ data: { me: 'other' } });
  });
});

test('a body of unstated length is refused while it is still being sent', async () => {
  const service = await startSmallService();
  const unfinished = new ReadableStream({
    start: (stream) => stream.enqueue(new Uint8Array(LIMITS.bodyBytes + 1)),
  });
  const response = await service.post(unfinished, await tokenFor('student'));
  expect(response.status).toBe(413);
  expect((await response.json()).errors).toMatchObject(refusal('larger'));
});

test('a socket is closed for a message far past its limit, or a large one before its token', async () => {
  const service = await startSmallService();
  const anonymous = await service.rawSocket();
  anonymous.socket.send('x'.repeat(100_000));
  expect((await anonymous.closed).code).toBe(1009);
  const student = await service.rawSocket(await tokenFor('student'));
  student.socket.send('x'.repeat(10 * LIMITS.bodyBytes));
  expect((await student.closed).code).toBe(1009);
});

test('a socket refuses one subscription too many, and has room again when one ends', async () => {
  const service = await startSmallService();
  const client = service.connect(await tokenFor('student'));
  const subscribe = () => client.iterate({ query: 'subscription { events(count: 1) { n } }' });
  const open = Array.from({ length: LIMITS.subscriptionsPerSocket }, subscribe);
  await Promise.all(open.map((events) => events.next()));
  await expect(subscribe().next()).rejects.toMatchObject(refusal('at most'));
  await open[0].return();
  expect((await subscribe().next()).value).toEqual({ data: { events: { n: 1 } } });
});

test("a subject's sockets and subscriptions share its memory, and give it back when they end", async () => {
  // One socket and one subscription fit.
  jest.replaceProperty(LIMITS, 'lastingShareBytes', 30 * 1024);
  const service = await startSmallService();
  const token = await tokenFor('student');
  const { socket, subscribe, send } = await service.rawSocket(token);
  const reply = async (id: string) => {
    subscribe('subscription { events(count: 1) { n } }', id);
    return JSON.parse((await once(socket, 'message'))[0]);
  };

  expect((await reply('first')).payload.data).toEqual({ events: { n: 1 } });
  expect((await reply('second')).payload).toMatchObject(refusal('no room'));
  expect((await (await service.rawSocket(token)).closed).code).toBe(4400);
  send({ id: 'first', type: 'complete' });
  await service.until('returned', 1);
  expect((await reply('third')).payload.data).toEqual({ events: { n: 1 } });
});
