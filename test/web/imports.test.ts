import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { oldRow } from '../imports/caseload-suite.js';
import { withImports, YEAR } from '../imports/importing.js';
import { day } from '../support/days.js';
import { AcceptDocument, ConfirmDocument } from '../support/operations.generated.js';
import { startWithSteps } from '../support/steps.js';
import { startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, press, see, signIn } from './browser.js';
import { download } from './download.js';

const kindsOn = (page: Page) => page.getByLabel('Kind').getByRole('option').allInnerTexts();

test('a school fills in the template of offerings, imports it, and copies one', async () => {
  const system = await startSystem();
  const [location] = (await system.school.request('{ viewer { locations } }')).viewer.locations;
  const page = await signIn(system.school);
  await follow(page, 'Offerings');
  // The page had this address when it took only withdrawals.
  await page.goto(`${system.node.url}/#/school/withdrawals`);
  await page.getByLabel('Kind').selectOption('Offerings');
  expect(await kindsOn(page)).toEqual(['Withdrawals', 'Offerings', 'Confirmations']);
  await see(page, 'Name · Location');
  const template = await download(page, 'Download template');
  const choose = (rows: string[]) =>
    page.getByLabel('File', { exact: true }).setInputFiles({
      name: 'autumn.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(template + rows.join('\n')),
    });
  const row = (name: string, tuition = '1200.50') =>
    [name, location, day('09-08'), day('12-18'), tuition].join(',');

  await choose([row('Génie'), row('Welding', 'free')]);
  await page.getByRole('row', { name: /^3.*Error/ }).waitFor();
  expect(await page.getByRole('button', { name: /^Apply/ }).count()).toBe(0);

  await choose(Array.from({ length: 102 }, (_, index) => row(`Génie ${index + 1}`)));
  await see(page, 'Show more (2 left)');
  await fill(page, { 'Find a row': 'génie 102' });
  await see(page, /Génie 102 at .*\$1200\.50/);
  await inspect(page, 'school-import');
  await press(page, 'Apply 102 offerings');
  await see(page, 'Finished: 102 applied');
  await see(card(page, 'Lines'), 'Génie 1 at');

  await follow(page, 'Offerings');
  await press(page.getByRole('row', { name: 'Génie 102' }), 'Copy');
  await see(page.getByRole('dialog'), 'Program year');
  await fill(page.getByRole('dialog'), { Name: 'Evening class' });
  await press(page.getByRole('dialog'), 'Copy');
  await see(page.getByRole('row', { name: 'Evening class' }), '$1,200.50');
  await see(page, 'Génie 102');
  await inspect(page, 'school-offerings-copied');
});

test('a school confirms all who wait, and reads who was skipped and why', async () => {
  const system = await startSystem();
  const ids: string[] = [];
  for (const name of ['Ana Roy', 'Ben Li', 'Cy Oda']) {
    const student = await system.as('student', { subject: name.toLowerCase(), name });
    const { id } = await system.submit({}, student);
    await system.finished(id);
    await student.request(AcceptDocument, { id });
    ids.push(id);
  }
  const [ana, ben, cy] = await Promise.all(ids.map(system.read));
  const page = await signIn(system.school);
  await page.getByLabel('Select all 3 waiting to be confirmed').check();
  await page.getByLabel(`Select ${cy.number}`).uncheck();
  await inspect(page, 'school-ticks');
  await press(page, 'Confirm 2 enrolments');
  const dialog = page.getByRole('dialog');
  expect(await dialog.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringContaining('Ben Li'),
    expect.stringContaining('Ana Roy'),
  ]);
  await inspect(page, 'school-confirm-many');

  await system.school.request(ConfirmDocument, { id: ben.id });
  await press(dialog, 'Confirm 2 enrolments');
  await see(page, 'Finished: 1 applied, 1 skipped');
  await see(page.getByRole('row', { name: 'Ben Li' }), 'It is already confirmed.');
  await inspect(page, 'school-confirmed');
  expect((await system.read(ana.id)).status).toBe('COMPLETED');
  await follow(page, 'Applications');
  await see(page, 'Select all 1 waiting');
});

test('an imported application is found by its old number, and its award says so until it is reassessed', async () => {
  const system = await withImports(await startWithSteps());
  const old = oldRow(1, system.autumn, { 'Old number': 'SA-2026/17' });
  const { batch } = await system.apply('APPLICATIONS', [old]);
  const page = await signIn(await system.as('officer'));
  await follow(page, 'Batches');
  await follow(page, `Application import ${batch.id}`);
  await see(page.getByRole('row', { name: 'Old Timer 1' }), 'SA-2026/17');
  expect(await page.getByRole('button', { name: 'Cancel batch' }).count()).toBe(0);

  await follow(page, 'Batches');
  await follow(page, 'Import a table');
  await page.getByLabel('Kind').selectOption('Facts');
  expect(await kindsOn(page)).toEqual(['Withdrawals', 'Reassessments', 'Offerings', 'Facts']);
  await page.getByLabel('Program year').selectOption(YEAR);
  await see(page, 'Application number · SIN');
  await inspect(page, 'ministry-import');

  await follow(page, 'Applications');
  await see(page, 'Old number SA-2026/17');
  await fill(page, { 'Application number': 'SA-2026/17' });
  await press(page, 'Find');
  const notice = card(page, 'Award').getByText('This award was imported');
  await notice.waitFor();
  await see(page, 'Old number SA-2026/17');
  await inspect(page, 'ministry-imported');
  await act(page, 'Reassess', { Note: 'Compare' });
  await notice.waitFor({ state: 'hidden' });
});
