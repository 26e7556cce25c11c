import { expect, test } from '@jest/globals';
import { scriptTask, straight } from '../support/models.js';
import {
  AppealForNoIncomeDocument,
  ApproveAppealDocument,
  CancelApplicationDocument,
  PauseDocument,
  ReassessManyDocument,
} from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import { act, card, follow, inspect, press, see, signIn } from './browser.js';

test('a student reads a decline, what caused a reassessment, and where a first application is', async () => {
  const system = await startSystem();
  const policy = `=if count(earlierAwards) > 0
    then { totalCents: 0, declineReason: "You have had this year's grant." }
    else { totalCents: 280000 }`;
  const autumn = await system.offeringUnder(
    straight('once', scriptTask('limit', policy, 'result')),
  );
  const winter = await system.createOffering({ name: 'Winter', programYear: 'once' });
  const first = await system.submit({ offeringId: autumn });
  await system.finished(first.id);
  const second = await system.submit({ offeringId: winter });

  const page = await signIn(system.student);
  await follow(page, 'Apply');
  await follow(page, 'Winter');
  await press(page, 'Submit application');
  await see(page, 'You have already applied');
  await follow(page, `Open application ${second.number}`);
  await see(page, 'Your application was declined');
  await see(page, "You have had this year's grant.");
  expect(await page.getByRole('button', { name: 'Accept award' }).count()).toBe(0);
  await inspect(page, 'student-declined');

  await system.student.request(CancelApplicationDocument, { id: first.id });
  await see(card(page, 'Your award'), '$2,800.00');
  await inspect(page, 'student-related');
  await follow(page, `application ${first.number}`);
  await see(page, 'This application is cancelled');
});

test('the ministry releases a held application, reverses an appeal and calls off a batch', async () => {
  const system = await startSystem();
  const sin = '046454286';
  const first = await system.submit({ sin }, await system.newStudent());
  const { id, number } = await system.submit({ sin });
  const staff = await signIn(system.ministry);
  await staff.getByRole('link', { name: first.number }).waitFor();
  await inspect(staff, 'ministry-held-problem');
  await follow(staff, 'Applications');
  await staff.getByLabel('Sign-in name').fill('student-1');
  await staff.getByText(first.number).waitFor({ state: 'hidden' });
  await staff.getByLabel('Only duplicates').check();
  await see(staff, 'No application matches.');
  await staff.getByLabel('Only duplicates').uncheck();
  await follow(staff, number);
  await see(card(staff, 'Held'), first.number);
  await inspect(staff, 'ministry-held');
  await act(staff, 'Release', { Note: 'Two people' });
  await see(card(staff, 'Award'), '$7,700.00');

  const appeal = await system.student.request(AppealForNoIncomeDocument, { id, reason: 'A typo' });
  await system.ministry.request(ApproveAppealDocument, { id: appeal.requestAppeal.id });
  await see(card(staff, 'Award'), '$9,500.00');
  await act(staff, 'Reverse approval', { Note: 'It was a typo' });
  await see(card(staff, 'Award'), '$7,700.00');

  await system.finished(id);
  await system.ministry.request(PauseDocument);
  const sent = await system.ministry.request(ReassessManyDocument, { numbers: [number] });
  await system.waitFor(id, ({ assessments }) => assessments.length === 4);
  await staff.goto(`${system.node.url}/#/ministry/batches/${sent.reassessApplications.id}`);
  await act(staff, 'Cancel batch', { Note: 'Wrong list' });
  await see(staff, 'Cancelled: 1 applied');

  const page = await signIn(system.student);
  await follow(page, 'Welding, autumn');
  await see(card(page, 'Appeals'), 'Its answers are no longer used.');
  await see(page, 'A reassessment was called off, so this result stands.');
  await inspect(page, 'student-called-off');
  await act(page, 'Accept award');
  await see(page, 'You have accepted your award');
});
