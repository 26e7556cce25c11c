import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { startEmbedded, type System } from '../support/stages.js';
import { clientOf } from '../support/system.js';
import { startMailServer } from './receivers.js';

const STATE = '{ deliveries { failingSince refusedCount lastError } }';

async function awarded(system: System, subject: string, name = subject) {
  const email = `${subject}@example.org`;
  const student = await clientOf(system.node.url, 'student', { subject, name, email });
  return system.finished((await system.submit({}, student)).id);
}

test('a burst is one e-mail with a link and no amount, a name stays text, and the past is not sent', async () => {
  const { settings, mails } = await startMailServer();
  const system = await startEmbedded();
  const worker = { ...settings, ROLES: 'worker', MAIL_QUIET_SECONDS: '60' };
  await awarded(system, 'before');
  await (await system.addNode(worker)).stop();
  await (await system.addNode({ ROLES: 'worker' })).stop();
  await awarded(system, 'between');
  await system.addNode(worker);

  const { id, award } = await awarded(system, 'ana', 'Ana\r\nBcc: eve@example.org');
  await eventually(
    async () =>
      (
        await system.sql(
          'select from aq.unsent_mail where notification_id = (select max(id) from aq.notifications)',
        )
      ).length,
  );
  await system.sql('update aq.unsent_mail set due_on = now()');
  await eventually(async () => (await system.sql('select from aq.unsent_mail')).length === 0);

  expect(mails.map(({ to }) => to)).toEqual([['ana@example.org']]);
  expect(mails[0].text).toContain(`https://aid.example.org/#/student/applications/${id}`);
  expect(mails[0].text).not.toMatch(new RegExp(`^Bcc:|\\b${award.totalCents}\\b`, 'im'));
});

test('a refused address holds up no other, and a server that hangs loses nothing', async () => {
  const server = await startMailServer();
  const system = await startEmbedded({ ...server.settings, DELIVERY_TIMEOUT_SECONDS: '0.5' });
  const state = async () => (await system.ministry.request(STATE)).deliveries[0];
  const hasMail = (name: string) => server.mails.some(({ to }) => to[0] === `${name}@example.org`);
  server.refused.add('ana@example.org');

  await awarded(system, 'ana');
  await awarded(system, 'ben');
  await eventually(async () => hasMail('ben') && (await state()).lastError);
  expect(await state()).toEqual({
    failingSince: null,
    refusedCount: 1,
    lastError: expect.stringContaining('<(address)> is unknown'),
  });

  server.isHanging = true;
  await awarded(system, 'cy');
  await eventually(async () => (await state()).failingSince);
  server.isHanging = false;
  server.refused.clear();
  await eventually(() => hasMail('ana') && hasMail('cy'));
});
