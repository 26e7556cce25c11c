import { describe, expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { scriptTask, straight } from '../support/models.js';
import {
  AcceptDocument,
  AnswersDocument,
  AppealForNoIncomeDocument,
  ConfirmDocument,
  DeployDocument,
  ReassessDocument,
  SetSchemasDocument,
  SetPolicyDocument,
} from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, MARKUP, press, see, signIn } from './browser.js';

const SIN = '046454286';

async function deployPolicy({ ministry }, expression: string) {
  const resources = [straight('other', scriptTask('calculate', expression, 'result'))];
  await ministry.request(DeployDocument, { resources });
  await ministry.request(SetPolicyDocument, { programYear: 'other', processId: 'other' });
}

describe('a student', () => {
  test('applies in dollars by keyboard alone, and sees it through with no reload', async () => {
    const system = await startSystem({ WAKE_UPS: 'false' });
    const page = await signIn(system.student);
    await see(page, 'You have not applied yet.');
    expect(page.url()).not.toContain('token');
    let loads = 0;
    page.on('load', () => loads++);
    const keys = async (...names: string[]) => {
      for (const name of names) await page.keyboard.press(name);
    };

    await keys('Tab', 'Enter');
    await see(page, /Sep 8, \d+ to Dec 18/);
    await inspect(page, 'student-offerings');
    await keys('Tab', 'Enter');
    await see(page, 'Income last year');
    await keys('Tab', ...'12,50', 'Enter');
    await see(page, 'This must be an amount in dollars');
    await inspect(page, 'student-apply');
    await keys('ControlOrMeta+a', ...'$12,000.10', 'Tab', '2', 'Tab', 'y', 'Tab', 'Enter');
    await see(page, 'We have your application');

    await system.addNode({ EXECUTION_SCHEDULE: '* * * * * *' });
    await see(page, 'Your award is ready');
    const id = page.url().split('/').at(-1)!;
    const { data } = (await system.student.request(AnswersDocument, { id })).application!;
    expect(data).toEqual({ incomeCents: 1_200_010, dependants: 2, livesWithParents: true });
    // 3,200 of tuition and 15 weeks at 420, less 15% of the income.
    await see(card(page, 'Your award'), '$7,699.99');
    await inspect(page, 'student-application');

    await page.getByRole('button', { name: 'Accept award' }).focus();
    await keys('Enter');
    await page.getByRole('dialog').waitFor();
    await keys('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await keys('Enter');
    await page.getByRole('dialog').waitFor();
    // Closed and asked for again, before the browser has sent its close event.
    await page.getByRole('dialog').evaluate((dialog: HTMLDialogElement) => {
      const closed = new Promise((resolve) => dialog.addEventListener('close', resolve));
      dialog.close();
      (dialog.previousElementSibling as HTMLElement).click();
      return closed;
    });
    await page.getByRole('dialog').waitFor();
    await keys('Enter');
    await see(page, 'You have accepted your award');
    await system.school.request(ConfirmDocument, { id });
    await see(page, 'Your aid is confirmed');
    expect(loads).toBe(0);
  });

  test('whose answer was lost submits again and has one application; edits, appeals and cancels', async () => {
    const system = await startSystem();
    const page = await signIn(system.student);
    await follow(page, 'Apply');
    await follow(page, 'Welding, autumn');
    await fill(page, { 'Income last year': '12000' });
    await page.route('**/graphql', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await press(page, 'Submit application');
    await see(page, 'The service cannot be reached');
    await press(page, 'Submit application');
    await see(card(page, 'Your award'), '$7,700.00');
    expect(await system.sql('select from aq.applications')).toHaveLength(1);

    await act(page, 'Change answers', { 'Income last year': '10 000' });
    await see(card(page, 'Your award'), '$8,000.00');
    await press(page, 'Appeal');
    await inspect(page, 'student-appeal');
    await press(page, 'Go back');
    await act(page, 'Appeal', { Dependants: '1', 'Your reason': MARKUP });
    await see(card(page, 'Appeals'), MARKUP);
    expect(await system.sql('select data from aq.appeals')).toEqual([{ data: { dependants: 1 } }]);
    await act(page, 'Cancel application');
    await see(page, 'This application is cancelled');

    await follow(page, 'Your applications');
    await see(card(page, 'Notifications'), /^New$/);
    await inspect(page, 'student-home');
    await press(page, 'Mark all as read');
    await page.getByText(/^New$/).first().waitFor({ state: 'hidden' });
  });
});

describe('the ministry', () => {
  test('sees a problem appear, and fixes it', async () => {
    const system = await startSystem();
    await deployPolicy(system, '=assert(1, false, "The rates are missing.")');
    const offeringId = await system.createOffering({ programYear: 'other' });
    const page = await signIn(system.ministry);
    await see(page, 'Nothing is stuck.');

    const { id, number } = await system.submit({ offeringId });
    await see(card(page, 'Problems (1)'), 'The rates are missing.');
    await inspect(page, 'ministry-overview');
    await follow(page, number);
    await see(page, 'This model has no diagram');
    await see(page, 'Failed at calculate');

    await deployPolicy(
      system,
      `={ bursaryCents: 12345, parts: [{ isFullTime: true }], remark: "${MARKUP}" }`,
    );
    await press(page, 'Retry');
    await page.getByLabel('with the latest policy').check();
    await press(page.getByRole('dialog'), 'Retry');
    await see(card(page, 'Award'), 'Bursary$123.45');
    await see(card(page, 'Award'), 'Is full timeYes');
    await see(card(page, 'Award'), MARKUP);
    await inspect(page, 'ministry-other-policy');
    expect((await system.read(id)).status).toBe('ASSESSMENT');
    await follow(page, 'Overview');
    await see(page, 'Nothing is stuck.');

    await system.sql(`insert into aq.timer_starts (process_id, process_key, element_id, schedule, problem_since, problem_message)
                      values ('reminders', 0, 'nightly', '{}', now(), 'The disk is full.')`);
    await see(
      card(page, 'Problems (1)'),
      'The timer nightly cannot start reminders. The disk is full.',
    );
  });

  test('finds an application, sees its incident on the diagram, and unblocks its line', async () => {
    const system = await startSystem();
    await system.ministry.request(SetSchemasDocument, {});
    const { id, number } = await system.submit({
      offeringId: await system.createOffering({ programYear: 'forms' }),
      data: { incomeCents: 1_200_000, dependants: 25 },
    });
    await system.waitFor(id, ({ problem }) => problem);
    await system.ministry.request(ReassessDocument, { id, note: 'The student called.' });
    const page = await signIn(system.ministry);
    const assets: string[] = [];
    page.on('request', (request) => assets.push(request.url()));
    await fill(page, { 'Application number': '9999999999' });
    await press(page, 'Find');
    await see(page, 'No application has the number');
    expect(assets.join()).not.toContain('draw-diagram');
    await fill(page, { 'Application number': ` ${number} ` });
    await press(page, 'Find');

    await page.locator('.failed[data-element-id="check-answers"]').waitFor();
    expect(assets.join()).toContain('draw-diagram');
    await see(page, 'Waiting for assessment 1');
    await inspect(page, 'ministry-application');
    await page.getByLabel('Process').selectOption({ label: 'run-assessment' });
    await page.locator('.diagram .present').waitFor();

    await act(page, 'Cancel assessment', { Note: MARKUP });
    await page.getByText('Waiting for assessment 1').waitFor({ state: 'hidden' });
    await page.getByText('Timeline').first().click();
    await see(page, MARKUP);
    await act(page, 'Reassess', { Note: 'Once more' });
    await see(page, '3. Manual reassessment');
    await inspect(page, 'ministry-timeline');
  });

  test('pauses, decides an appeal, reassesses in bulk, resumes, and sees the system', async () => {
    const system = await startSystem();
    const { id, number } = await system.enrol();
    await system.student.request(AppealForNoIncomeDocument, { id, reason: MARKUP });
    const page = await signIn(system.ministry);
    await act(page, 'Pause assessments', { Note: 'New rates' });
    await see(page, 'Assessments are paused.');

    await follow(page, 'Decisions');
    await see(page, MARKUP);
    await inspect(page, 'ministry-decisions');
    await act(page, 'Approve appeal');
    await see(page, 'No appeal is waiting.');
    expect((await system.read(id)).currentAssessment.status).toBe('CREATED');
    await follow(page, 'Overview');
    await act(page, 'Resume');
    await follow(page, 'Applications');
    await see(page, '$9,500.00');
    await inspect(page, 'ministry-applications');

    await follow(page, 'Batches');
    await follow(page, 'Reassess many');
    await fill(page, { 'application numbers': `${number},\n` });
    await press(page, 'Check list');
    await fill(page, { Note: 'New rates' });
    await press(page, 'Apply 1 reassessment');
    await see(page, 'Finished: 1 applied, 0 skipped');
    await follow(page, 'Batches');
    await inspect(page, 'ministry-batches');

    await follow(page, 'System');
    await see(card(page, 'Nodes'), system.node.node);
    await press(page, 'Run now');
    await inspect(page, 'ministry-system');
    await follow(page, 'Records');
    await see(card(page, 'What the ministry did'), 'Run scheduler');
  });
});

describe('a school', () => {
  test('checks a withdrawal file, corrects it and applies it', async () => {
    const system = await startSystem();
    const { id, number } = await system.enrol({ sin: SIN });
    const page = await signIn(system.school);
    await follow(page, 'Imports');
    async function check(...lines: string[]) {
      const text = ['\uFEFFSIN,Application number,Withdrawal date', ...lines].join('\r\n');
      const file = { name: 'withdrawals.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
      await page.getByLabel('File', { exact: true }).setInputFiles(file);
    }

    await check(`${SIN},${number},2026-13-45`);
    await see(page, 'Correct 1 error');
    expect(await page.getByRole('button', { name: /^Apply/ }).count()).toBe(0);
    await check(`${SIN},${number},${day('10-30')}`, `${SIN},2026999999,${day('10-30')}`);
    await see(page, '1 row to apply, 1 to skip.');
    await page.getByRole('row', { name: /3.*Warning/ }).waitFor();
    await inspect(page, 'school-withdrawals');
    expect((await system.read(id)).assessments).toHaveLength(1);

    await press(page, 'Apply 1 withdrawal');
    await see(page, 'Finished: 1 applied');
    await see(card(page, 'Lines'), 'Completed');
    await inspect(page, 'school-batch');
    await follow(page, number);
    await see(page, 'Withdrew on Oct 30');
  });

  test('confirms enrolment and reports a standing, which the ministry can reverse', async () => {
    const system = await startSystem();
    const { id, number } = await system.submit();
    await system.finished(id);
    await system.student.request(AcceptDocument, { id });
    const page = await signIn(system.school);
    await see(page, number);
    await inspect(page, 'school-applications');
    await follow(page, number);
    await act(page, 'Confirm enrolment');
    await act(page, 'Report a standing', { 'Last day of studies': day('10-05') });
    await see(page, 'Withdrew on Oct 5');
    await system.finished(id);
    await see(card(page, 'Award'), '$');
    expect(await card(page, 'Award').textContent()).toMatch(/^AwardTotal\$[\d,.]+$/);
    await inspect(page, 'school-application');

    await system.student.request(AppealForNoIncomeDocument, { id, reason: 'I lost my job.' });
    await page.goto(`${system.node.url}/#token=${system.ministry.token}`);
    await see(page, 'Nothing is stuck.');
    await page.goto(`${system.node.url}/#/ministry/applications/${id}`);
    await act(page, 'Reverse', { Note: 'Reported by mistake' });
    await see(card(page, 'Award'), 'Weeks of study15');
    await act(page, 'Decline appeal', {
      Note: 'No evidence',
      'Reason for the student': 'Send a pay slip.',
    });
    await see(card(page, 'Appeals'), /Decided .* by ministry-1/);
    await see(card(page, 'Appeals'), 'Declined');
  });

  test('adds an offering and asks for a change, which the ministry previews and approves', async () => {
    const system = await startSystem();
    const enrolled = await system.enrol();
    const other = await system.submit({}, await system.as('student', { subject: 'student-2' }));
    const page = await signIn(system.school);
    await follow(page, 'Offerings');
    await act(page, 'Request a change', { Tuition: '4,000', Reason: 'New equipment' });
    await press(page, 'Add offering');
    await see(page.getByRole('dialog'), 'Program year');
    await fill(page.getByRole('dialog'), {
      Name: MARKUP,
      'First day': day('01-11', 1),
      'Last day': day('04-23', 1),
      Tuition: '2950.5',
    });
    await press(page.getByRole('dialog'), 'Add offering');
    await see(page, MARKUP);
    await see(page, '$2,950.50');
    await inspect(page, 'school-offerings');

    const staff = await signIn(system.ministry);
    await follow(staff, 'Decisions');
    await follow(staff, 'Welding, autumn');
    await see(staff, 'Approving reassesses 1 application and cancels 1.');
    await inspect(staff, 'ministry-offering-change');
    await act(staff, 'Approve change');
    await see(staff, 'Finished: 2 applied');
    await follow(staff, 'Decisions');
    await card(staff, 'Offering changes').getByLabel('Show').selectOption('Approved');
    await follow(staff, 'Welding, autumn');
    await follow(page, 'Welding, autumn');
    for (const reader of [staff, page]) {
      await reader.getByRole('row', { name: /Tuition.*\$3,200\.00.*\$4,000\.00/ }).waitFor();
      await see(reader, 'The approval reassessed 1 application and cancelled 1.');
    }
    await see(staff, /Decided .* by ministry-1/);
    await inspect(page, 'school-offering-change');
    expect((await system.read(other.id)).status).toBe('CANCELLED');
    expect((await system.finished(enrolled.id)).award).toMatchObject({ totalCents: 850_000 });
  });
});
