import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import type { Locator, Page } from 'playwright-core';
import { day } from '../support/days.js';
import { scriptTask, straight } from '../support/models.js';
import { AcceptDocument, ReportStandingDocument } from '../support/operations.generated.js';
import { OFFERING, startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, MARKUP, press, see, signIn } from './browser.js';
import { download } from './download.js';

/** It has no `totalCents`, and its amounts are in dollars. */
const bursary = (rent: number) =>
  straight(
    'bursary',
    scriptTask(
      'award',
      `={ aid: if data.housing = "renting" then ${rent} else 1000, kit: 80.25, weeks: 15 }`,
      'result',
    ),
  );

const SCHEMAS = {
  resultSchema: {
    type: 'object',
    properties: {
      aid: { title: 'Bursary', type: 'number', 'x-unit': 'dollars', 'x-main': true },
      kit: { title: 'Tools', type: 'number', 'x-unit': 'dollars' },
      weeks: { title: 'Weeks of study', type: 'integer' },
    },
  },
  answersSchema: {
    type: 'object',
    properties: {
      housing: {
        title: 'Home',
        oneOf: [
          { const: 'family', title: 'With my family' },
          { const: 'renting', title: 'Rented' },
        ],
      },
    },
  },
  offeringSchema: { type: 'object', properties: { trade: { title: 'Trade', type: 'string' } } },
};

/** A year with a confirmed award of $2,500.50, and an accepted and an offered one of $1,000 each. */
async function startYear() {
  const system = await startSystem();
  const welding = await system.offeringUnder(bursary(2500.5));
  await system.ministry.request(
    `mutation ($resultSchema: JSONObject, $answersSchema: JSONObject, $offeringSchema: JSONObject) {
      setPolicy(programYear: "bursary", processId: "bursary", schoolFields: ["aid"], resultSchema: $resultSchema,
        answersSchema: $answersSchema, offeringSchema: $offeringSchema) { version } }`,
    SCHEMAS,
  );
  const baking = await system.createOffering({
    programYear: 'bursary',
    name: '=Pâtisserie, "A"',
    data: { trade: MARKUP },
  });
  const confirmed = await system.enrol({ offeringId: welding, data: { housing: 'renting' } });
  const [zoe, ali] = [
    await system.as('student', { subject: 'zoe', name: 'Zoë Roy' }),
    await system.newStudent(),
  ];
  const accepted = await system.submit({ offeringId: welding, data: { housing: 'family' } }, zoe);
  const offered = await system.submit({ offeringId: baking, data: { housing: 'family' } }, ali);
  await Promise.all([accepted, offered].map(({ id }) => system.finished(id)));
  await zoe.request(AcceptDocument, { id: accepted.id });
  return { system, baking, confirmed, accepted, offered, zoe, ali };
}

const row = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('row', { name }).first().waitFor();

/** Chart.js gives a canvas its size when it draws on it. */
const drawn = (within: Locator, summary: string | RegExp) =>
  within.getByRole('img', { name: summary }).and(within.locator('canvas[width]')).waitFor();

test('a school thinks again about its offerings and declines an enrolment, and the ministry voids an award', async () => {
  const { system, confirmed, accepted, zoe, ali } = await startYear();
  const offeredTo = await signIn(ali);
  await see(card(offeredTo, 'Applications'), '$1,000.00');
  await follow(offeredTo, '=Pâtisserie, "A"');
  await see(card(offeredTo, 'Your award'), 'Bursary$1,000.00');
  await see(card(offeredTo, 'Your award'), 'Tools$80.25Weeks of study15');
  await press(offeredTo, 'Accept award');
  await see(offeredTo.getByRole('dialog'), 'You accept $1,000.00.');
  await inspect(offeredTo, 'accounts-accept');

  const school = await signIn(system.school);
  await row(school, new RegExp(`${confirmed.number}.*\\$2,500.50`));
  await follow(school, 'Offerings');
  const dialog = school.getByRole('dialog');
  await press(school.getByRole('row', { name: /^Welding.*bursary/ }), 'Request a change');
  await fill(dialog, { Tuition: '4000' });
  await see(dialog, 'These terms would cancel 1 application and reassess 1.');
  await dialog.getByText('Who they are').click();
  await row(dialog, /Zoë Roy.*Cancelled/);
  await inspect(school, 'accounts-forecast');
  await fill(dialog, { Name: 'Welding I', Tuition: '3200', Reason: 'A better name' });
  await see(dialog, 'These terms would cancel and reassess nobody.');
  await press(dialog, 'Request a change');
  await follow(school, OFFERING.name);
  await see(school, 'This change touches no application.');
  await inspect(school, 'accounts-pending-change');
  await act(school, 'Take back request');
  await see(card(school, 'Taken back'), 'The offering kept its terms.');
  await inspect(school, 'accounts-taken-back');

  await follow(school, 'Offerings');
  await press(school, 'Add offering');
  await dialog.getByLabel('Program year').selectOption('example');
  const dates = { 'First day': OFFERING.studyStartDate, 'Last day': OFFERING.studyEndDate };
  await fill(dialog, { Name: 'welding, Autumn', ...dates, Tuition: '3200' });
  await press(dialog, 'Add offering');
  await see(dialog, 'ABCD already has Welding, autumn');
  await inspect(school, 'accounts-equal-offering');
  expect(await system.sql('select id from aq.offerings')).toHaveLength(3);
  await dialog.getByLabel('Add another all the same').check();
  await press(dialog, 'Add offering');
  await row(school, /^welding, Autumn/);

  await follow(school, 'Applications');
  await follow(school, accepted.number);
  await see(card(school, 'Award'), 'Bursary$1,000.00');
  await inspect(school, 'accounts-to-confirm');
  await act(school, 'Decline enrolment', { 'Reason for the student': 'You did not register.' });
  const declined = await signIn(zoe);
  await follow(declined, OFFERING.name);
  await see(card(declined, 'Status'), /did not confirm your enrolment.*You did not register\./);
  await inspect(declined, 'accounts-declined');

  const staff = await signIn(system.ministry);
  await follow(staff, 'Applications');
  await follow(staff, confirmed.number);
  await press(staff, 'Void award');
  await see(staff.getByRole('dialog'), 'This takes back $2,500.50');
  await inspect(staff, 'accounts-void');
  await press(staff, 'Go back');
  await act(staff, 'Void award', { 'Reason for the student': 'You never came.', Note: 'Tip-off' });
  await see(card(staff, 'Status'), 'the award was voided');
  await see(card(staff, 'Status'), 'Tip-off');
  await inspect(staff, 'accounts-voided');
  const student = await signIn(system.student);
  await follow(student, OFFERING.name);
  await see(card(student, 'Status'), /voided your award.*You never came\./);
  expect(await student.locator('main').textContent()).not.toContain('Tip-off');
  await inspect(student, 'accounts-student-voided');
});

test("finance reads a year's totals and the record, and the ministry groups them and a preview by an answer", async () => {
  const { system, baking, confirmed, offered } = await startYear();
  const otherYear = await system.enrol();
  await system.sql(
    `update aq.award_changes set at = at - interval '9 days' where application_id = $1`,
    [confirmed.id],
  );

  const finance = await signIn(await system.as('finance'));
  const refusals: string[] = [];
  finance.on('websocket', (socket) =>
    socket.on(
      'framereceived',
      ({ payload }) => /FORBIDDEN/.test(String(payload)) && refusals.push(String(payload)),
    ),
  );
  await see(finance, 'Program years');
  expect(await finance.getByRole('navigation').innerText()).toMatch(/^Totals\s+Record\s*$/);
  await inspect(finance, 'accounts-years');
  await follow(finance, 'bursary');
  await see(card(finance, 'Bursary'), 'Committed$4,500.50Accepted$3,500.50Confirmed$2,500.50');
  await row(card(finance, 'Every amount'), 'Tools $240.75 $160.50 $80.25');
  await drawn(card(finance, 'Bursary over time'), /when \$4,500.50 was committed/);
  await row(card(finance, 'Bursary over time'), /\d \$2,500.50 \$2,500.50 \$2,500.50/);
  const groups = card(finance, 'Bursary by group');
  await row(groups, 'Awaiting enrolment 1 $1,000.00 $1,000.00 $0.00');
  const groupBy = finance.getByLabel('Group by');
  expect(await groupBy.locator('option').allInnerTexts()).toEqual([
    'Status',
    'School',
    'Offering',
    'Offering: Trade',
  ]);
  await groupBy.selectOption('Offering');
  await drawn(groups, /Welding, autumn \(no. \d+\): \$3,500.50/);
  await inspect(finance, 'accounts-totals');
  expect((await download(finance, 'Download CSV', groups)).split('\n')).toEqual([
    '\uFEFFOffering,Awards,Committed ($),Accepted ($),Confirmed ($)',
    '"Welding, autumn (no. 2)",2,3500.5,3500.5,2500.5',
    `"'=Pâtisserie, ""A"" (no. 3)",1,1000,0,0`,
    '',
  ]);
  await groupBy.selectOption('Offering: Trade');
  await finance
    .getByLabel('Amount', { exact: true })
    .and(finance.locator('select'))
    .selectOption('Tools');
  await row(card(finance, 'Tools by group'), `${MARKUP} 1 $80.25`);
  await inspect(finance, 'accounts-totals-by-data');

  await follow(finance, 'Record');
  await row(finance, otherYear.number);
  await finance.getByLabel('Program year').selectOption('bursary');
  await row(finance, new RegExp(`${offered.number} =Pâtisserie.*No award \\$1,000.00`));
  await system.school.request(ReportStandingDocument, {
    id: confirmed.id,
    kind: 'WITHDREW',
    endDate: day('10-01'),
  });
  await row(finance, /Withdrew Last day .* \$2,500.50 \$2,500.50/);
  await system.finished(confirmed.id);
  await system.ministry.request(
    `mutation { voidAward(applicationId: ${confirmed.id}, reason: "Wrong year") { id } }`,
  );
  await row(finance, /Voided \$2,500.50 No award Cancelled/);
  expect(await finance.getByRole('main').getByRole('link').count()).toBe(0);
  await inspect(finance, 'accounts-record');
  const daysAgo = (days: number) =>
    new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  await fill(finance, { From: daysAgo(3) });
  const causes = async () =>
    parse<Record<string, string>>(await download(finance, 'Download CSV'), { columns: true }).map(
      ({ cause }) => cause,
    );
  expect(await causes()).toEqual([
    'ORIGINAL_ASSESSMENT',
    'ORIGINAL_ASSESSMENT',
    'WITHDREW',
    'VOID',
  ]);
  await finance.getByLabel('To', { exact: true }).fill(daysAgo(3));
  await see(finance, 'No entry matches.');
  expect(refusals).toEqual([]);

  await system.enrol({ offeringId: baking, data: { housing: 'renting' } });
  const staff = await signIn(system.ministry);
  await follow(staff, 'Totals');
  await follow(staff, 'example');
  await drawn(card(staff, 'Every amount'), 'Total: $7,700.00');
  await inspect(staff, 'accounts-example');
  await staff.goBack();
  await follow(staff, 'bursary');
  await staff.getByLabel('Group by').selectOption('Answer: Home');
  await row(staff, 'With my family 2 $2,000.00 $1,000.00 $0.00');

  const { previewPolicy } = await system.ministry.request(
    'mutation ($files: [ResourceInput!]!) { previewPolicy(programYear: "bursary", resources: $files) { id } }',
    { files: [bursary(2400)] },
  );
  await staff.goto(`${system.node.url}/#/ministry/policies/bursary/previews/${previewPolicy.id}`);
  await row(card(staff, 'Totals'), 'Bursary $4,500.50 $4,400.00 −$100.50');
  await drawn(card(staff, 'Gains and losses'), 'Lose $100.00 to $150.00: 1 award.');
  await staff.getByLabel('Group by').selectOption('Answer: Home');
  const changes = card(staff, 'Changes by group');
  await row(changes, 'Rented 1 −$100.50');
  await inspect(staff, 'accounts-preview');
  expect(await download(staff, 'Download CSV', changes)).toContain('\nRented,1,-100.5\n');
  await card(staff, 'Gains and losses').getByRole('link').click();
  await see(card(staff, 'What would change'), 'Bursary$2,500.50 → $2,400.00');
});
