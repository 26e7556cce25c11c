import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { Counter, Registry } from 'prom-client';
import request from 'supertest';
import { UsageError } from '../../src/errors/errors.js';
import { startSmallService, tokenFor } from './small-service.js';

const SLOW = { query: 'mutation { slow }' };

test('even introspection needs a token', async () => {
  const { url } = await startSmallService();
  const response = await request(url).post('/graphql').send({ query: getIntrospectionQuery() });
  expect(response.status).toBe(401);
  expect(response.body).toEqual({
    errors: [{ message: expect.any(String), extensions: { code: 'UNAUTHENTICATED' } }],
  });
});

test('probes and metrics need no token, and readiness follows the service', async () => {
  const metrics = new Registry();
  new Counter({ name: 'things_total', help: 'Things.', registers: [metrics] }).inc();
  let isReady = async () => true;
  const { url } = await startSmallService({}, { metrics, isReady: () => isReady() });
  await request(url)
    .get('/metrics')
    .expect(200, /things_total 1/);
  await request(url).get('/health/ready').expect(200);
  isReady = () => Promise.reject(new Error('No database.'));
  await request(url).get('/health/ready').expect(503);
  await request(url).get('/health/live').expect(200);
});

test('a node without the api role serves only its probes', async () => {
  const { url } = await startSmallService({ ROLES: 'worker' });
  await request(url).get('/health/live').expect(200);
  await request(url).post('/graphql').expect(404);
});

test('a route that fails shows no stack', async () => {
  const metrics = new Registry();
  metrics.metrics = () => Promise.reject(new Error('Broken metric.'));
  const service = await startSmallService({}, { metrics });
  await request(service.url).get('/metrics').expect(500, 'Internal Server Error');
  expect(service.logged.join()).toContain('Broken metric.');
});

test('other origins are closed out unless they are listed', async () => {
  const allowedBy = async ({ url }, origin) =>
    (await request(url).options('/graphql').set('Origin', origin)).headers[
      'access-control-allow-origin'
    ];
  expect(await allowedBy(await startSmallService(), 'https://aid.example.org')).toBeUndefined();
  const open = await startSmallService({ CORS_ORIGINS: 'https://aid.example.org/' });
  expect(await allowedBy(open, 'https://aid.example.org')).toBe('https://aid.example.org');
  expect(await allowedBy(open, 'https://other.example.org')).toBeUndefined();
});

test('a taken port is one line that names it', async () => {
  const { port } = new URL((await startSmallService()).url);
  const error = await startSmallService({ PORT: port }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(new RegExp(`^Port ${port} .* is taken\\..*$`));
});

test('closing finishes the work under way, sends subscribers elsewhere and waits for no idler', async () => {
  const service = await startSmallService({ DRAIN_SECONDS: '3600' });
  const idler = connect(Number(new URL(service.url).port), '127.0.0.1');
  await once(idler, 'connect');
  const subscriber = await service.rawSocket(await tokenFor('student'));
  subscriber.subscribe('subscription { events { n } }');
  const answers = Promise.all([service.run('HTTP', SLOW), service.run('a socket', SLOW)]);
  await service.until('slow', 2);
  await service.until('subscribed', 1);

  const closed = service.close();
  expect((await subscriber.closed).code).toBe(1001);
  await expect(fetch(`${service.url}/health/live`)).rejects.toThrow();
  service.release();
  expect(await answers).toEqual([{ data: { slow: true } }, { data: { slow: true } }]);
  await closed;
  expect(service.counts.returned).toBe(1);
});

test('closing gives up on work that outlasts the deadline', async () => {
  const service = await startSmallService({ DRAIN_SECONDS: '0.05' });
  const answers = Promise.allSettled([service.run('HTTP', SLOW), service.run('a socket', SLOW)]);
  await service.until('slow', 2);
  await service.close();
  expect(await answers).toMatchObject([
    { status: 'rejected' },
    { value: { errors: { code: 1006 } } },
  ]);
});
