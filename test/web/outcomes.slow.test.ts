import { expect, test } from '@jest/globals';
import { underStudyGrant, underWeeksAsked } from '../policies/explained.js';
import { scriptTask, straight } from '../support/models.js';
import {
  AppealForNoIncomeDocument,
  ApproveAppealDocument,
  CancelApplicationDocument,
  PauseDocument,
  ReassessManyDocument,
} from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import {
  act,
  card,
  fill,
  follow,
  inspect,
  inspectWithLargeText,
  press,
  see,
  signIn,
} from './browser.js';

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

test("an explanation says what replaced an answer, what cut a grant and what last changed, in its schemas' words", async () => {
  const system = await underStudyGrant(await startSystem());
  const incomeCents = 1_200_000;
  const first = await system.apply({ rentCents: 900_000, housing: 'renting', incomeCents });
  await system.answer({ allowedRentCents: 100_000 });
  await system.finished(first.id);
  const second = await system.apply({ housing: 'family', incomeCents }, 'Pastry');
  await system.finished(second.id);

  const page = await signIn(system.student);
  await follow(page, 'Pastry');
  await see(card(page, 'Your award'), 'Your grant is cut to stay within the limit');
  await act(page, 'Cancel application');
  await page.goto(`${system.node.url}/#/student/applications/${first.id}`);
  const answers = card(page, 'Your answers');
  await see(answers, 'The ministry reviewed this, and counts no more than $1,000.00.');
  expect(await answers.textContent()).toMatch(
    /Income last year\$12,000.00Where you will liveIn a home that I rentRent for the term\$9,000.00/,
  );

  await system.setFacts(first.id, { verifiedIncomeCents: 7_654_321 });
  await see(card(page, 'Your award'), 'Your income is too high');
  await see(answers, 'What the ministry verified or reviewed takes the place of this answer.');
  await system.reassess(first.id);
  const why = card(page, 'What changed and why');
  await see(why, 'Your result did not change.');
  await see(why, 'It last changed on');
  await see(why, 'Grant went from $2,520.00 to $0.00.');
  expect(await page.locator('main').textContent()).not.toContain('76,543');
  await inspectWithLargeText(page, 'student-replaced-answers');

  await system.student.request(`mutation { requestAppeal(
    applicationId: ${first.id}, data: { housing: "family" }, reason: "I moved") { id } }`);
  await page.reload();
  await see(card(page, 'Appeals'), 'Where you will liveWith my family');
  const staff = await signIn(system.ministry);
  await follow(staff, 'Decisions');
  await see(staff, 'Where you will liveWith my family');
  await follow(staff, first.number);
  await see(card(staff, 'What changed since assessment 1'), '$2,520.00 → $0.00');
  await see(card(staff, 'Facts'), 'Rent allowed for the term$1,000.00');
  await inspectWithLargeText(staff, 'ministry-last-change');
});

test('a student who mistyped an answer to a task reads it, appeals with a reason alone, and is asked again', async () => {
  const system = await underWeeksAsked(await startSystem());
  const zoe = await system.as('student', { subject: 'zoe-1', name: 'Zoë Tremblay' });
  const { id, number } = await system.apply({}, 'Baking', zoe);
  await system.openTask(zoe);
  const school = await signIn(system.school);
  await see(school.getByRole('row', { name: number }), 'Not assessed yet');
  await system.answer({ weeks: 2, pace: 'F' }, zoe);
  await see(school.getByRole('row', { name: number }), 'Declined');
  await follow(school, number);
  await see(card(school, 'Award'), 'the application was declined');
  expect(await school.locator('main').textContent()).not.toMatch(/Award ready|too short|Weeks/);
  await inspectWithLargeText(school, 'school-declined');

  const page = await signIn(zoe);
  await follow(page, 'Baking');
  await see(card(page, 'Your answers to later questions'), 'Weeks of study2PaceFull time');
  await see(card(page, 'Your award'), 'appeal and say what it should be');
  await inspectWithLargeText(page, 'student-next-steps');
  await press(page, 'Appeal');
  await page.getByLabel('What needs to change').selectOption('Something else');
  await fill(page, { 'Your reason': 'I meant 24' });
  await inspectWithLargeText(page, 'student-reason-alone');
  await press(page.getByRole('dialog'), 'Appeal');
  await see(card(page, 'Your award'), 'Your appeal is with the ministry.');

  const staff = await signIn(system.ministry);
  await follow(staff, 'Decisions');
  await see(card(staff, 'Appeals'), /Zoë Tremblay.*Baking/);
  await inspectWithLargeText(staff, 'ministry-reason-alone');
  await press(staff, 'Approve appeal');
  const dialog = staff.getByRole('dialog');
  await see(dialog, /Zoë Tremblay.*Baking/);
  expect(await dialog.getByLabel('Weeks of study: 2').isChecked()).toBe(true);
  await fill(dialog, { 'Reason for the student': 'A slip of the hand' });
  await inspectWithLargeText(staff, 'ministry-ask-again');
  await press(dialog, 'Approve appeal');

  await follow(page, 'Do ask');
  await fill(page, { 'Weeks of study': '24' });
  await press(page, 'Send answer');
  await follow(page, `application ${number}`);
  const why = card(page, 'What changed and why');
  await see(why, 'Your answer to a question: Weeks of study went from 2 to 24.');
  expect(await why.textContent()).not.toContain('the ministry holds');
  const reads = await system.sql(
    'select reader, kind from aq.answer_reads where application_id = $1',
    [id],
  );
  expect(reads).toContainEqual({ reader: 'ministry-1', kind: 'TASK' });

  await follow(staff, 'Records');
  await fill(staff.locator('form'), { What: 'Approve appeal' });
  await press(staff, 'Filter');
  await see(card(staff, 'What the ministry did'), 'A slip of the hand');
  await inspectWithLargeText(staff, 'ministry-records-by-words');
});
