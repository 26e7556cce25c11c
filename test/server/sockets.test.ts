import { on, once } from 'node:events';
import { expect, jest, test } from '@jest/globals';
import { Refusal } from '../../src/errors/errors.js';
import { LIMITS } from '../../src/input/limits.js';
import { startSmallService, tokenFor } from './small-service.js';

const QUIET = 'subscription { events { n } }';
const flood = (count) => `subscription { events(count: ${count}, bytes: 100000) { n padding } }`;

test('a socket with a bad token is closed with 4403, and one with none runs nothing', async () => {
  const service = await startSmallService();
  expect(await (await service.rawSocket('wrong')).closed).toEqual({
    code: 4403,
    reason: 'UNAUTHENTICATED: The token is not valid.',
  });
  const anonymous = await service.rawSocket();
  anonymous.subscribe('{ me }');
  expect((await anonymous.closed).code).toBe(4401);
  expect(service.counts.contexts).toBe(0);
});

test('a socket is told to try again when its token cannot be checked', async () => {
  const authenticate = () => Promise.reject(new Refusal('UNAVAILABLE', 'No keys.'));
  const service = await startSmallService({}, { authenticator: { authenticate } });
  expect((await (await service.rawSocket('any')).closed).code).toBe(1013);
});

test('a socket closes with 4403 when its token expires, and not before', async () => {
  const service = await startSmallService();
  const lasting = await service.rawSocket(await tokenFor('student', { expiresInSeconds: 1e8 }));
  const brief = await service.rawSocket(await tokenFor('student', { expiresInSeconds: 4 }));
  brief.subscribe(QUIET);
  expect((await brief.closed).code).toBe(4403);
  expect(service.counts).toMatchObject({ subscribed: 1, returned: 1 });
  expect(lasting.socket.readyState).toBe(lasting.socket.OPEN);
});

test('each operation on a socket has a context of its own', async () => {
  const service = await startSmallService();
  const client = service.connect(await tokenFor('student'));
  await Promise.all([1, 2, 3].map(() => client.iterate({ query: '{ me }' }).next()));
  expect(service.counts.contexts).toBe(3);
});

test('a client that stops reading is not read for, is closed, and disturbs nobody', async () => {
  const service = await startSmallService();
  const token = await tokenFor('student');
  const healthy = service.connect(token);
  await healthy.iterate({ query: 'subscription { events(count: 1) { n } }' }).next();
  jest.replaceProperty(LIMITS, 'socketPingMs', 300);
  const stalled = await service.rawSocket(token);
  stalled.socket.pause();
  stalled.subscribe(flood(5000));
  await service.until('returned', 1);
  // Our buffer and the kernel's hold some megabytes; all the events would be 500.
  expect(service.counts.pulled).toBeLessThan(200);
  expect((await healthy.iterate({ query: '{ me }' }).next()).value.data.me).toBe('student-1');
});

test('a client that reads again gets every event in order', async () => {
  const service = await startSmallService();
  const { socket, subscribe } = await service.rawSocket(await tokenFor('student'));
  socket.pause();
  subscribe(flood(300));
  await service.until('pulled', 10);
  await service.run('HTTP', { query: '{ me }' });
  expect(service.counts.pulled).toBeLessThan(300);
  socket.resume();
  let expected = 1;
  for await (const [message] of on(socket, 'message')) {
    expect(JSON.parse(message).payload.data.events.n).toBe(expected);
    if (expected++ === 300) break;
  }
});

test('a peer that answers no ping is dropped, and one that answers is kept', async () => {
  const setInterval = jest.spyOn(globalThis, 'setInterval');
  const service = await startSmallService();
  const token = await tokenFor('student');
  const alive = await service.rawSocket(token);
  const dead = await service.rawSocket(token, { autoPong: false });
  const checks = setInterval.mock.calls.filter(([, ms]) => ms === LIMITS.socketPingMs);
  async function nextPing() {
    for (const [check] of checks) check();
    await once(alive.socket, 'ping');
    // By the time that our own ping is answered, the server has read our pong.
    alive.socket.ping();
    await once(alive.socket, 'pong');
  }

  await nextPing();
  await nextPing();

  expect((await dead.closed).code).toBe(1006);
  await nextPing();
});

test('1,000 sockets dropped mid-subscribe leave no iterator behind', async () => {
  const service = await startSmallService();
  const token = await tokenFor('student');
  for (let started = 0; started < 1000; started += 100) {
    const sockets = await Promise.all(Array.from({ length: 100 }, () => service.rawSocket(token)));
    sockets.forEach(({ subscribe }, n) =>
      subscribe(`subscription { events(held: ${n % 4 > 0}) { n } }`),
    );
    await service.until('subscribed', started + 100);
    for (const { socket } of sockets) socket.terminate();
  }
  await service.until('returned', 250);
  service.release();
  await service.until('returned', 1000);
  await service.close();
  expect(service.counts.returned).toBe(1000);
});

test('an iterator that fails to end is logged, and the server goes on', async () => {
  const service = await startSmallService();
  const { socket, subscribe } = await service.rawSocket(await tokenFor('student'));
  subscribe('subscription { events(then: "fail to end") { n } }');
  await service.until('subscribed', 1);
  socket.terminate();
  await service.until('returned', 1);
  expect((await service.run('HTTP', { query: '{ me }' })).data).toEqual({ me: 'student-1' });
  expect(service.logged.join()).toContain('Could not end.');
});

test('a client that breaks the protocol is closed with the code for it', async () => {
  const service = await startSmallService();
  const token = await tokenFor('student');
  const garbled = await service.rawSocket(token);
  garbled.socket.send('{');
  expect((await garbled.closed).code).toBe(4400);
  const repeating = await service.rawSocket(token);
  repeating.subscribe(QUIET, 'é'.repeat(200));
  repeating.subscribe(QUIET, 'é'.repeat(200));
  expect((await repeating.closed).code).toBe(4409);
});
