import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { scriptTask, straight } from '../support/models.js';
import {
  BatchDocument,
  BatchesDocument,
  BatchProgressDocument,
  ReportStandingDocument,
  ReverseStandingDocument,
  SubmitDocument,
  UploadDocument,
} from '../support/operations.generated.js';
import { temporaryDirectory } from '../support/postgres.js';
import { runCommand, spawnCommand, spawnNode } from '../support/process.js';
import { csv, OTHER_SIN, RECORDS, SIN, startWithSteps } from '../support/steps.js';
import { clientOf, startNode } from '../support/system.js';

const DAY = day('10-05');
const compact = (date: string) => date.replaceAll('-', '');
const ODD_CODE = `E?'"\\,{ ??`;
const NO_MATCH = 'No application at your locations has this number and SIN.';
const at = (line: number, words: string) => ({ line, message: expect.stringContaining(words) });

test('a fixed-width file withdraws its students, and leaves a receipt by line', async () => {
  const { enrol, upload, batchFinished, finished, record, told } = await startWithSteps();
  const { id, number } = await enrol({ sin: '046 454 286' });
  const detail = `2${SIN}${number}${compact(DAY)}`;

  const receipt = await upload(
    ['1ABCDWITHDRAWALS    20261102', detail, '', detail, '3000002'].join('\r\n'),
  );

  expect(receipt).toMatchObject({ appliedCount: 1, skippedCount: 1, errorCount: 0 });
  const { items } = await batchFinished(receipt.batch!.id);
  const application = await finished(id);
  expect(items.nodes).toMatchObject([
    {
      line: 2,
      number,
      detail: DAY,
      outcome: 'APPLIED',
      assessment: { id: application.currentAssessment.id },
    },
    { line: 4, number, outcome: 'SKIPPED', reason: 'It repeats line 2.' },
  ]);
  expect(application.award).toMatchObject({ weeks: 4 });
  expect((await record(id)).standings).toMatchObject([{ kind: 'WITHDREW', endDate: DAY }]);
  expect((await told(id)).slice(1)).toEqual([expect.stringContaining('you withdrew')]);
});

test('errors are reported all at once and block the whole file; a dry run writes nothing', async () => {
  const { enrol, submit, finished, upload, dump } = await startWithSteps();
  const [good, early] = [await enrol({ sin: SIN }), await enrol({ sin: SIN })];
  const unconfirmed = await finished((await submit({ sin: SIN })).id);
  const before = await dump(RECORDS);
  const file = [
    '1ABCDWITHDRAWALS    20261102',
    `2${SIN}${good.number}${compact(DAY)}`,
    `2${SIN}${good.number}`,
    `2046454287${good.number}${compact(DAY)}`,
    `2${SIN}${good.number}${compact(day('02-30'))}`,
    `2${SIN}${early.number}${compact(day('09-07'))}`,
    `2${SIN}${unconfirmed.number}${compact(DAY)}`,
    `2${SIN}${good.number}${compact(day('10-06'))}`,
    `2${OTHER_SIN}${good.number}${compact(DAY)}`,
    '3000099',
  ].join('\n');

  for (const options of [{}, { dryRun: true }, { idempotencyKey: 'unspent' }]) {
    expect(await upload(file, options)).toEqual({
      appliedCount: 0,
      skippedCount: 1,
      errorCount: 7,
      errors: [
        at(3, '28'),
        at(4, 'check digit'),
        at(5, 'date'),
        at(6, 'outside the study period'),
        at(7, 'Completed application'),
        at(8, 'Line 2 gives this application another date'),
        at(10, 'footer'),
      ],
      warnings: [{ line: 9, message: NO_MATCH }],
      batch: null,
    });
  }
  const dryRun = await upload(csv([SIN, good.number, DAY]), {
    dryRun: true,
    idempotencyKey: 'dry',
  });
  expect(dryRun).toMatchObject({ appliedCount: 1, errorCount: 0, batch: null });
  expect(await dump(RECORDS)).toEqual(before);
});

test('a warning skips its line, and one that matches nothing gives nothing away', async () => {
  const system = await startWithSteps();
  const { enrol, submit, report, upload } = system;
  const [good, withdrawn, transferred] = await Promise.all(
    [1, 2, 3].map(() => enrol({ sin: SIN })),
  );
  await report(withdrawn.id, 'WITHDREW', day('09-30'));
  await report(transferred.id, 'TRANSFERRED', day('09-30'));
  const offeringId = await system.createOffering({ locationCode: 'WXYZ' });
  const [elsewhere, unconfirmed] = [
    await submit({ offeringId, sin: SIN }),
    await submit({ sin: SIN }),
  ];

  const receipt = await upload(
    csv(
      [SIN, good.number, DAY],
      [SIN, good.number, DAY],
      [SIN, withdrawn.number, DAY],
      [SIN, transferred.number, DAY],
      // Each of these would be an error too, if it matched.
      [SIN, '1999999999', '2020-01-01'],
      [SIN, elsewhere.number, '2020-01-01'],
      [SIN, elsewhere.number, '2020-01-02'],
      [OTHER_SIN, unconfirmed.number, '2020-01-01'],
    ),
  );

  expect(receipt).toMatchObject({ appliedCount: 1, skippedCount: 7, errors: [] });
  expect(receipt.warnings).toEqual([
    at(3, 'repeats line 2'),
    at(4, `is withdrawn with another date, ${day('09-30')}`),
    at(5, '(transferred) is already reported'),
    ...[6, 7, 8, 9].map((line) => ({ line, message: NO_MATCH })),
  ]);
  expect(await system.batchFinished(receipt.batch!.id)).toMatchObject({ appliedCount: 1 });
});

test('an old file does not undo a reversal, and a corrected date applies', async () => {
  const { enrol, upload, batchFinished, record, reverse } = await startWithSteps();
  const { id, number } = await enrol({ sin: SIN });
  const send = (date: string) => upload(csv([SIN, number, date]));
  await batchFinished((await send(DAY)).batch!.id);
  expect((await send(DAY)).warnings).toEqual([at(2, 'is already withdrawn')]);
  await reverse((await record(id)).standings[0].id);

  expect(await send(DAY)).toMatchObject({ appliedCount: 0, warnings: [at(2, 'reversed')] });
  await batchFinished((await send(day('10-06'))).batch!.id);

  expect((await record(id)).standings).toMatchObject([{ endDate: DAY }, { endDate: day('10-06') }]);
});

test('a line that waits for its turn warns of another date, and gives way to a reversal', async () => {
  const system = await startWithSteps();
  const { enrol, databaseUrl } = system;
  const { id, number } = await enrol({ sin: SIN });
  const api = await startNode({ DATABASE_URL: databaseUrl, ROLES: 'api' });
  await system.node.stop();
  const [school, ministry] = await Promise.all([
    clientOf(api.url, 'institution'),
    clientOf(api.url, 'ministry'),
  ]);
  const send = (date: string) => system.upload(csv([SIN, number, date]), {}, school);
  const { batch } = await send(DAY);

  expect((await send(DAY)).warnings).toEqual([at(2, 'is already withdrawn')]);
  expect((await send(day('10-06'))).warnings).toEqual([
    at(2, `by an earlier file with another date, ${DAY}`),
  ]);
  const { reportScholasticStanding: standing } = await school.request(ReportStandingDocument, {
    id,
    kind: 'WITHDREW',
    endDate: DAY,
  });
  await ministry.request(ReverseStandingDocument, { id: standing.id });
  const progress = ministry.subscribe(BatchProgressDocument, { id: batch!.id });
  await startNode({ DATABASE_URL: databaseUrl });
  await progress.until(({ batchProgress }) => batchProgress.finishedOn !== null);

  expect(
    (await ministry.request(BatchDocument, { id: batch!.id })).batch!.items.nodes,
  ).toMatchObject([{ outcome: 'SKIPPED', reason: expect.stringContaining('reversed') }]);
});

test("an application with no SIN is matched on its number and location, and not with a SIN that is not its student's", async () => {
  const { enrol, submit, upload, createOffering, newStudent } = await startWithSteps();
  const [first, withSin] = [await enrol(), await enrol({ sin: SIN })];
  const second = await enrol({}, await newStudent());
  const elsewhere = await submit({ offeringId: await createOffering({ locationCode: 'WXYZ' }) });
  const fixed = `1ABCDWITHDRAWALS    20261102\n2${' '.repeat(9)}${first.number}${compact(DAY)}\n3000001`;

  const blanks = await upload(
    csv(...[withSin.number, elsewhere.number, '1999999999'].map((number) => ['', number, DAY])),
  );
  const named = await upload(
    csv([SIN, elsewhere.number, DAY], ['', first.number, DAY], [OTHER_SIN, second.number, DAY]),
    { dryRun: true },
  );

  expect(blanks.errors).toEqual([2, 3, 4].map((line) => at(line, 'The SIN is missing')));
  expect(named).toMatchObject({ appliedCount: 2, warnings: [{ line: 2, message: NO_MATCH }] });
  expect(
    await upload(csv([OTHER_SIN, first.number, DAY], [SIN, first.number, DAY]), { dryRun: true }),
  ).toMatchObject({ appliedCount: 1, warnings: [{ line: 2, message: NO_MATCH }] });
  expect(await upload(fixed)).toMatchObject({ appliedCount: 1, errors: [] });
  expect(
    (await upload(`,${second.number},${DAY}\n${csv([SIN, withSin.number, DAY])}`)).errors,
  ).toEqual([at(1, 'not below the header')]);
});

test('a date in the future is an error', async () => {
  const { enrol, upload, createOffering } = await startWithSteps();
  const offeringId = await createOffering({
    studyStartDate: day('09-08', 2),
    studyEndDate: day('12-18', 2),
  });
  const { number } = await enrol({ offeringId, sin: SIN });

  expect((await upload(csv([SIN, number, day('10-05', 2)]))).errors).toEqual([at(2, 'future')]);
});

test('a receipt is read by those who act for the locations of its lines now, whoever sent it', async () => {
  const { enrol, upload, reassessMany, as } = await startWithSteps();
  const { number } = await enrol({ sin: SIN });
  const uploader = await as('institution', { subject: 'uploader', locations: ['ABCD', ODD_CODE] });
  const send = (by) => upload(csv([SIN, number, DAY]), { idempotencyKey: 'k' }, by);
  const { batch } = await send(uploader);
  const moved = await as('institution', { subject: 'uploader', locations: [ODD_CODE] });
  await expect(send(moved)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await upload(
    csv([SIN, number, DAY]),
    {},
    await as('institution', { subject: 'none', locations: [] }),
  );
  const order = await reassessMany([number]);

  for (const [subject, locations, reads] of [
    ['colleague', [ODD_CODE, 'ABCD'], true],
    ['head office', ['ABCD', ODD_CODE, 'IJKL'], true],
    ['one campus', ['ABCD'], true],
    ['uploader', [ODD_CODE], false],
    ['nowhere', [], false],
    ['ministry-1', ['WXYZ'], false],
  ] as const) {
    const reader = await as('institution', { subject, locations: [...locations] });
    const found = async (id: string) => (await reader.request(BatchDocument, { id })).batch;
    expect((await found(batch!.id))?.items.nodes[0].number).toBe(reads ? number : undefined);
    expect(await found(order.id)).toBeNull();
    expect((await reader.request(BatchesDocument)).batches.nodes).toEqual(reads ? [batch] : []);
  }
});

test('a SIN is in no response, log, table, receipt or workflow variable', async () => {
  const system = await startWithSteps({ ROLES: 'api' });
  const node = await spawnNode({ DATABASE_URL: system.databaseUrl, LOG_LEVEL: 'trace' });
  const student = await clientOf(node.url, 'student');
  const school = await clientOf(node.url, 'institution');
  const echo = '={data: data, offering: offering, standing: standing, trigger: trigger}';
  const offeringId = await system.offeringUnder(
    straight('echo', scriptTask('all', echo, 'result')),
  );
  const { id, number } = await system.enrol({ offeringId, sin: SIN }, student);
  const send = (content: string) =>
    school.send(UploadDocument, { content, idempotencyKey: String(content.length) });
  const submit = (more) =>
    student.send(SubmitDocument, { input: { offeringId, sin: SIN, data: {}, ...more } });

  const responses = [
    await send(csv([SIN, SIN, SIN], [number, SIN, DAY], [SIN, `"${SIN}`])),
    await send(csv([SIN, number, DAY], [OTHER_SIN, number, DAY])),
    await submit({ sin: `${SIN}0` }),
    await submit({ data: 'not an object' }),
  ];
  await system.batchFinished(responses[1].data.uploadWithdrawals.batch.id);
  responses.push(await system.finished(id));
  // PostgreSQL quotes the whole row when it refuses one.
  await system.sql('alter table aq.applications add check (answers is null) not valid');
  responses.push(
    await submit({ offeringId: await system.createOffering(), data: { incomeCents: 1 } }),
  );
  const { stdout: log, stderr } = await node.stop();

  const tables = await system.dump();
  const anySin = /46454286|130692544/;
  expect(tables.sins).toHaveLength(1);
  expect(log).toContain('A request failed');
  expect(responses[4].award).toMatchObject({ standing: { kind: 'WITHDREW' } });
  expect(JSON.stringify([responses, tables, log, stderr])).not.toMatch(anySin);
});

test('the withdrawals command reports by line, applies the file and sets its exit status', async () => {
  const { enrol, record, node, school } = await startWithSteps();
  const { id, number } = await enrol({ sin: SIN });
  const file = join(temporaryDirectory(), 'withdrawals.csv');
  async function run(rows: string[][], ...more: string[]) {
    writeFileSync(file, csv(...rows));
    const line = ['withdrawals', file, '--url', node.url, '--token', school.token, ...more];
    const { code, stdout, stderr } = await runCommand(line);
    return [code, ...(stdout + stderr).trimEnd().split('\n')];
  }
  const row = [SIN, number, DAY];
  const repeat = 'line 3: skipped: It repeats line 2.';

  expect(await run([row, [SIN, number, '03/04/2026']])).toEqual([
    1,
    expect.stringMatching(/^line 3: error: .*(day|month)/),
    'Nothing was applied. Errors to correct: 1.',
  ]);
  expect(await run([row, row], '--dry-run')).toEqual([
    0,
    `line 2: to withdraw: ${number} on ${DAY}`,
    repeat,
    'Dry run: 1 to apply, 1 to skip.',
  ]);
  expect((await record(id)).standings).toEqual([]);
  expect(await run([row, row])).toEqual([0, repeat, 'Batch 1: 1 applied, 1 skipped.']);
  expect((await record(id)).standings).toMatchObject([{ kind: 'WITHDREW' }]);
});

test('the withdrawals command says that the file was accepted if the service stops meanwhile', async () => {
  const { node, school } = await startWithSteps({ ROLES: 'api' });
  const file = join(temporaryDirectory(), 'withdrawals.csv');
  writeFileSync(file, csv([SIN, '1000000001', DAY]));
  const command = spawnCommand(['withdrawals', file, '--url', node.url, '--token', school.token]);
  await command.printed(/line 2: skipped/);

  await node.stop();

  const { code, stderr } = await command.ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('accepted as batch 1')]);
});
