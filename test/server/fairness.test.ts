import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { EventEmitter, once } from 'node:events';
import { describe, expect, jest, test } from '@jest/globals';
import { buildSchema, type GraphQLObjectType } from 'graphql';
import { LIMITS } from '../../src/input/limits.js';
import { limitResponseSize } from '../../src/resolvers/response-size.js';
import { wrapFields } from '../../src/resolvers/wrap-fields.js';
import { Turns } from '../../src/server/turns.js';
import { Shares } from '../../src/concurrency/shares.js';
import { startSmallService, tokenFor } from './small-service.js';

describe.each(['HTTP', 'a socket'])('over %s', (transport) => {
  test("a subject's large operations wait for each other, and nothing else does", async () => {
    const service = await startSmallService();
    const greedy = await tokenFor('ministry');
    const other = await tokenFor('ministry', { subject: 'other' });
    const upload = {
      query: 'mutation ($text: String) { save(text: $text) slow }',
      variables: { text: 'x'.repeat(2 * LIMITS.smallOperationBytes) },
    };
    const uploads = [1, 2, 3].map(() => service.run(transport, upload, greedy));
    await service.until('slow', 1);
    uploads.push(service.run(transport, upload, other));
    await service.until('slow', 2);

    expect((await service.run(transport, { query: '{ me }' }, greedy)).errors).toBeUndefined();
    expect(service.counts.slow).toBe(2);
    service.release();
    for (const { data } of await Promise.all(uploads)) expect(data.slow).toBe(true);
  });

  test('lists within lists wait for room as a large operation, before they fan out', async () => {
    const schema = buildSchema(`
      type Item { id: Int, items: [Item] }
      type Query { items: [Item], hold(text: String): Int }
    `);
    const { items, hold } = schema.getQueryType()!.getFields();
    const signals = new EventEmitter();
    const inner = jest.fn(() => [{ id: 2 }]);
    items.resolve = () => (signals.emit('listed'), Array(3000).fill({ id: 1 }));
    hold.resolve = () => (signals.emit('held'), once(signals, 'release').then(() => 0));
    (schema.getType('Item') as GraphQLObjectType).getFields().items.resolve = inner;
    wrapFields(schema, [limitResponseSize]);
    const service = await startSmallService({}, { schema });
    const token = await tokenFor('ministry');
    const run = (query: string, variables = {}) =>
      service.run(transport, { query, variables }, token);

    const text = 'x'.repeat(2 * LIMITS.smallOperationBytes);
    const large = run('query ($text: String) { hold(text: $text) }', { text });
    await once(signals, 'held');
    // Its answer is small, but the promises that stand for its inner lists are not.
    const nested = run('{ items { items { id } } }');
    await once(signals, 'listed');
    expect((await run('{ items { id } }')).data.items).toHaveLength(3000);
    expect(inner.mock.calls.length).toBe(0);

    signals.emit('release');
    await large;
    expect((await nested).data.items).toEqual(Array(3000).fill({ items: [{ id: 2 }] }));
  });

  test('an operation counts towards the rate by what it produced', async () => {
    const createContext = (caller, meter) => {
      meter.producedBytes = LIMITS.responseBytes;
      return { caller, meter };
    };
    const service = await startSmallService({ RATE_LIMIT: '10' }, { createContext });
    expect((await service.run(transport, { query: '{ me }' })).errors).toBeUndefined();
    expect((await service.run(transport, { query: '{ me }' })).errors).toMatchObject([
      { message: expect.stringContaining('a second') },
    ]);
  });
});

test("one subject's steps do not come before another's first", async () => {
  const turns = new Turns();
  const order: string[] = [];
  const step = async (subject) => (await turns.continue(subject, 5000), order.push(subject));
  await Promise.all(['a', 'a', 'a', 'b', 'b'].map(step));
  expect(order.join('')).toBe('ababa');
});

test('subjects take turns when the total is used up', async () => {
  const shares = new Shares({ each: 1, total: 1 });
  const order: string[] = [];
  await Promise.all([...'aaaabb'].map((name) => shares.withOne(name, () => order.push(name))));
  expect(order.join('')).toBe('aababa');
});

test('waiters go by rank, and those with none go last, oldest first', async () => {
  const shares = new Shares({ each: 1 });
  const order: string[] = [];
  const ranks = Object.entries({ a: 0, b: 0, c: 2, d: 3, e: 0, f: 1 });
  await Promise.all(ranks.map(([name, rank]) => shares.withOne('', () => order.push(name), rank)));
  expect(order.join('')).toBe('adcfbe');
});

test('Express has no need to change the prototype of a request or a response', async () => {
  const service = await startSmallService();
  const born = jest.fn(({ request, response }) =>
    [request, response].map((made) => [made, Object.getPrototypeOf(made)]),
  );
  subscribe('http.server.request.start', born);
  await service.run('HTTP', { query: '{ me }' });
  unsubscribe('http.server.request.start', born);
  const kept = born.mock.results[0].value.map(([made, was]) => Object.getPrototypeOf(made) === was);
  expect(kept).toEqual([true, true]);
});
