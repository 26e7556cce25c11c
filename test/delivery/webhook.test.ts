import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { startEmbedded } from '../support/stages.js';
import { liveTwoAwards, readChanges } from './award-changes-suite.js';
import { startReceiver } from './receivers.js';

const STATE = '{ deliveries { channel running lagSeconds failingSince lastError } }';

test('refusals, redirects, hangs and cut connections lose no change, and keep the order', async () => {
  const { settings, mishaps, requests, taken, ledger } = await startReceiver();
  mishaps.push(
    (response) => response.writeHead(500).end(),
    (response) => response.writeHead(307, { location: '/elsewhere' }).end(),
    () => undefined,
    (response) => response.destroy(),
  );
  const system = await startEmbedded({ ...settings, DELIVERY_TIMEOUT_SECONDS: '1' });

  await liveTwoAwards(system);

  const changes = await readChanges(system);
  await eventually(() => ledger().length >= changes.length);
  expect(ledger()).toEqual(changes);
  expect(requests.slice(0, 5)).toEqual(Array(5).fill(taken[0]));
  expect(taken.map(({ type, path }) => `${path} ${type}`).slice(0, 4)).toEqual(
    ['changed', 'accepted', 'confirmed', 'changed'].map((name) => `/awards award.${name}`),
  );
  await eventually(
    async () => (await system.ministry.request(STATE)).deliveries[0].lagSeconds === 0,
  );
  expect((await system.ministry.request(STATE)).deliveries).toMatchObject([
    { channel: 'webhook', running: true, failingSince: null, lastError: expect.any(String) },
  ]);
});

test('a failing webhook shows its lag and error, and another node goes on with the same request', async () => {
  const { settings, mishaps, requests, ledger } = await startReceiver();
  const system = await startEmbedded({ ROLES: 'api,scheduler' });
  mishaps.push(...Array(1_000).fill((response) => response.writeHead(503).end()));
  const first = await system.addNode({ ...settings, ROLES: 'worker' });
  await system.finished((await system.submit()).id);
  const failing = await eventually(async () =>
    (await system.ministry.request(STATE)).deliveries.find(({ failingSince }) => failingSince),
  );
  expect(failing.lastError).toContain('503');
  expect(failing.lagSeconds).toBeGreaterThan(0);
  expect(await (await fetch(`${system.node.url}/metrics`)).text()).toContain(
    'delivery_failing{channel="webhook"} 1',
  );
  await system.finished((await system.submit()).id);

  await first.stop();
  mishaps.length = 0;
  await system.addNode({ ...settings, ROLES: 'worker' });

  await eventually(() => ledger().length >= 2);
  expect(ledger()).toEqual(await readChanges(system));
  expect(requests.at(-2)).toEqual(requests[0]);
});
