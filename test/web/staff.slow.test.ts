import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { afterTest } from '../support/after-test.js';
import {
  AppealForNoIncomeDocument,
  ApproveAppealDocument,
  PauseDocument,
} from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, MARKUP, see, signIn } from './browser.js';
import { download } from './download.js';

const menuOf = (page: Page) => page.getByRole('navigation').getByRole('link').allInnerTexts();
const buttonsOn = (page: Page) => page.getByRole('main').getByRole('button').allInnerTexts();

test('an officer gets casework, an auditor nothing that changes anything, and a system no pages', async () => {
  const system = await startSystem();
  const { id, number } = await system.enrol();
  await system.student.request(AppealForNoIncomeDocument, { id, reason: 'I lost my job.' });
  await system.ministry.request(PauseDocument);

  const auditor = await signIn(await system.as('auditor'));
  const visits = [
    ['Overview', 'Assessments are paused.'],
    ['Decisions', 'I lost my job.'],
    [number, 'How it was worked out'],
    ['Policies', 'Release 1'],
    ['example', 'In force'],
    ['Batches', 'No batch has run yet.'],
    ['System', 'Assessments are paused.'],
  ];
  const buttons: string[] = [];
  for (const [link, text] of visits) {
    await follow(auditor, link);
    await see(auditor, text);
    await auditor.waitForFunction(() => !document.querySelector('.loading'));
    buttons.push(...(await buttonsOn(auditor)));
    expect(await auditor.getByRole('alert').allInnerTexts()).toEqual([]);
  }
  expect(buttons).toEqual(['Find', 'Save as a case']);

  const officer = await signIn(await system.as('officer'));
  await see(officer, 'Assessments are paused.');
  expect((await menuOf(officer)).map((name) => name.trim())).toEqual([
    'Overview',
    'Inbox',
    'Applications',
    'Students',
    'Decisions',
    'Waiting',
    'Batches',
  ]);
  expect(await buttonsOn(officer)).toEqual(['Find']);
  await follow(officer, 'Decisions');
  await act(officer, 'Approve appeal', { 'Reason for the student': 'We saw the letter.' });
  await card(officer, 'Appeals').getByLabel('Show').selectOption('Approved');
  await see(officer, /Decided .* by officer-1/);
  await see(officer, 'We saw the letter.');

  await see(await signIn(await system.as('integration')), 'No pages for this account');
});

test('an appeal and a pause are pushed to open pages', async () => {
  const system = await startSystem();
  const { id } = await system.enrol();
  const page = await signIn(system.ministry);
  await see(page, 'Nothing is stuck.');

  /** Each of these pages has two live parts. Once both have subscribed, only a push can wake them. */
  async function openAndSettle(section: string) {
    await page.evaluate(
      (path) =>
        new Promise<void>((settled) => {
          let subscribed = 0;
          WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, {
            apply(send, socket, [frame]) {
              if (String(frame).includes('newsAdded') && ++subscribed === 2) settled();
              return send.call(socket, frame);
            },
          });
          location.hash = path;
        }),
      `#/ministry/${section}`,
    );
  }

  await openAndSettle('decisions');
  await system.student.request(AppealForNoIncomeDocument, { id, reason: 'I lost my job.' });
  await see(page, 'I lost my job.');
  await openAndSettle('batches');
  await system.ministry.request(PauseDocument);
  await see(page, 'Assessments are paused.');
});

test('an award that waits for a reassessment is not shown as final, nor beside other answers', async () => {
  const system = await startSystem();
  const { id, number } = await system.enrol();
  await system.ministry.request(PauseDocument);
  const sent = await system.student.request(AppealForNoIncomeDocument, { id, reason: 'No job' });
  await system.ministry.request(ApproveAppealDocument, { id: sent.requestAppeal.id });

  const school = await signIn(system.school);
  await see(school.getByRole('row', { name: number }), 'Being reassessed');
  await follow(school, number);
  await see(card(school, 'Award'), 'This is not final');

  const staff = await signIn(system.ministry);
  await follow(staff, 'Applications');
  await follow(staff, number);
  await see(card(staff, 'Status'), /to be resumed, since \w+ \d/);
  const answers = card(staff, 'Answers');
  await see(answers.locator('> dl'), '$12,000.00');
  await see(answers.getByRole('group', { name: 'Still to be assessed' }), '$0.00');
  await inspect(staff, 'ministry-reassessing');

  await follow(staff, 'Overview');
  await act(staff, 'Resume');
  await staff.goBack();
  await see(answers.locator('> dl'), '$0.00');
  await see(answers.getByRole('group', { name: 'As the student gave them' }), '$12,000.00');
  await school.getByText('This is not final').waitFor({ state: 'hidden' });
});

test('the Delivery page shows a failing webhook, and the record of awards as a file', async () => {
  const receiver = createServer((_request, response) => response.writeHead(503).end());
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => void receiver.close());
  const system = await startSystem({
    WEBHOOK_URL: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`,
    WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 1).toString('base64')}`,
  });
  const { number } = await system.enrol();
  const page = await signIn(system.ministry);
  await follow(page, 'Delivery');
  await see(page.getByRole('row', { name: /Webhook Failing/ }), '503');
  await see(page.getByRole('row', { name: number }), '$7,700.00');
  await page.getByLabel('With acceptances').check();
  await see(card(page, 'The record of awards'), /^Confirmation$/);
  await see(card(page, 'The record of awards').getByRole('row').nth(1), /^Confirmation$/);
  await inspect(page, 'ministry-delivery');
  const lines = (await download(page, 'Download CSV')).trim().split('\n');
  expect(lines.filter((line) => line.includes(number))).toHaveLength(3);
});

test('a school finds a student; the ministry reads a SIN on record, and cancels', async () => {
  const system = await startSystem();
  const name = `Zoë Tremblay ${MARKUP}`;
  const zoe = await system.as('student', { subject: 'zoe-1', name });
  const { id, number } = await system.submit({ sin: '046454286', studentNumber: 'A-771' }, zoe);
  const other = await system.submit({
    offeringId: await system.createOffering({ name: 'Winter' }),
  });
  await system.finished(id);

  const school = await signIn(system.school);
  await see(school, other.number);
  await fill(school, { Student: 'tremblay' });
  await school.getByText(other.number).waitFor({ state: 'hidden' });
  await see(school, 'no. A-771');
  await inspect(school, 'school-search');
  await follow(school, number);
  await see(card(school, 'Student'), name);
  await follow(school, 'Offerings');
  await school
    .getByRole('row', { name: /^Winter/ })
    .getByRole('link')
    .click();
  await see(school, other.number);
  expect(await school.getByText(number).count()).toBe(0);

  const staff = await signIn(system.ministry);
  await follow(staff, 'Applications');
  await follow(staff, number);
  await act(staff, 'Show SIN', { Note: 'For a tax slip' });
  await see(card(staff, 'Student'), '046 454 286');
  await act(staff, 'Cancel application', { 'Reason for the student': 'You asked us to.' });
  await see(card(staff, 'Status'), /On .*, by ministry-1\./);
  await see(card(staff, 'Status'), 'You asked us to.');
  await follow(staff, 'Who has read this');
  await see(card(staff, 'What the ministry did'), 'For a tax slip');
  await see(card(staff, 'What the ministry did'), '2 actions');
  await see(card(staff, 'Who read whose answers'), 'ministry-1');
  await inspect(staff, 'ministry-records');
});
