import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { day } from '../support/days.js';
import {
  AcceptDocument,
  PauseDocument,
  ResumeDocument,
  SetSchemasDocument,
} from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import {
  act,
  card,
  fill,
  follow,
  inspect,
  MARKUP,
  press,
  see,
  signIn,
  storedIn,
} from './browser.js';
import { download } from './download.js';

const SIN = '046454286';
const OTHER_SIN = '130692544';
const WINTER = { studyStartDate: day('01-11', 1), studyEndDate: day('04-23', 1) };
const startChecking = () => startSystem({}, { checksAcceptance: true });
const buttonsOn = (page: Page) => page.getByRole('main').getByRole('button').allInnerTexts();

test('the ministry sets how a year is run, and a student meets its rules on the way to an award', async () => {
  const system = await startChecking();
  const money = { type: 'integer', minimum: 0 };
  const byAppeal = { ...money, 'x-appeal-only': true };
  await system.ministry.request(SetSchemasDocument, {
    answers: {
      $defs: { byAppeal },
      properties: {
        incomeCents: money,
        currentIncomeCents: { $ref: '#/$defs/byAppeal', default: 0 },
        costs: { type: 'object', properties: { booksCents: money, funeralCents: byAppeal } },
      },
    },
  });
  await system.createOffering({ name: 'Nursing', programYear: 'forms' });
  await system.createOffering({ name: 'Baking', programYear: 'forms' });

  const page = await signIn(system.student);
  const dialog = page.getByRole('dialog');
  const appealOnly = page.getByLabel(/Current income|Funeral/);
  await follow(page, 'Apply');
  await follow(page, 'Nursing');
  await fill(page, { Income: '12000', Books: '100' });
  expect(await appealOnly.count()).toBe(0);
  await see(page, 'Social insurance number');
  await press(page, 'Submit application');
  await see(card(page, 'Your award'), 'Give your Social Insurance Number before you accept.');
  expect(await buttonsOn(page)).not.toContain('Accept award');
  await inspect(page, 'student-needs-sin');

  await press(page, 'Change answers');
  await see(dialog, 'Books');
  expect(await appealOnly.count()).toBe(0);
  await press(dialog, 'Go back');
  await act(page, 'Appeal', { 'Current income': '9000', Funeral: '50', 'Your reason': 'A death' });
  await see(card(page, 'Appeals'), '$9,000.00');

  await press(page, 'Give your SIN');
  await fill(dialog, { 'Social insurance': '12' });
  await press(dialog, 'Give your SIN');
  await see(dialog, /^This must/);
  await inspect(page, 'student-give-sin');
  await fill(dialog, { 'Social insurance': '046 454 286' });
  await press(dialog, 'Give your SIN');
  await act(page, 'Accept award');
  await see(page, 'You have accepted your award');

  await follow(page, 'Apply');
  await follow(page, 'Baking');
  await fill(page, { Income: '12000' });
  expect(await page.getByLabel('Social insurance').count()).toBe(0);
  await press(page, 'Submit application');
  await see(card(page, 'Your award'), /same days, in application \d+\. To take this one instead/);
  await inspect(page, 'student-overlap');

  const double = await system.newStudent();
  await system.submit({ sin: SIN }, double);
  const heldPage = await signIn(double);
  await follow(heldPage, 'Welding, autumn');
  await see(card(heldPage, 'Status'), /ministry must check/);
  await inspect(heldPage, 'student-held');

  const staff = await signIn(system.ministry);
  await follow(staff, 'Policies');
  await follow(staff, 'forms');
  await press(staff, 'Change settings');
  const form = staff.getByRole('dialog');
  await form.getByLabel('Open to offerings').uncheck();
  await form.getByLabel('Accepting needs a SIN').uncheck();
  await form.getByLabel('Awards may overlap').check();
  await fill(form, { 'Earliest start': day('08-01'), Note: 'The year has ended' });
  await inspect(staff, 'year-settings-form');
  await press(form, 'Change settings');
  const settings = card(staff, 'How the year is run');
  await see(settings, /applicationsNo.*studiesAug 1, .*studiesAny day.*SINNo.*overlapYes/);
  await inspect(staff, 'year-settings');
  await page.reload();
  await act(page, 'Accept award');

  const school = await signIn(system.school);
  await follow(school, 'Offerings');
  await press(school, 'Add offering');
  const years = school.getByLabel('Program year');
  await years.waitFor();
  expect(await years.getByRole('option').allInnerTexts()).toEqual(['example']);
});

test('an officer decides holds and overlaps from one list, and keeps facts where they belong', async () => {
  const system = await startChecking();
  const signInAs = (subject: string, name: string) => system.as('student', { subject, name });
  const zoe = await signInAs('zoe-1', 'Zoë Tremblay');
  const first = await system.enrol({ sin: SIN, studentNumber: 'A-771' }, zoe);
  // She accepts an award for the same days under a second sign-in, before it has a SIN.
  const again = await signInAs('zoe-2', 'Zoe Tremblay');
  const second = await system.submit(
    { offeringId: await system.createOffering({ name: 'Baking' }) },
    again,
  );
  await system.finished(second.id);
  await again.request(AcceptDocument, { id: second.id });
  await system.submit({ sin: SIN, offeringId: await system.createOffering(WINTER) }, again);
  const typo = await system.submit({ sin: SIN }, await signInAs('omar-1', `Omar ${MARKUP}`));
  const twin = await system.submit({ sin: SIN }, await signInAs('ann-1', 'Ann Lee'));

  const page = await signIn(await system.as('officer'));
  const dialog = page.getByRole('dialog');
  await follow(page, 'Decisions');
  const list = card(page, 'Holds and overlaps');
  const entry = (name: RegExp) =>
    list.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });
  await see(entry(/Omar/), 'Nothing of theirs is assessed');
  await inspect(page, 'decisions-holds');
  await press(entry(/Omar/), 'Correct SIN');
  await fill(dialog, { 'Social insurance': OTHER_SIN, Note: 'Saw the card' });
  await press(dialog, 'Correct SIN');
  await entry(/Omar/).waitFor({ state: 'hidden' });
  await press(entry(/Ann/), 'Release');
  await fill(dialog, { Note: 'Two people' });
  await press(dialog, 'Release');
  await entry(/Ann/).waitFor({ state: 'hidden' });
  await Promise.all([system.finished(typo.id), system.finished(twin.id)]);

  await follow(page, 'Zoe Tremblay');
  await see(card(page, 'SIN'), 'The same SIN as Zoë Tremblay (zoe-1)');
  await see(card(page, 'Facts'), 'Year example');
  expect(new Set(await buttonsOn(page))).toEqual(
    new Set(['Merge', 'Release', 'Correct SIN', 'Set facts']),
  );
  await inspect(page, 'person-held');
  await press(card(page, 'SIN').getByRole('listitem').filter({ hasText: 'zoe-1' }), 'Merge');
  await fill(dialog, { Note: 'One person' });
  await inspect(page, 'person-merge');
  await press(dialog, 'Merge');
  await see(card(page, 'Sign-ins'), 'zoe-1');
  await see(card(page, 'Sign-ins'), 'zoe-2');
  await see(card(page, 'Applications'), first.number);
  await see(card(page, 'Overlaps'), second.number);

  const auditor = await signIn(await system.as('auditor'));
  await follow(auditor, 'Decisions');
  await see(card(auditor, 'Holds and overlaps'), second.number);
  expect(await buttonsOn(auditor)).toEqual([]);
  await follow(auditor, 'Records');
  const reads = card(auditor, 'Who read whose answers');
  await reads
    .getByRole('link', { name: /Tremblay/ })
    .first()
    .waitFor();
  // The officer's first read was of the student who has since been merged away.
  expect(await reads.getByText('erased').count()).toBe(0);
  await inspect(auditor, 'records-students');
  await auditor
    .getByRole('row', { name: /Merge students/ })
    .getByRole('link')
    .click();
  await see(card(auditor, 'Facts'), 'Every year');
  expect(await buttonsOn(auditor)).toEqual([]);

  const everyYear = page.getByRole('listitem', { name: 'Every year' });
  await press(everyYear, 'Set facts');
  await press(dialog, 'Add fact');
  await fill(dialog, { Name: 'verifiedIncomeCents', Value: '30,000', Note: 'From the tax agency' });
  await press(dialog, 'Set facts');
  await see(everyYear, '$30,000.00');
  await inspect(page, 'person');

  await follow(page, 'Decisions');
  await see(list, 'some of the same days');
  await inspect(page, 'decisions-overlap');
  await act(page, 'Allow overlap', { Note: 'Two part-time programs' });
  await see(list, 'No student needs a decision.');

  await follow(page, 'Applications');
  await follow(page, first.number);
  const facts = card(page, 'Facts');
  await see(facts.getByRole('group', { name: 'The student, in every year' }), '$30,000.00');
  await press(facts, 'Set facts');
  await fill(dialog, { Value: '20,000', Note: 'A correction' });
  await dialog.getByLabel('Keep the changes for').selectOption('This application only');
  await inspect(page, 'facts-scope');
  await press(dialog, 'Set facts');
  await see(facts.getByRole('group', { name: 'This application only' }), '$20,000.00');
  const explanation = card(page, 'How it was worked out');
  await system.finished(first.id);
  await page.reload();
  await explanation.getByText('Inputs', { exact: true }).click();
  await see(explanation.getByRole('group', { name: 'This application only' }), '$20,000.00');
  await inspect(page, 'facts-explained');

  await press(facts, 'Set facts');
  await press(dialog, 'Remove Fact 1');
  await fill(dialog, { Note: 'It was right before' });
  await dialog.getByLabel('Keep the changes for').selectOption('The student, in every year');
  await press(dialog, 'Set facts');
  await see(dialog, 'Change or remove it there.');
  await dialog.getByLabel('Keep the changes for').selectOption('The usual place of each');
  await press(dialog, 'Set facts');
  await see(facts, '$30,000.00');

  await follow(page, "Open the student's page");
  await press(everyYear, 'Set facts');
  await press(dialog, 'Remove Fact 1');
  await fill(dialog, { Note: 'The wrong year' });
  await press(dialog, 'Set facts');
  await see(everyYear, 'None');
});

test('the ministry finds a person, hands over their records, erases them, and does so again after a restore', async () => {
  const system = await startChecking();
  const zoe = await system.as('student', { subject: 'zoe-1', name: `Zoë Tremblay ${MARKUP}` });
  const { number, id: own } = await system.enrol({ sin: SIN, studentNumber: 'A-771' }, zoe);
  const classmates = await system.enrol();
  const page = await signIn(system.ministry);
  const dialog = page.getByRole('dialog');
  await follow(page, 'Students');
  await press(page, 'Save the list');
  await see(page, 'No erasure is on record');

  const search = card(page, 'By name or number');
  for (const known of ['TREMBLAY, zoe', 'a771', number, 'zoe-1']) {
    await fill(search, { 'Name or number': SIN });
    await press(search, 'Find');
    await see(search, 'No student matches.');
    expect(page.url()).not.toContain(SIN);
    await fill(search, { 'Name or number': known });
    await press(search, 'Find');
    await search.getByRole('link', { name: /Tremblay/ }).waitFor();
  }
  await fill(page, { 'Social insurance': OTHER_SIN });
  await press(page, 'Find by SIN');
  await see(page, 'No student has that SIN.');
  await inspect(page, 'students-find');
  await fill(page, { 'Social insurance': SIN });
  await press(page, 'Find by SIN');
  await see(card(page, 'Applications'), number);
  const address = page.url();

  await act(page, 'Export records', { Note: 'Request 11' });
  await see(card(page, 'Social insurance number'), SIN);
  await see(card(page, 'Applications'), '$12,000.00');
  await inspect(page, 'person-export');
  const saved = JSON.parse(await download(page, 'Save as JSON'));
  expect(saved).toMatchObject({ signIns: [{ subject: 'zoe-1' }], studentSins: [{ sin: SIN }] });
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('button').or(page.getByRole('link')).count()).toBe(0);
  await inspect(page, 'person-export-printed');
  await page.emulateMedia({ media: 'screen' });
  expect(page.url() + (await storedIn(page))).not.toContain(SIN);
  await press(page, 'Close');

  // Other tabs hold her data: in a list, in a search, in a revealed SIN, and in forms and drafts.
  const school = await signIn(system.school);
  await follow(school, 'Applications');
  await school.getByPlaceholder('Name or number').fill('Tremblay');
  await see(school, 'A-771');
  const hers = await signIn(zoe);
  await follow(hers, 'Welding, autumn');
  await press(hers, 'Appeal');
  await fill(hers, { 'Your reason': 'Tremblay is ill' });
  const colleague = await system.as('ministry', { subject: 'colleague' });
  const startNote = async (tab: Page, id: string, Note: string) => {
    await tab.goto(`${system.node.url}/#/ministry/applications/${id}`);
    await press(tab, 'Reassess');
    await fill(tab.getByRole('dialog'), { Note });
  };
  const [revealed, busy, expired] = await Promise.all([1, 2, 3].map(() => signIn(colleague)));
  await revealed.goto(`${system.node.url}/#/ministry/applications/${own}`);
  await act(revealed, 'Show SIN', { Note: 'A call' });
  await see(revealed, /046.?454.?286/);
  await startNote(busy, own, 'Tremblay called');
  await press(busy, 'Go back');
  await startNote(busy, classmates.id, 'About someone else');
  await startNote(expired, own, 'Tremblay wrote');
  async function expireWith(tab: Page, note: string) {
    await tab.evaluate("sessionStorage.setItem('assessment-queue.token', 'expired')");
    await press(tab.getByRole('dialog'), 'Reassess');
    await tab.waitForFunction((text) => JSON.stringify(sessionStorage).includes(text), note);
  }
  await expireWith(expired, 'Tremblay wrote');
  const busyHasHeard = busy.waitForResponse(async (response) =>
    (await response.text()).includes(`"erasedAmong":["`),
  );

  await press(page, 'Erase student');
  await fill(dialog, { Confirmation: 'zoe', Note: 'Request 12' });
  await press(dialog, 'Erase student');
  await see(dialog, 'Nothing was erased.');
  await inspect(page, 'person-erase');
  // Nobody with a live award is erased while its year is open.
  await system.sql('update aq.policies set is_open = false');
  await fill(dialog, { Confirmation: 'zoe-1' });
  await press(dialog, 'Erase student');
  const list = await download(page, 'Save the list');
  await expired.goto(`${system.node.url}/#token=${colleague.token}`);
  await see(card(expired, 'Student'), 'was erased on');
  for (const tab of [school, hers, revealed, expired]) {
    await tab.waitForFunction(() => {
      const typed = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
      const held = [document.body.innerText, location.href, JSON.stringify(sessionStorage), typed];
      return !/Tremblay|A-771|046.?454.?286|12,000|Loading/.test(held.join());
    });
  }
  await inspect(hers, 'student-erased');
  await busyHasHeard;
  // Its form about someone else is still open. An expiry stores every draft, which shows what is left.
  await expireWith(busy, 'About someone else');
  expect(await storedIn(busy)).not.toContain('Tremblay');
  await page.goto(address);
  await see(page, 'No such student');
  await follow(page, 'Applications');
  await follow(page, number);
  await see(card(page, 'Student'), 'was erased on');
  expect(await page.getByRole('main').innerText()).not.toMatch(/Tremblay|zoe-1|A-771/);

  // A restored database has the same rows, made at the same moments, and has not erased them.
  const restored = await startChecking();
  await restored.ministry.request(PauseDocument);
  const { id } = await restored.submit();
  const [{ submitted }] = await system.sql(
    'select submitted_on::text as submitted from aq.applications order by id',
  );
  await restored.sql('update aq.applications set submitted_on = $1', [submitted]);
  const after = await signIn(restored.ministry);
  await follow(after, 'Students');
  await press(after, 'Repeat erasures');
  const form = after.getByRole('dialog');
  async function repeat(text: string) {
    const file = { name: 'erasures.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
    await form.getByLabel('The saved list').setInputFiles(file);
    await press(form, 'Repeat erasures');
  }
  await fill(form, { Note: 'After the restore' });
  await repeat('A shopping list');
  await see(form, /on line 1/);
  await inspect(after, 'erasures-repeat');
  await repeat(list);
  await see(card(after, 'Erasures'), /^Line 1: /);
  await restored.ministry.request(ResumeDocument);
  await restored.finished(id);
  await press(after, 'Repeat erasures');
  await fill(form, { Note: 'The assessment has ended' });
  await repeat(list);
  await see(card(after, 'Erasures'), 'Erased 1 student again.');
  await after.goto(`${restored.node.url}/#/ministry/applications/${id}`);
  await see(card(after, 'Student'), 'was erased on');
});
