import { describe, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { TestClient } from '../support/client.js';
import { day } from '../support/days.js';
import {
  AppealForNoIncomeDocument,
  ApproveAppealDocument,
  CancelApplicationDocument,
  PauseDocument,
} from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, press, see, signIn, storedIn } from './browser.js';

const SIN = '046454286';

/** From its next request on, the tab's token is one that the service refuses. */
async function expire(page: Page, submit: string) {
  await page.evaluate((name) => {
    sessionStorage.setItem('assessment-queue.token', 'expired');
    const buttons = [...document.querySelectorAll<HTMLElement>('form button')];
    buttons.findLast(({ textContent }) => textContent === name)!.click();
  }, submit);
  await see(page, 'Sign in again in this tab to go on with what you typed.');
}

async function signInAgain(page: Page, { token }: TestClient) {
  await fill(page, { 'Link or token': token });
  await press(page, 'Sign in');
}

const openApplication = async ({ student, node }, id: string) => {
  const page = await signIn(student);
  await see(page, 'Welding, autumn');
  await page.goto(`${node.url}/#/student/applications/${id}`);
  await see(card(page, 'Your award'), '$');
  return page;
};

describe('what was typed', () => {
  test('outlasts a sign-in for the person who typed it, and for nobody else', async () => {
    const system = await startSystem();
    const page = await signIn(system.student);
    await follow(page, 'Apply');
    await follow(page, 'Welding, autumn');
    await fill(page, {
      'Income last year': '12000',
      // A mistyped one must not be stored either.
      'Social insurance': '046 454 28',
      'Student number': '123456789',
    });
    await expire(page, 'Submit application');
    expect(await storedIn(page)).not.toMatch(/046.?454.?28/);
    await signInAgain(page, system.student);
    await see(page, 'Your sign-in expired. Nothing was sent. What you typed is still here.');
    await see(page, 'is never kept: type it again.');
    expect(await page.getByLabel('Income last year').inputValue()).toMatch(/^12,?000/);
    expect(await page.getByLabel('Social insurance').inputValue()).toBe('');
    await inspect(page, 'student-apply-kept');
    await press(page, 'Submit application');
    await see(card(page, 'Your award'), '$7,700.00');
    expect(await system.sql('select student_number as number from aq.applications')).toEqual([
      { number: '123456789' },
    ]);

    await press(page, 'Appeal');
    await fill(page, {
      'Income last year': '1234567.82',
      Dependants: '2',
      'Your reason': 'Twins046-454-286',
    });
    await expire(page, 'Appeal');
    // In cents, that income reads as a SIN inside the answers' JSON.
    expect(await storedIn(page)).not.toMatch(/046.?454.?286|123456782/);
    await page.goto(`${system.node.url}/#token=${system.student.token}`);
    await see(page.getByRole('dialog'), 'Nothing was sent.');
    expect(await page.getByLabel('Dependants').inputValue()).toBe('2');
    expect(await page.getByLabel('Your reason').inputValue()).toBe('Twins');
    expect(await page.getByLabel('Income last year').inputValue()).toBe('');

    await fill(page, { 'Income last year': '9000' });
    await expire(page, 'Appeal');
    await signInAgain(page, await system.newStudent());
    await see(page, 'You have not applied yet.');
    expect(await storedIn(page)).not.toContain('Twins');
  });

  test('outlasts Escape, and is shown when its dialog can no longer be used', async () => {
    const system = await startSystem();
    const { id } = await system.submit();
    const page = await openApplication(system, id);
    await press(page, 'Appeal');
    await fill(page, { Dependants: '2', 'Your reason': 'Twins' });
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await press(page, 'Appeal');
    await see(page, 'What you typed is still here.');
    expect(await page.getByLabel('Your reason').inputValue()).toBe('Twins');
    await press(page, 'Discard typing');
    expect(await page.getByLabel('Your reason').inputValue()).toBe('');

    await fill(page, { 'Your reason': 'Triplets' });
    await system.student.request(CancelApplicationDocument, { id });
    await see(card(page, 'Unfinished'), /“Appeal” was closed.*Nothing was sent/);
    await see(card(page, 'Unfinished'), 'Triplets');
    await inspect(page, 'student-unfinished');
    await press(page, 'Sign out');
    await page.waitForFunction(() => document.title === 'Sign in · Student aid');
    expect(await storedIn(page)).toBe('{}');
  });

  test('is marked where it is wrong, and is known to have been received', async () => {
    const system = await startSystem();
    const page = await signIn(system.student);
    await follow(page, 'Apply');
    await follow(page, 'Welding, autumn');
    await fill(page, { 'Income last year': '12000', 'Social insurance': '12' });
    await press(page, 'Submit application');
    await see(page.locator('.field', { hasText: 'Social insurance' }), /^This must/);
    expect(await page.locator('main').textContent()).not.toContain('input.');

    await fill(page, { 'Social insurance': SIN });
    await page.route('**/graphql', (route) =>
      route.request().postData()!.includes('mutation')
        ? route.fetch().then(() => route.abort())
        : route.continue(),
    );
    await press(page, 'Submit application');
    await see(page, 'The service cannot be reached');
    await page.unrouteAll({ behavior: 'wait' });
    await fill(page, { 'Income last year': '10000' });
    await press(page, 'Submit application');
    await see(page, 'It was received');
    await follow(page, 'See what was received');
    await see(card(page, 'Your award'), '$7,700.00');

    await page.goto(`${system.node.url}/#/student/applications/seven`);
    await see(page, 'Not found');
  });
});

test('an amount that is too large is marked in dollars', async () => {
  const page = await signIn((await startSystem()).school);
  await follow(page, 'Offerings');
  await press(page, 'Add offering');
  const dialog = page.getByRole('dialog');
  await see(dialog, 'Program year');
  const terms = { Name: 'Winter', 'First day': day('01-11', 1), 'Last day': day('04-23', 1) };
  await fill(dialog, { ...terms, Tuition: '99,999,999' });
  await press(dialog, 'Add offering');
  await see(dialog.locator('.field', { hasText: 'Tuition' }), /^This /);
  expect(await dialog.locator('.fault').textContent()).toMatch(/^This must .*\$/);
});

describe("a student's page", () => {
  test('appeals only what was changed, and says what an edit does to appeals', async () => {
    const system = await startSystem();
    const { id } = await system.submit();
    await system.finished(id);
    const first = await system.student.request(AppealForNoIncomeDocument, { id, reason: 'No job' });
    const page = await openApplication(system, id);
    await press(page, 'Appeal');
    await fill(page, { Dependants: '1', 'Your reason': 'A child' });
    await system.ministry.request(ApproveAppealDocument, { id: first.requestAppeal.id });
    await see(card(page, 'Your award'), '$9,500.00');
    // Reassessment may have withdrawn the dialog for a moment, in which case it is opened again.
    if (!(await page.getByRole('dialog').isVisible())) await press(page, 'Appeal');
    await press(page.getByRole('dialog'), 'Appeal');
    await see(card(page, 'Appeals'), 'A child');
    expect(await system.sql('select data from aq.appeals order by id desc limit 1')).toEqual([
      { data: { dependants: 1 } },
    ]);
    expect(await card(page, 'Your answers').textContent()).toMatch(
      /\$0\.00.*does not use.*\$12,000\.00/,
    );
    await see(card(page, 'Earlier awards'), '$7,700.00');

    await press(page, 'Change answers');
    await see(page, 'Saving closes your pending appeal');
    await see(page, 'An approved appeal sets “Income last year”.');
    await fill(page, { 'Income last year': '10000' });
    await press(page.getByRole('dialog'), 'Change answers');
    await see(card(page, 'Appeals'), 'closed without a decision, because you changed your answers');
    await see(card(page, 'Appeals'), 'no longer sets “Income last year”');
    await see(page.getByRole('navigation'), /\d unread/);
    await inspect(page, 'student-appeals-edited');
  });

  test('tells of a withdrawal and a waiting reassessment, and fits large text', async () => {
    const system = await startSystem();
    const { id } = await system.enrol();
    const page = await openApplication(system, id);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.evaluate('document.documentElement.style.fontSize = "200%"');
    const overflow = await page
      .locator('.stages')
      .evaluate((bar) => bar.scrollWidth - bar.clientWidth);
    expect(overflow).toBe(0);

    const school = await signIn(system.school);
    await see(school, 'Welding, autumn');
    await school.goto(`${system.node.url}/#/school/applications/${id}`);
    await act(school, 'Report a standing', { 'Last day of studies': day('10-05') });
    await see(card(page, 'Status'), 'Your school reported that you withdrew');
    await see(school.locator('.badge'), 'Withdrew');

    await system.ministry.request(PauseDocument);
    const appeal = await system.student.request(AppealForNoIncomeDocument, {
      id,
      reason: 'No job',
    });
    await system.ministry.request(ApproveAppealDocument, { id: appeal.requestAppeal.id });
    await see(card(page, 'Status'), 'Your award is being worked out again');
    await see(card(page, 'Your award'), 'This is not final');
    expect(await card(page, 'Your answers').textContent()).toMatch(
      /\$12,000\.00.*Not yet in your award.*\$0\.00/,
    );
  });
});

test('a list keeps its filter and page through Back, and leaves a last page that empties', async () => {
  const system = await startSystem();
  const oldest = await system.submit();
  await Promise.all(
    Array.from({ length: 25 }, async () =>
      system.finished((await system.submit({}, await system.newStudent())).id),
    ),
  );
  const page = await signIn(system.ministry);
  await follow(page, 'Applications');
  await page.getByLabel('Status').selectOption('Award ready or declined');
  await press(page, 'Next');
  await follow(page, oldest.number);
  await see(page, `Application ${oldest.number}`);
  await page.goBack();
  await see(page, 'Page 2');
  expect(await page.getByLabel('Status').inputValue()).toBe('ASSESSMENT');

  await system.student.request(CancelApplicationDocument, { id: oldest.id });
  await page.getByText('Page 2').waitFor({ state: 'hidden' });
  await page.getByRole('row').nth(25).waitFor();
});
