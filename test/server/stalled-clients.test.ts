import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import { LIMITS } from '../../src/input/limits.js';
import { limitResponseSize } from '../../src/resolvers/response-size.js';
import { wrapFields } from '../../src/resolvers/wrap-fields.js';
import { afterTest } from '../support/after-test.js';
import { startSmallService, tokenFor } from './small-service.js';

const LARGE = 2 * LIMITS.smallOperationBytes;

/** Sends a POST's headers and the start of its body, and reads nothing. Returns both ends. */
async function beginPost(url: string, token: string, length: number, start: string) {
  const client = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  afterTest(() => client.destroy());
  const server = await new Promise<Socket>((resolve) => {
    subscribe('http.server.request.start', function arrived({ socket }) {
      unsubscribe('http.server.request.start', arrived);
      resolve(socket);
    });
    const head = [
      'POST /graphql HTTP/1.1',
      'Host: localhost',
      `Authorization: Bearer ${token}`,
      'Content-Type: application/json',
      `Content-Length: ${length}`,
    ];
    client.write(`${head.join('\r\n')}\r\n\r\n${start}`);
  });
  return { client, server };
}

async function untilDropped(url: string, token: string, length: number, start: string) {
  const limit = jest.replaceProperty(LIMITS, 'stalledMs', 50);
  const { client, server } = await beginPost(url, token, length, start);
  await once(server, 'close');
  limit.restore();
  return client;
}

// A subject runs one large operation at a time, so the next shows that the room was given back.

test('a client that stops sending is dropped, and its room is freed', async () => {
  const service = await startSmallService();
  const token = await tokenFor('ministry');
  await untilDropped(service.url, token, LARGE, '{"query":');

  const query = 'mutation ($text: String) { save(text: $text) }';
  const next = await service.run('HTTP', { query, variables: { text: 'x'.repeat(LARGE) } }, token);
  expect(next).toEqual({ data: { save: LARGE } });
  expect(service.reported.map(({ code }) => code)).toEqual(['BAD_USER_INPUT', 'OK']);
});

test('a client that stops reading is dropped, and its room is freed', async () => {
  const schema = buildSchema('type Query { text(length: Int!): String }');
  schema.getQueryType()!.getFields().text.resolve = (_, { length }) => 'x'.repeat(length);
  wrapFields(schema, [limitResponseSize]);
  const service = await startSmallService({}, { schema });
  const token = await tokenFor('student');
  // More than the operating system's buffers hold.
  const length = LIMITS.responseBytes - LARGE;
  const body = JSON.stringify({ query: `{ text(length: ${length}) }` });
  const client = await untilDropped(service.url, token, body.length, body);

  const next = await service.run('HTTP', { query: `{ text(length: ${2 * LARGE}) }` }, token);
  expect(next.data.text).toHaveLength(2 * LARGE);
  await once(client.resume(), 'close');
  expect(client.bytesRead).toBeGreaterThan(0);
  expect(client.bytesRead).toBeLessThan(length);
});

test('a client that has sent everything may wait as long as its operation takes', async () => {
  const service = await startSmallService();
  const body = JSON.stringify({ query: 'mutation { slow }' });
  const token = await tokenFor('student');
  const { client, server } = await beginPost(service.url, token, body.length, body.slice(0, 5));
  while (server.timeout !== LIMITS.stalledMs) await nextTurn();
  client.write(body.slice(5));
  await service.until('slow', 1);
  expect(server.timeout).toBe(0);
});
