import { expect, test } from '@jest/globals';
import { waitAskedIn } from '../../src/delivery/post-webhook.js';
import { eventually } from '../support/eventually.js';
import { startEmbedded, submitMany } from '../support/stages.js';
import { liveTwoAwards, readChanges } from './award-changes-suite.js';
import { startExpressReceiver, startReceiver } from './receivers.js';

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

/** A record of this many changes of about 3 kB each, none of them sent yet. */
async function startWithBacklog(count: number) {
  const system = await startEmbedded();
  await submitMany(system, count);
  await eventually(async () => (await system.sql('select from aq.award_changes')).length === count);
  await system.sql(
    `update aq.student_assessments set result = result || jsonb_build_object('notes', repeat('x', 2500))`,
  );
  const ids = (await readChanges(system, undefined, 200)).map(({ id }) => id);
  const startSender = (settings: object) =>
    system.addNode({ ROLES: 'worker', BACK_OFF_SECONDS: '0', ...settings });
  return { ...system, ids, startSender };
}

test("a backlog reaches Express on its default limit, in bodies under 20 kB, even after an earlier version's large request", async () => {
  const { ids, startSender, sql } = await startWithBacklog(60);
  const { settings, tries, changeIds } = await startExpressReceiver();
  await sql(
    `insert into aq.deliveries (channel, position, event_id, pinned_id) values ('webhook', 1, 0, $1)`,
    [ids[49]],
  );

  await startSender(settings);

  await eventually(() => changeIds.length >= ids.length);
  expect(changeIds).toEqual(ids);
  const [pinned, ...rest] = tries;
  expect(pinned).toMatchObject({ id: `msg_${ids[0]}_${ids[49]}`, status: 413 });
  expect(rest.filter(({ bytes }) => bytes >= 20_000)).toEqual([]);
  expect(rest).toHaveLength(10);
});

test('a request that is too large is split, and another node goes on with the smaller one', async () => {
  const { ids, startSender, sql } = await startWithBacklog(8);
  const { settings, tries, changeIds } = await startExpressReceiver({ limit: '10kb' });
  const first = await startSender({ ...settings, BACK_OFF_SECONDS: '60' });
  await eventually(
    async () => (await sql(`select from aq.deliveries where last_error ~ '413 to'`)).length,
  );
  await first.stop();

  await startSender(settings);

  await eventually(() => changeIds.length >= ids.length);
  expect(changeIds).toEqual(ids);
  expect(tries.slice(0, 2)).toMatchObject([
    { id: `msg_${ids[0]}_${ids[5]}`, status: 413 },
    { id: expect.stringMatching(`msg_${ids[0]}_(${ids[1]}|${ids[2]})`), status: 200 },
  ]);
});

test('a request that times out is repeated as it was, and then split', async () => {
  const { ids, startSender } = await startWithBacklog(6);
  const { settings, tries, changeIds } = await startExpressReceiver({ mostInTime: 3 });

  await startSender({ ...settings, DELIVERY_TIMEOUT_SECONDS: '0.5' });

  await eventually(() => new Set(changeIds).size === ids.length);
  expect([...new Set(changeIds)]).toEqual(ids);
  expect(tries.slice(0, 2).map(({ id }) => id)).toEqual(Array(2).fill(`msg_${ids[0]}_${ids[5]}`));
  expect(tries[2].bytes).toBeLessThan(0.6 * tries[0].bytes);
});

test('no node sends before the time that Retry-After names', async () => {
  const { startSender, sql } = await startWithBacklog(1);
  const { settings, mishaps, requests, taken } = await startReceiver();
  mishaps.push((response) => response.writeHead(429, { 'retry-after': '600' }).end());
  const first = await startSender(settings);
  await eventually(
    async () => (await sql(`select from aq.deliveries where rests_until > now() + '9 min'`)).length,
  );
  await first.stop();

  // A node looks for work several times between taking the channel and renewing its lease.
  await startSender({ ...settings, LEASE_SECONDS: '2' });
  const [{ until }] = await sql('select held_until::text as until from aq.deliveries');
  await eventually(
    async () => (await sql('select from aq.deliveries where held_until > $1', [until])).length,
  );

  expect(requests).toHaveLength(1);
  await sql('update aq.deliveries set rests_until = now()');
  await eventually(() => taken.length === 1);
  expect(taken).toEqual([requests[0]]);
});

test.each([
  ['120', 120],
  ['Sun, 06 Nov 1994 08:50:00 GMT', 60],
  ['Sunday, 06-Nov-94 08:50:00 GMT', 60],
  ['Sun Nov  6 08:50:00 1994', 60],
  ['Sun, 06 Nov 1994 08:00:00 GMT', 0],
  ['31536000', 3600],
  ['-5', 0],
  ['Soon', 0],
])('Retry-After: %s is a wait of %d seconds', (asked, seconds) => {
  const headers = new Headers({ 'retry-after': asked, date: 'Sun, 06 Nov 1994 08:49:00 GMT' });
  expect(waitAskedIn(headers)).toBe(seconds * 1000);
});
