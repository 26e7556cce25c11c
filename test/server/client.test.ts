import { expect, jest, test } from '@jest/globals';
import { parse } from 'graphql';
import { ServiceClient } from '../../src/cli/client.js';
import { UsageError } from '../../src/errors/errors.js';
import { temporaryDirectory } from '../support/postgres.js';
import { startSmallService, tokenFor } from './small-service.js';

const ME = parse('{ me }');
const EVENTS = parse('subscription ($then: String) { events(count: 2, then: $then) { n } }');

async function failureOf(work: Promise<unknown>) {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

test('the command-line client requests, subscribes, and unsubscribes when its loop ends', async () => {
  const service = await startSmallService();
  const client = await ServiceClient.as('student', {
    url: `${service.url}/`,
    token: await tokenFor('student'),
  });
  expect(await client.request(ME, {})).toEqual({ me: 'student-1' });
  for await (const { events } of client.subscribe(EVENTS, {})) if (events.n === 2) break;
  await service.until('returned', 1);
});

test('a refusal, a bad token and a stopped service are each one line', async () => {
  const service = await startSmallService();
  const client = await ServiceClient.as('student', {
    url: service.url,
    token: await tokenFor('student'),
  });
  const events = client.subscribe(EVENTS, { then: 'refusal' });
  await events.next();
  await events.next();
  expect(await failureOf(events.next())).toBe('CONFLICT: Already done.');

  const stranger = await ServiceClient.as('student', { url: service.url, token: 'wrong' });
  expect(await failureOf(stranger.request(ME, {}))).toBe(
    'UNAUTHENTICATED: The token is not valid.',
  );
  expect(await failureOf(stranger.subscribe(EVENTS, {}).next())).toContain('UNAUTHENTICATED');

  await service.close();
  expect(await failureOf(client.request(ME, {}))).toContain('No service answers');
  expect(await failureOf(client.subscribe(EVENTS, {}).next())).toContain('No service answers');
});

test('a token that was minted with the wrong secret is explained', async () => {
  const { url } = await startSmallService();
  const dataDir = temporaryDirectory();
  jest.replaceProperty(process, 'env', { DATA_DIR: dataDir });

  const client = await ServiceClient.as('student', { url });

  expect(await failureOf(client.request(ME, {}))).toContain(
    `signed with the secret in ${dataDir}.`,
  );
});
