import { expect, test } from '@jest/globals';
import { fromTaxAgency } from '../policies/grants.js';
import { userTask } from '../support/models.js';
import { CancelApplicationDocument } from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import { askIncome, asking, underTasks } from '../tasks/asking.js';
import { act, card, fill, follow, inspect, press, see, signIn } from './browser.js';

test('a task goes from a student to a school, and each role sees who is awaited', async () => {
  const confirm = userTask('confirm', { groups: 'institution', dueDate: '2020-01-01T00:00:00Z' });
  const system = await underTasks(await startSystem(), asking(askIncome('student'), confirm));
  const [student, school] = [await signIn(system.student), await signIn(system.school)];
  await see(student, 'You have not applied yet.');
  const { application } = await system.asked();
  await follow(school, application.number);
  await see(school, 'Waiting for the student');
  await follow(student, 'Inbox 1');
  await follow(student, application.number);
  await see(student, 'We need an answer from you');
  await inspect(student, 'student-asked');
  await follow(student, 'Do ask');
  await see(card(student, 'Details'), 'Line 15000');
  await fill(student, { Income: '-1' });
  await press(student, 'Send answer');
  await see(student, 'Correct the marked field');
  await inspect(student, 'student-task');
  await fill(student, { Income: '700' });
  await press(student, 'Send answer');
  await see(student, 'Answered by student-1');
  await follow(student, `application ${application.number}`);
  await see(student, 'Waiting for your school');

  const staff = await signIn(system.ministry);
  await follow(staff, '1 overdue task');
  await follow(staff, 'Do confirm');
  await see(staff, 'Only the school can answer this.');

  await follow(school, 'Inbox 1');
  await see(school.getByRole('table'), 'Overdue');
  await inspect(school, 'school-inbox');
  await follow(school, 'Do confirm');
  await press(school, 'Claim');
  await see(staff, 'Claimed by');
  await press(school, 'Release');
  await staff.getByText('Claimed by').waitFor({ state: 'hidden' });
  await press(school, 'Mark as done');
  await see(card(student, 'Your award'), '$7.00');
  await follow(school, 'Inbox');
  await see(school, 'Nothing is waiting for you.');
  await follow(staff, `application ${application.number}`);
  await see(card(staff, 'How it was worked out'), 'Answered by student-1');
});

test('a task that closes keeps what was typed, and refuses it clearly', async () => {
  const system = await underTasks(await startSystem(), asking(askIncome()));
  const { application } = await system.asked();
  const page = await signIn(system.ministry);
  await follow(page, 'Inbox 1');
  await follow(page, 'Do ask');
  await fill(page, { Income: '4321' });

  await system.student.request(CancelApplicationDocument, { id: application.id });
  await see(page, 'no longer needs an answer');
  await press(page, 'Send answer');

  await see(page.getByRole('alert'), 'This task was withdrawn');
  expect(await page.getByLabel('Income').inputValue()).toBe('4321');
  await inspect(page, 'ministry-late-answer');
});

test('a Camunda form is drawn with its inputs in its text, its fixed rows and its chained conditions', async () => {
  const schools = Array.from({ length: 4_000 }, (_, n) => ({
    value: `S${n}`,
    label: `School ${n}`,
  }));
  const required = { validate: { required: true } };
  const components = [
    { type: 'text', text: 'Look at {{hint}} first.' },
    { type: 'number', key: 'income', defaultValue: 7 },
    { type: 'number', key: 'debt', decimalDigits: 2 },
    { type: 'select', key: 'school', values: schools },
    { type: 'radio', key: 'desk', values: schools.slice(0, 1), defaultValue: 'gone' },
    { type: 'checkbox', key: 'married' },
    { type: 'checkbox', key: 'works', conditional: { hide: '=not(married)' } },
    { type: 'textfield', key: 'employer', conditional: { hide: '=not(works)' }, ...required },
    {
      type: 'dynamiclist',
      path: 'terms',
      isRepeating: true,
      allowAddRemove: false,
      components: [
        { type: 'number', key: 'weeks' },
        { type: 'checkbox', key: 'abroad' },
      ],
    },
  ];
  const form = { name: 'review.form', xml: JSON.stringify({ id: 'review', components }) };
  const inputs = { hint: '=data.hint', terms: '=[{weeks: 12}, {weeks: null}]' };
  const ask = userTask('ask', { formId: 'review', inputs });
  const system = await underTasks(await startSystem(), form, asking(ask));
  const { application } = await system.asked();
  const page = await signIn(system.ministry);
  await follow(page, 'Inbox 1');
  await follow(page, 'Do ask');
  const choose = (name: string, label: string) => page.getByLabel(name).selectOption({ label });

  await see(page, 'Look at Line 15000 first.');
  expect(await page.getByRole('button', { name: /^(Add|Remove)/ }).count()).toBe(0);
  await choose('School', 'School 3999');
  await choose('Married', 'Yes');
  expect(await page.getByLabel('Employer').count()).toBe(0);
  await choose('Works', 'Yes');
  await fill(page, { Debt: '111849.43', Employer: '  ' });
  await press(page, 'Send answer');
  await see(page, 'This is required, and must not be blank.');
  await choose('Married', 'No');
  await page.getByLabel('Employer').waitFor({ state: 'hidden' });
  await choose('Married', 'Yes');
  await press(page, 'Send answer');
  await see(page, 'Answered by');

  expect((await system.tasksOf(application.id))[0].answer).toEqual({
    ...{ income: 7, debt: 111849.43, school: 'S3999', married: true, works: false },
    terms: [
      { weeks: 12, abroad: false },
      { weeks: null, abroad: false },
    ],
  });
});

test('the ministry finds what an assessment waits for, and sends an expired message again', async () => {
  const system = await underTasks(
    await startSystem({ RETRY_AFTER_SECONDS: '1' }),
    asking(askIncome(), fromTaxAgency),
  );
  const { application, task } = await system.asked();
  const { number } = application;
  await system.ministry.request(`mutation { publishMessage(input: {
    name: "income", correlationKey: "${number}", variables: { income: 900 }, timeToLiveSeconds: 0 }) }`);
  await system.complete(task, { income: 0 });
  const page = await signIn(system.ministry);
  await follow(page, 'Waiting');
  await see(card(page, 'Messages that expired undelivered'), number);
  await see(page, 'await-income');
  await inspect(page, 'ministry-waiting');
  await follow(page, 'await-income');
  await follow(page, number);
  await see(card(page, 'Status'), `the message income with the key ${number}`);
  await inspect(page, 'ministry-waits-for-message');

  await act(page, 'Send again');
  await see(card(page, 'Award'), '$9.00');
});
