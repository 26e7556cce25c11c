import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { day } from '../support/days.js';
import { scriptTask, straight } from '../support/models.js';
import { DeployDocument, PauseDocument } from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';
import { act, card, fill, follow, inspect, press, see, signIn } from './browser.js';
import { download } from './download.js';

const SIN = '046454286';

test('a batch is followed to its failures, which are found by cause and retried', async () => {
  const system = await startSystem();
  const grant = (rule: string) => straight('grant', scriptTask('award', rule, 'result'));
  const deploy = (rule: string) =>
    system.ministry.request(DeployDocument, { resources: [grant(rule)] });
  const offeringId = await system.offeringUnder(grant('={totalCents: 1}'));
  const numbers: string[] = [];
  for (const fault of ['', 'No rate', 'No rate', 'No region']) {
    const { id } = await system.submit({ offeringId, data: { fault } }, await system.newStudent());
    numbers.push((await system.finished(id)).number);
  }
  await deploy('={totalCents: assert(2, data.fault = "", data.fault)}');
  await system.ministry.request(PauseDocument);

  const page = await signIn(system.ministry);
  await follow(page, 'Batches');
  const grouped = Number(numbers[0]).toLocaleString('en-CA');
  const pasted = [
    grouped,
    '100000005',
    numbers[1].replace(/(\d{3})(\d{3})$/, ' $1 $2'),
    `"${numbers[2]}"`,
    numbers[3],
    '',
  ];
  await follow(page, 'Reassess many');
  await fill(page, { 'application numbers': pasted.join('\n') });
  await press(page, 'Check list');
  await see(page, '4 rows to apply, 1 to skip.');
  await fill(page, { Note: 'Rates' });
  await inspect(page, 'ministry-reassess-many');
  await press(page, 'Apply 4 reassessments');
  await see(page, 'Still to be assessed: 4 applied, 1 skipped');
  await page.getByRole('row', { name: new RegExp(`5.*${numbers[3]}`) }).waitFor();
  await act(page, 'Resume');
  await see(page, '3 failures: 4 applied');
  await see(page.getByRole('row', { name: numbers[3] }), 'No region');
  await inspect(page, 'ministry-batch-failures');
  expect(await download(page, 'Download CSV')).toMatch(
    new RegExp(`5,${numbers[3]},.*failed,.*No region`),
  );
  await page.getByLabel('Outcome').selectOption('Failed');
  await expect(card(page, 'Lines').getByRole('listitem').nth(2).innerText()).resolves.toContain(
    'No r',
  );

  await follow(page, 'Overview');
  await press(page, 'Show 2');
  await page.getByRole('link', { name: numbers[3] }).waitFor({ state: 'hidden' });
  await page.getByRole('link', { name: numbers[1] }).waitFor();
  await inspect(page, 'ministry-causes');
  await deploy('={totalCents: 3}');
  await press(page, 'Retry all');
  await page.getByLabel('with the latest policy').check();
  await fill(page.getByRole('dialog'), { Note: 'Mended' });
  await press(page.getByRole('dialog'), 'Retry all');
  await see(page, 'Retrying 2 assessments.');
  await see(page, 'Problems (1)');
  await see(page, 'No problem matches.');
  await fill(page, { 'Error contains': 'region' });
  await page.getByRole('link', { name: numbers[3] }).waitFor();

  await follow(page, 'Records');
  await see(page.getByRole('row', { name: 'Retry all' }), 'With a problem: Yes');
  expect(await card(page, 'What the ministry did').textContent()).not.toContain('{');
});

test('"Retry all" says so when it reaches nothing', async () => {
  const system = await startSystem();
  for (let held = 0; held < 3; held++) await system.submit({ sin: SIN }, await system.newStudent());
  const page = await signIn(system.ministry);
  await see(page, 'Problems (2)');
  await press(page, 'Retry all');
  await fill(page.getByRole('dialog'), { Note: 'Try' });
  await press(page.getByRole('dialog'), 'Retry all');
  await see(page.getByRole('dialog'), 'Nothing was retried. A held application must be released');
});

function workbookOf(rows: string[][]) {
  const cell = (text: string, at: string) =>
    `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = rows.map(
    (row, index) =>
      `<row r="${index + 1}">${row.map((text, column) => cell(text, 'ABC'[column] + (index + 1))).join('')}</row>`,
  );
  const relationships = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relationships}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relationships}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

test("a school's workbook is checked line by line, and its receipt keeps its name", async () => {
  const system = await startSystem();
  const { number } = await system.enrol(
    { sin: SIN },
    await system.as('student', { name: '=Zoë Roy' }),
  );
  const page = await signIn(system.school);
  await follow(page, 'Imports');
  async function check(buffer: Buffer) {
    const file = { name: 'autumn.xlsx', mimeType: 'application/octet-stream', buffer };
    await page.getByLabel('File', { exact: true }).setInputFiles(file);
  }

  await check(workbookOf([]).subarray(0, 100));
  await see(page, 'The workbook is damaged or cut short.');
  await check(
    workbookOf([
      ['NAS', 'Demande', 'Date de retrait'],
      [SIN, number, day('10-30')],
    ]),
  );
  await see(page, `=Zoë Roy · Application ${number} · Last day Oct 30`);
  expect(await download(page, 'Download CSV')).toContain(`A,2,Accepted,"'=Zoë Roy`);
  await press(page, 'Apply 1 withdrawal');
  await see(page, 'from autumn.xlsx');
  await see(page.getByRole('row', { name: 'A, row 2' }), '=Zoë Roy');
  await follow(page, 'Imports');
  await see(card(page, 'Applied'), 'autumn.xlsx');
});
