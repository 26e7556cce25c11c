import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { Receipts } from '../../src/entities/migrations/018-receipts.js';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { scriptTask, straight } from '../support/models.js';
import { csv, SIN, startWithSteps } from '../support/steps.js';

const UPLOAD = `mutation ($content: String!, $dryRun: Boolean!) {
  uploadWithdrawals(content: $content, dryRun: $dryRun, fileName: "autumn.csv") {
    skippedCount withdrawals { line number endDate } errors { line } warnings { line message } batch { fileName } } }`;

test("a batch's progress follows its assessments to their end, and its CSV gives each failure's cause", async () => {
  const system = await startWithSteps();
  const { ministry } = system;
  const award = (rule: string) => straight('grant', scriptTask('award', rule, 'result'));
  const offeringId = await system.offeringUnder(award('={totalCents: 1}'));
  const numbers: string[] = [];
  for (const isOdd of [false, true]) {
    const { id } = await system.submit({ offeringId, data: { isOdd } }, await system.newStudent());
    numbers.push((await system.finished(id)).number);
  }
  await system.offeringUnder(award('={totalCents: assert(2, not(data.isOdd), "Odd")}'));
  await ministry.request('mutation { pauseAssessments(note: "Wait") { paused } }');

  const pasted = [Number(numbers[0]).toLocaleString('en-CA'), `"${numbers[1]}"`, 'none'];
  const { id } = await system.reassessMany(pasted);
  await system.batchFinished(id);
  const read = async () =>
    (
      await ministry.request(
        `{ batch(id: ${id}) { assessmentCounts { unfinished failed completed } csv { text } } }`,
      )
    ).batch;

  expect((await read()).assessmentCounts).toEqual({ unfinished: 2, failed: 0, completed: 0 });
  await ministry.request('mutation { resumeAssessments(note: "Go") { paused } }');
  await eventually(async () => (await read()).assessmentCounts.unfinished === 0);
  const batch = await read();
  expect(batch.assessmentCounts).toEqual({ unfinished: 0, failed: 1, completed: 1 });
  expect(parse(batch.csv.text, { columns: true })).toMatchObject([
    { Application: numbers[0], Assessment: 'completed', Problem: '' },
    { Application: numbers[1], Assessment: 'failed', Problem: expect.stringContaining('Odd') },
    { Line: '3', Outcome: 'SKIPPED', Assessment: '' },
  ]);
  expect(
    await ministry.request(
      `{ problemCauses { step count } problems(filter: { problemContains: "Even" }) { nodes { step } } }`,
    ),
  ).toEqual({ problemCauses: [{ step: 'award', count: 1 }], problems: { nodes: [] } });
});

test('the study period settles a date, and the receipt says who is withdrawn when', async () => {
  const { enrol, school } = await startWithSteps();
  const { number } = await enrol({ sin: SIN });
  const year = day('10-30').slice(0, 4);
  const upload = async (content: string, dryRun = true) =>
    (await school.request(UPLOAD, { content, dryRun })).uploadWithdrawals;
  const dated = (date: string) => csv([SIN, number, date]);

  expect((await upload(dated(`30/10/${year.slice(2)}`))).withdrawals).toEqual([
    { line: 2, number, endDate: day('10-30') },
  ]);
  expect(await upload(dated(`10/11/${year}`))).toMatchObject({
    withdrawals: [],
    errors: [{ line: 2 }],
  });
  expect(
    await upload(`1WXYZWITHDRAWALS    ${year}1102\n2${SIN}${number}${year}1030\n3000001`),
  ).toMatchObject({
    skippedCount: 0,
    warnings: [{ line: 1, message: expect.stringContaining('not one of yours') }],
  });
  expect(await upload(dated(`11/3/${year}`), false)).toMatchObject({
    withdrawals: [{ endDate: day('11-03') }],
    batch: { fileName: 'autumn.csv' },
  });
});

test("a decided offering change keeps the terms before it and its outcome, and the migration finds stored ones' terms", async () => {
  const system = await startWithSteps();
  const offeringId = await system.createOffering();
  await system.enrol({ offeringId });
  for (const tuitionCents of [1, 2]) {
    const { id } = await system.requestChange(offeringId, { tuitionCents });
    await system.batchFinished((await system.approveChange(id)).batch!.id);
  }
  await system.requestChange(offeringId, { tuitionCents: 3 });
  const read = async () =>
    (
      await system.school.request(
        '{ offeringChanges { nodes { termsBefore { tuitionCents studyEndDate } outcome { reassess } } } }',
      )
    ).offeringChanges.nodes;
  const expected = [2, 1, 320_000].map((tuitionCents, index) => ({
    termsBefore: { tuitionCents, studyEndDate: day('12-18') },
    outcome: index === 0 ? null : { reassess: 1 },
  }));
  expect(await read()).toEqual(expected);

  const migration = new Receipts(undefined as never, undefined as never);
  migration.up();
  await system.sql(
    `alter table aq.batches drop file_name; alter table aq.offering_changes drop terms_before;
     ${migration.getQueries().join()}`,
  );

  expect(await read()).toEqual(expected);
});

test('every kind of batch counts the assessments that it created, and no others', async () => {
  const system = await startWithSteps();
  const offeringId = await system.createOffering();
  const { number } = await system.enrol({ offeringId, sin: SIN });
  await system.finished((await system.submit({ offeringId }, await system.newStudent())).id);
  const change = await system.requestChange(offeringId, { tuitionCents: 1 });
  const content = csv([SIN, number, day('10-30')], [SIN, '1999999999', day('10-30')]);

  await system.batchFinished((await system.approveChange(change.id)).batch!.id);
  await system.reassessMany([number, 'none']);
  await system.school.request(UPLOAD, { content, dryRun: false });

  const read = async () =>
    (
      await system.ministry.request(
        '{ batches { nodes { finishedOn itemCount assessmentCounts { unfinished failed cancelled completed } } } }',
      )
    ).batches.nodes;
  await eventually(async () =>
    (await read()).every((batch) => batch.finishedOn && batch.assessmentCounts.unfinished === 0),
  );
  const assessmentCounts = { unfinished: 0, failed: 0, cancelled: 0, completed: 1 };
  expect(await read()).toMatchObject(Array(3).fill({ itemCount: 2, assessmentCounts }));
});
