import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { fromAnswers, grantOf, rates, underGrant } from '../policies/grants.js';
import { startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, press, see, signIn } from './browser.js';

const fileAt = async (path: string) => ({
  name: basename(path),
  xml: await readFile(path, 'utf8'),
});

const upload = (page: Page, ...files: { name: string; xml: string }[]) =>
  page
    .getByLabel('Models, forms and schemas')
    .setInputFiles(
      files.map(({ name, xml }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(xml) })),
    );

test('an award is explained in full to the ministry, plainly to its student, and not to the school', async () => {
  const system = await startSystem();
  const { id, number } = await system.submit();
  await system.finished(id);
  const student = await signIn(system.student);
  await follow(student, 'Welding, autumn');
  await act(student, 'Change answers', { 'Income last year': '31000' });
  await see(card(student, 'What changed and why'), /Income last year went from .* to \$31,000.00/);
  await student.getByText('What it was worked out from').click();
  await see(card(student, 'What changed and why'), 'Income last year$31,000.00');
  await see(card(student, 'History'), 'Answers changed');
  await inspect(student, 'student-explanation');

  const staff = await signIn(system.ministry);
  await staff.goto(`${system.node.url}/#/ministry/applications/${id}`);
  await see(card(staff, 'What changed since assessment 1'), '$12,000.00 → $31,000.00');
  await staff.locator('.djs-shape.taken[data-element-id="check-answers"]').waitFor();
  await staff.locator('.djs-connection.taken').first().waitFor({ state: 'attached' });
  await see(staff, '3 ✓ Matched');
  await inspect(staff, 'ministry-explanation');
  await staff.getByText('Each step, with its values').click();
  await see(staff, 'Wrote');
  await staff.getByText('Inputs', { exact: true }).last().click();
  await inspect(staff, 'ministry-explanation-steps');
  await staff.getByLabel('Assessment', { exact: true }).selectOption({ index: 0 });
  await see(staff, '1 ✓ Matched');
  const saving = staff.waitForEvent('download');
  await act(staff, 'Save as a case');
  expect(JSON.parse(await readFile(await (await saving).path(), 'utf8'))).toMatchObject({
    expect: [{ value: { totalCents: 770_000 } }],
  });

  await act(staff, 'Cancel application', {
    'Reason for the student': 'Not a resident',
    Note: 'Tip-off',
  });
  await see(card(student, 'History'), 'Not a resident');
  expect(await student.locator('main').textContent()).not.toContain('Tip-off');
  const school = await signIn(system.school);
  await follow(school, number);
  await see(card(school, 'History'), 'Application cancelled');
  expect(await school.locator('main').textContent()).not.toMatch(
    /worked out|Income|resident|Tip-off/,
  );

  await follow(staff, 'Records');
  const record = card(staff, 'What the ministry did');
  await fill(staff.locator('form'), { Application: number, What: 'Set facts' });
  await press(staff, 'Filter');
  await see(record, 'No action matches.');
  await fill(staff.locator('form'), {
    What: 'cancel application',
    From: '2020-01-01',
    To: '2099-01-01',
  });
  await press(staff, 'Filter');
  await record.getByRole('link', { name: number }).waitFor();
});

test('the ministry sees new files drawn, previews them, deploys, reassesses and restores', async () => {
  const system = await startSystem();
  const { awarded } = await underGrant(system, grantOf(fromAnswers), rates(60));
  const loser = await awarded({ income: 20_000 });
  await awarded({ income: 30_000 }, await system.newStudent());
  await awarded({ income: 10_000 }, await system.newStudent());
  const page = await signIn(system.ministry);
  await follow(page, 'Policies');
  await follow(page, 'wrapper');
  await follow(page, 'Upload new files');

  const { name, xml } = rates(70, 20, '"Québec"');
  const declared = `<?xml version="1.0" encoding="ISO-8859-1"?>${xml.replace(/^<\?xml.*?>/, '')}`;
  await page
    .getByLabel('Models, forms and schemas')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(declared, 'latin1') });
  await see(card(page, name), 'Québec');

  const questions = { properties: { income: { title: 'Family income', type: 'integer' } } };
  const diagram = await fileAt('workflows/example-assessment.bpmn');
  await upload(page, rates(70, 20, 15_000), diagram, {
    name: 'answers.schema.json',
    xml: '{ "type": ',
  });
  await see(card(page, 'rates.dmn'), '< 15000');
  await see(card(page, 'answers.schema.json'), 'not valid JSON');
  await upload(page, {
    name: 'answers.schema.json',
    xml: JSON.stringify({ type: 'object', ...questions }),
  });
  await page.getByLabel('Family income').waitFor();
  await page.locator('[data-element-id="check-answers"]').waitFor();
  await inspect(page, 'policy-upload');
  await press(card(page, diagram.name), 'Remove');

  await press(page, "Preview on this year's awards");
  await see(page, '3 of 3 awards would change');
  await see(card(page, 'Totals'), '−$640.00');
  await see(card(page, 'Gains and losses'), '−$1,280.00');
  await see(card(page, 'What changes in the rules'), '60 became 70 in row 1 of the table "Rates"');
  await page.getByLabel('Group by').selectOption('An answer');
  await fill(page, { "The answer's name": 'income' });
  await press(page, 'Group');
  await page.getByRole('row', { name: '20,000 1 −$1,280.00' }).waitFor();
  await inspect(page, 'policy-preview');
  const downloading = page.waitForEvent('download');
  await press(card(page, 'Every award'), 'Download CSV');
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain(loser.number);
  await follow(page, loser.number);
  await see(card(page, 'What would change'), '$1,920.00 → $640.00');
  await see(card(page, 'What would change'), 'version 1 → new file');
  await see(card(page, 'As it was assessed').locator('.matched'), '< 25000');
  await see(card(page, 'Under the new files').locator('.matched'), '>= 15000');
  await inspect(page, 'policy-both');

  await page.goBack();
  await act(page, 'Deploy', { Note: 'Spring budget' });
  await act(page, 'Reassess those affected', { Note: 'Spring budget' });
  await see(page, 'Finished: 3 applied');
  expect((await system.finished(loser.id)).award).toEqual({ totalCents: 64_000 });
  await follow(page, 'Policies');
  await follow(page, 'wrapper');
  await see(card(page, 'Releases'), 'Spring budget');
  await page.getByText('Models and forms').first().click();
  await see(page, "Students' questions");
  await act(page, 'Restore release 1', { Note: 'Too harsh' });
  await see(page, 'Release 3 In force');
  await inspect(page, 'policy-releases');

  // With no draft in the tab, the preview's own files are deployed.
  await page.reload();
  await follow(page, 'Upload new files');
  await upload(page, rates(50));
  await press(page, "Preview on this year's awards");
  await see(page, 'would change');
  await page.reload();
  await act(page, 'Deploy', { Note: 'A middle way' });
  await see(page, 'Now in force: release 4 of wrapper.');
});

test('a restore or a deployment asks before it changes another year, and those affected are reassessed with no upload', async () => {
  const system = await startSystem();
  const { awarded, deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));
  await deploy([rates(6)]);
  await deploy([rates(6)], { policy: { programYear: 'later', processId: 'grant' } });
  const { id } = await awarded({ income: 1 });
  const page = await signIn(system.ministry);
  const dialog = page.getByRole('dialog');
  async function actOnBothYears(name: string) {
    await press(page, name);
    await fill(dialog, { Note: 'A slip' });
    await press(dialog, name);
    await see(dialog, 'These files are also used in later, so nothing was changed.');
    await inspect(page, 'policy-other-years');
    await dialog.getByLabel('Also change later').check();
    await press(dialog, name);
    await dialog.waitFor({ state: 'hidden' });
  }
  await page.goto(`${system.node.url}/#/ministry/policies/wrapper`);

  await actOnBothYears('Restore release 1');
  await see(card(page, 'Releases'), '6 became 60 in row 1');
  await press(page, 'Preview who is affected');
  await see(page, '1 of 1 award');
  await act(page, 'Reassess those affected', { Note: 'A slip' });
  await see(page, 'Finished: 1 applied');
  expect((await system.finished(id)).award).toEqual({ totalCents: 192_000 });

  await page.goto(`${system.node.url}/#/ministry/policies/wrapper/change`);
  await upload(page, rates(50));
  await actOnBothYears('Deploy');
  await see(page, 'Now in force: release 3 of later, release 4 of wrapper.');
});

test('the ministry gives a new year the example folder, and cancels a preview', async () => {
  // With no worker, a preview stays unfinished.
  const system = await startSystem({ ROLES: 'api' });
  const names = (await readdir('examples/policy')).filter((name) =>
    /\.(bpmn|dmn|form|json)$/.test(name),
  );
  const page = await signIn(system.ministry);
  await follow(page, 'Policies');
  await act(page, 'Add a year', { 'Program year': '2027/28' });
  await upload(
    page,
    ...(await Promise.all(names.map((name) => fileAt(`examples/policy/${name}`)))),
  );
  await page.getByLabel('Where you will live').waitFor();
  await page.getByLabel('Rent to allow for the term').waitFor();
  await inspect(page, 'policy-new-year');
  await act(page, 'Deploy', { Note: 'The first rules' });
  await see(page, 'Release 1 In force');
  expect(
    (await system.ministry.request('{ policies { programYear processId answersSchema } }'))
      .policies,
  ).toContainEqual({
    programYear: '2027/28',
    processId: 'policy-2027',
    answersSchema: expect.objectContaining({ title: 'Study grant' }),
  });

  await follow(page, 'Upload new files');
  await upload(page, await fileAt('examples/policy/study-grant.dmn'));
  await press(page, "Preview on this year's awards");
  await page.getByRole('progressbar').waitFor();
  await press(page, 'Cancel preview');
  await see(page, 'Cancelled after 0 awards');
});
