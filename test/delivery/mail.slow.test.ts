import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { startEmbedded, type System } from '../support/stages.js';
import { clientOf } from '../support/system.js';
import { startMailServer } from './receivers.js';

const STATE = '{ deliveries { failingSince refusedCount lagSeconds lastError } }';
const UNSENT = `select failures from aq.jobs where kind = 'mail'`;

async function awarded(system: System, subject: string, name = subject) {
  const email = `${subject}@example.org`;
  const student = await clientOf(system.node.url, 'student', { subject, name, email });
  return system.finished((await system.submit({}, student)).id);
}

async function startWithMail(settings = {}) {
  const server = await startMailServer();
  const system = await startEmbedded({ ...server.settings, LOG_LEVEL: 'silent', ...settings });
  return {
    server,
    system,
    state: async () => (await system.ministry.request(STATE)).deliveries[0],
    hasMail: (name: string) => server.mails.some(({ to }) => to[0] === `${name}@example.org`),
    triesOf: (name: string) => server.asked.filter((to) => to === `${name}@example.org`).length,
    reply: (name: string, reply: string) => server.replies.set(`${name}@example.org`, reply),
    allSettled: () => eventually(async () => (await system.sql(UNSENT)).length === 0),
  };
}

test('a burst is one e-mail with a link and no amount, a name stays text, and the past is not sent', async () => {
  const { settings, mails } = await startMailServer();
  const system = await startEmbedded();
  const worker = { ...settings, ROLES: 'worker', MAIL_QUIET_SECONDS: '60' };
  await awarded(system, 'before');
  await system.addNode(worker);

  const { id, award } = await awarded(system, 'ana', 'Ana\r\nBcc: eve@example.org');
  await eventually(
    async () =>
      (await system.sql(`${UNSENT} and wait_id = (select max(id) from aq.notifications)`)).length,
  );
  await system.sql('update aq.jobs set available_at = now()');
  await eventually(async () => (await system.sql(UNSENT)).length === 0);

  expect(mails.map(({ to }) => to)).toEqual([['ana@example.org']]);
  expect(mails[0].text).toContain(`https://aid.example.org/#/student/applications/${id}`);
  expect(mails[0].text).not.toMatch(new RegExp(`^Bcc:|\\b${award.totalCents}\\b`, 'im'));
});

test('mail waits for a node that can send it', async () => {
  const { settings, mails } = await startMailServer();
  const system = await startEmbedded();
  const sender = await system.addNode({ ...settings, MAIL_QUIET_SECONDS: '60' });
  await awarded(system, 'queued');
  await eventually(async () => (await system.sql(UNSENT)).length);
  await sender.stop();

  await system.addNode({ ROLES: 'worker' });
  await awarded(system, 'meanwhile');
  await system.sql('update aq.jobs set available_at = now()');
  expect((await system.ministry.request(STATE)).deliveries[0].lagSeconds).toBeGreaterThan(0);
  await system.addNode(settings);

  await eventually(() => new Set(mails.map(({ to }) => to[0])).size === 2);
});

test('a greylisted address holds up no other, is no lag, and is tried again a minute later', async () => {
  const { system, server, state, hasMail, reply } = await startWithMail({ BACK_OFF_SECONDS: '1' });
  reply('ana', '450 4.2.0 Greylisted');

  await awarded(system, 'ana');
  await awarded(system, 'ben');

  await eventually(async () => {
    const { refusedCount, lagSeconds } = await state();
    return hasMail('ben') && refusedCount === 1 && lagSeconds === 0;
  });
  expect(await state()).toMatchObject({
    failingSince: null,
    lastError: expect.stringContaining('Greylisted <(address)>'),
  });
  expect(await system.sql(`${UNSENT} and available_at > since + interval '1 min'`)).toHaveLength(1);
  server.replies.clear();
  await system.sql('update aq.jobs set available_at = now()');
  await eventually(() => hasMail('ana'));
});

test('an unknown address is given up, and one that is put off is not', async () => {
  const { system, server, hasMail, triesOf, reply, allSettled } = await startWithMail();
  reply('ana', '550 No such user');
  reply('ben', '452 4.2.2 Mailbox full');

  await awarded(system, 'ana');
  await awarded(system, 'ben');

  await eventually(() => triesOf('ben') > 6);
  server.replies.delete('ben@example.org');
  await allSettled();
  expect([hasMail('ana'), hasMail('ben')]).toEqual([false, true]);
});

test.each(['554 Transaction failed', '550 5.7.1 Not allowed', '550 Relay not permitted', 'stall'])(
  'a server that answers "%s" to everything shows as failing, and that counts against no mail',
  async (answer) => {
    const mail = await startWithMail({ DELIVERY_TIMEOUT_SECONDS: '0.2' });
    const { system, server, state, hasMail, triesOf, reply } = mail;
    for (const name of ['ana', 'ben']) {
      reply(name, answer);
      await awarded(system, name);
    }

    await eventually(() => triesOf('ana') > 2 && triesOf('ben') > 2);

    expect(await state()).toMatchObject({ failingSince: expect.any(String), refusedCount: 0 });
    expect((await state()).lagSeconds).toBeGreaterThan(0);
    server.replies.clear();
    await eventually(async () => hasMail('ana') && hasMail('ben') && !(await state()).failingSince);
  },
);

test('an outage counts against no mail, and two nodes then send it all over three connections', async () => {
  const { system, server, state, hasMail, allSettled } = await startWithMail();
  await system.addNode({ ...server.settings, LOG_LEVEL: 'silent' });
  const names = Array.from({ length: 20 }, (_, index) => `student-${index}`);
  server.isDown = true;

  await Promise.all(names.map((name) => awarded(system, name)));

  await eventually(async () => (await system.sql(`${UNSENT} and fence > 3`)).length === 20);
  expect(await state()).toMatchObject({ failingSince: expect.any(String), refusedCount: 0 });
  server.isDown = false;
  await allSettled();
  expect(names.filter(hasMail)).toEqual(names);
  expect((await state()).lastError).toContain('Try later');
});

test('an address on which the server stalls delays no other', async () => {
  const mail = await startWithMail({ DELIVERY_TIMEOUT_SECONDS: '600', DRAIN_SECONDS: '0' });
  const { system, hasMail, triesOf, reply } = mail;
  reply('ana', 'stall');
  await awarded(system, 'ana');
  await eventually(() => triesOf('ana'));

  for (const name of ['ben', 'cy', 'di']) {
    await awarded(system, name);
    await eventually(() => hasMail(name));
  }

  expect(hasMail('ana')).toBe(false);
});
