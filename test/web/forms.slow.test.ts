import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { day } from '../support/days.js';
import { scriptTask, straight } from '../support/models.js';
import { SetSchemasDocument } from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, press, see, signIn } from './browser.js';

const NURSING = { name: 'Nursing', programYear: 'forms' };
const money = { type: 'integer', minimum: 0, maximum: 50_000_000 };
const when = (name: string, value: unknown) => ({
  required: [name],
  properties: { [name]: { const: value } },
});

const ANSWERS = {
  type: 'object',
  required: ['incomeCents', 'status'],
  $defs: { money, married: when('status', 'M') },
  properties: {
    incomeCents: { $ref: '#/$defs/money', title: 'Income last year', description: 'Before tax.' },
    status: {
      title: 'Marital status',
      oneOf: [
        { const: 'S', title: 'Single' },
        { const: 'M', title: 'Married' },
      ],
    },
    children: {
      type: 'array',
      description: 'Those who live with you.',
      items: {
        title: 'Child',
        type: 'object',
        required: ['age'],
        properties: {
          age: { type: 'integer', maximum: 18 },
          born: { type: 'string', format: 'date' },
        },
      },
    },
    home: {
      type: 'object',
      properties: { province: { enum: ['BC', 'YT'] }, rentCents: money },
      dependentSchemas: { rentCents: { properties: { landlord: { type: 'string' } } } },
    },
    supports: { type: 'array', uniqueItems: true, items: { enum: ['childCare', 'travel'] } },
  },
  allOf: [
    {
      if: { $ref: '#/$defs/married' },
      then: { required: ['partnerWorks'], properties: { partnerWorks: { type: 'boolean' } } },
    },
    { if: when('partnerWorks', true), then: { properties: { partnerIncomeCents: money } } },
  ],
};

const choose = (within: Page | Locator, label: string, option: string) =>
  within.getByLabel(label).selectOption({ label: option });

/** Each marked field's label, with what a screen reader says of it first. */
const marked = (page: Page) =>
  page.locator('[aria-invalid]').evaluateAll((fields: HTMLInputElement[]) =>
    fields.map((field) => {
      const [faultId] = field.getAttribute('aria-describedby')!.split(' ');
      return `${field.labels![0].textContent.trim()}: ${document.getElementById(faultId)!.textContent}`;
    }),
  );

test("a policy's schema draws the form, a refusal marks every fault, and only what applies is sent", async () => {
  const system = await startSystem();
  await system.ministry.request(SetSchemasDocument, { answers: ANSWERS });
  await system.createOffering(NURSING);
  const page = await signIn(system.student);
  const assets: string[] = [];
  page.on('request', (request) => assets.push(request.url()));
  await follow(page, 'Apply');
  await see(page, 'Nursing');
  expect(assets.join()).not.toContain('renderer');
  await follow(page, 'Nursing');

  await fill(page, { 'Income last year': '600,000', Rent: '12,50', Landlord: 'Ms Roy' });
  expect(assets.join()).toContain('renderer');
  await choose(page, 'Marital status', 'Married');
  for (let count = 0; count < 3; count++) await press(page, 'Add to Children');
  const child = (number: number) => page.getByRole('group', { name: `Child ${number}` });
  await fill(child(1), { Age: '40' });
  await fill(child(2), { Age: '7' });
  await page.getByLabel('Travel').check();
  await press(page, 'Submit application');
  await see(page, 'Correct the 5 marked fields.');
  expect(await marked(page)).toEqual([
    'Income last year: This must be $500,000.00 or less.',
    'Partner works: This is required.',
    'Age: This must be 18 or less.',
    'Age: This is required.',
    'Rent (optional): This must be an amount in dollars, such as 12,000 or 950.50.',
  ]);
  expect(await page.locator(':focus').inputValue()).toBe('600,000');
  expect(await page.getByLabel('Rent').inputValue()).toBe('12,50');
  await choose(page, 'Partner works', 'Yes');
  await fill(page, { 'Partner income': '30000' });
  expect(await marked(page)).toHaveLength(4);
  await inspect(page, 'form-faults');

  await press(page, 'Remove Child 3');
  await press(page, 'Remove Child 1');
  await fill(page, { 'Income last year': '19.99', Rent: '' });
  await choose(page, 'Province', 'YT');
  await choose(page, 'Marital status', 'Single');
  await page.getByLabel('Partner income').waitFor({ state: 'hidden' });
  await press(page, 'Submit application');
  await see(page, 'Your award is ready');
  const answers = {
    incomeCents: 1999,
    status: 'S',
    children: [{ age: 7 }],
    home: { province: 'YT' },
    supports: ['travel'],
  };
  expect(await system.sql('select answers from aq.applications')).toEqual([{ answers }]);

  await press(page, 'Appeal');
  const dialog = page.getByRole('dialog');
  await fill(dialog, { 'Your reason': 'My child moved out.' });
  await see(dialog, 'Child 1');
  await press(dialog, 'Appeal');
  await see(dialog, 'You have not changed anything yet.');
  await inspect(page, 'form-appeal');
  await press(dialog, 'Remove Child 1');
  await press(dialog, 'Appeal');
  await see(card(page, 'Appeals'), 'Pending');
  expect(await system.sql('select data from aq.appeals')).toEqual([{ data: { children: [] } }]);
});

test('a form takes defaults, plain lists, alternatives and questions that depend on a choice', async () => {
  const system = await startSystem();
  const text = { type: 'string' };
  const answers = {
    $schema: 'http://json-schema.org/draft-04/schema#',
    definitions: { money: { id: '#money', ...money } },
    if: {
      required: ['incomeCents'],
      properties: { incomeCents: { minimum: 100, exclusiveMinimum: true } },
    },
    then: { required: ['source'], properties: { source: text } },
    required: ['agrees'],
    properties: {
      desk: { enum: ['east'], default: 'west' },
      incomeCents: { ...money, default: 100 },
      rate: { type: 'number', default: 0.5 },
      giftsCents: { type: 'array', items: { $ref: '#money', title: 'Gift' } },
      travel: { enum: ['bus', 'car'] },
      payee: {
        type: 'object',
        oneOf: [
          { title: 'Bank', required: ['account'], properties: { account: text } },
          { title: 'Cheque', required: ['street'], properties: { street: text } },
        ],
      },
      agrees: { const: true },
    },
    dependencies: {
      travel: {
        oneOf: [
          { properties: { travel: { const: 'bus' }, route: text } },
          { properties: { travel: { const: 'car' }, plate: text } },
        ],
      },
    },
  };
  await system.ministry.request(SetSchemasDocument, { answers });
  await system.createOffering(NURSING);
  const page = await signIn(system.student);
  await follow(page, 'Apply');
  await follow(page, 'Nursing');
  await press(page, 'Add to Gifts');
  expect(await page.getByLabel('Source').count()).toBe(0);
  await choose(page, 'Travel', 'Bus');
  await fill(page, { Route: '99', Rate: '', Account: '123' });
  await choose(page, 'Travel', 'Car');
  await choose(page, 'Which applies', 'Cheque');
  await fill(page, { Plate: 'AB1', Street: 'Main' });
  await press(page, 'Submit application');
  await see(page, 'Nothing was saved.');
  await inspect(page, 'form-kinds');
  expect(await marked(page)).toEqual(['Gift 1: This is required.', 'Agrees: This is required.']);
  await page.getByRole('textbox', { name: 'Gift 1' }).fill('2.50');
  await choose(page, 'Agrees', 'Yes');
  await press(page, 'Submit application');
  await see(page, 'Your award is ready');
  await see(card(page, 'Your answers'), 'Gifts1$2.50');
  const chosen = { travel: 'car', plate: 'AB1', payee: { street: 'Main' }, agrees: true };
  expect(await system.sql('select answers from aq.applications')).toEqual([
    { answers: { incomeCents: 100, giftsCents: [250], ...chosen } },
  ]);
});

test('an edit keeps the answers that the form does not show, unless the schema refuses them', async () => {
  const system = await startSystem();
  const open = { properties: { incomeCents: money }, additionalProperties: true };
  await system.ministry.request(SetSchemasDocument, { answers: open });
  const offeringId = await system.createOffering(NURSING);
  const others = { reference: { codes: [1, '2', null], none: {} }, note: '' };
  const { id } = await system.submit({ offeringId, data: { incomeCents: 1_200_000, ...others } });
  const stored = async () => (await system.sql('select answers from aq.applications'))[0].answers;
  const page = await signIn(system.student);
  await follow(page, 'Nursing');
  await act(page, 'Change answers', { Income: '10 000' });
  expect(await stored()).toEqual({ incomeCents: 1_000_000, ...others });

  await system.finished(id);
  const answers = { type: 'object', properties: { incomeCents: money } };
  await system.ministry.request(SetSchemasDocument, { answers });
  await page.reload();
  await act(page, 'Change answers', { Income: '9000' });
  expect(await stored()).toEqual({ incomeCents: 900_000 });
});

test('with no schema, a student gives answers by name, and the ministry sets facts likewise', async () => {
  const system = await startSystem();
  const offeringId = await system.offeringUnder(
    straight('plain', scriptTask('calculate', '={ totalCents: 100 }', 'result')),
  );
  const page = await signIn(system.student);
  await see(page, 'You have not applied yet.');
  await page.goto(`${system.node.url}/#/student/apply/${offeringId}`);
  await see(page, 'The ministry has published no questions');
  await press(page, 'Add answer');
  await fill(page, { Name: 'incomeCents', Value: '150.10' });
  await inspect(page, 'form-no-schema');
  await press(page, 'Submit application');
  await see(page, 'Your award is ready');

  const staff = await signIn(system.ministry);
  await see(staff, 'Nothing is stuck.');
  await staff.goto(page.url().replace('student', 'ministry'));
  await press(staff, 'Set facts');
  const dialog = staff.getByRole('dialog');
  const fact = (number: number) => dialog.getByRole('group', { name: `Fact ${number}` });
  for (let count = 0; count < 3; count++) await press(dialog, 'Add fact');
  await fill(fact(1), { Name: 'taxIncomeCents', Value: '1,938.40' });
  await fill(fact(2), { Name: 'caseNumber', Value: '20261234567890123' });
  await choose(fact(3), 'It is', 'No');
  await fill(dialog, { Note: 'From the tax agency' });
  await press(dialog, 'Set facts');
  await see(dialog, 'Correct the 2 marked fields.');
  await inspect(staff, 'form-facts');
  await choose(fact(2), 'It is', 'Text');
  await fill(fact(3), { Name: 'isVerified' });
  await press(dialog, 'Set facts');
  await see(card(staff, 'Facts'), 'Tax income$1,938.40');
  const stored =
    'select answers, year.facts from aq.applications join aq.student_years as year using (student_id)';
  expect(await system.sql(stored)).toEqual([
    {
      answers: { incomeCents: 15_010 },
      facts: { taxIncomeCents: 193_840, caseNumber: '20261234567890123', isVerified: false },
    },
  ]);
});

test('a school completes, removes and adds offerings, and asks to change their data', async () => {
  const system = await startSystem();
  await system.createOffering({ name: 'Mistyped', programYear: 'exmaple' });
  const offeringId = await system.createOffering(NURSING);
  const offering = { type: 'object', required: ['booksCents'], properties: { booksCents: money } };
  await system.ministry.request(SetSchemasDocument, { offering });
  const student = await signIn(system.student);
  await follow(student, 'Apply');
  await see(student, 'Welding, autumn');
  expect(await student.getByText(/Nursing|Mistyped/).count()).toBe(0);

  const page = await signIn(system.school);
  await follow(page, 'Offerings');
  const row = (name: string) => page.getByRole('row', { name });
  const dialog = page.getByRole('dialog');
  await see(row('Mistyped'), 'The program year exmaple has no policy.');
  await inspect(page, 'school-closed-offerings');
  await press(row('Mistyped'), 'Remove');
  await press(dialog, 'Remove');
  await row('Mistyped').waitFor({ state: 'hidden' });

  await press(row('Nursing'), 'Correct');
  await see(dialog, 'Books');
  await press(dialog, 'Correct');
  await see(dialog, 'This is required.');
  await inspect(page, 'form-offering');
  await fill(dialog, { Books: '400' });
  await press(dialog, 'Correct');
  await page.getByText('Not open').waitFor({ state: 'hidden' });
  const dates = { 'First day': day('01-11', 1), 'Last day': day('04-23', 1) };
  await press(page, 'Add offering');
  await choose(dialog, 'Program year', 'forms');
  await fill(dialog, { Name: 'Winter', ...dates, Tuition: '1', Books: '0.5' });
  await press(dialog, 'Add offering');
  await row('Winter').waitFor();
  expect(await system.sql('select data from aq.offerings order by id')).toEqual([
    { data: null },
    { data: { booksCents: 40_000 } },
    { data: { booksCents: 50 } },
  ]);

  await system.submit({ offeringId });
  await act(page, 'Request a change', { Books: '450', Reason: 'A new edition' });
  const staff = await signIn(system.ministry);
  await follow(staff, 'Decisions');
  await follow(staff, 'Nursing');
  await staff.getByRole('row', { name: 'Books $400.00 $450.00' }).waitFor();
});
