import { expect, test } from '@jest/globals';
import { AcceptDocument, BatchProgressDocument } from '../support/operations.generated.js';
import { startEmbedded } from '../support/stages.js';
import { RECORDS, refusal, startWithSteps } from '../support/steps.js';
import { TEST_SETTINGS } from '../support/system.js';
import { byOldNumber, caseloadSuite, oldRow } from './caseload-suite.js';
import { at, sinOf, withImports } from './importing.js';

caseloadSuite(startEmbedded);

test('an export is refused whole for anything that could double or lose an award', async () => {
  const { send, autumn, winter, submit, student, ministry, dump, finished } = await withImports(
    await startWithSteps(),
  );
  await finished((await submit({ offeringId: autumn, sin: sinOf(50) }, student)).id);
  const own = (await ministry.request('{ viewer { subject } }')).viewer.subject;
  const before = await dump(/application|assessment|batch|students|sign_ins/);
  const cases: [object, string][] = [
    [oldRow(1, autumn, { Award: '{"grantCents": 1}' }), 'this old number another application'],
    [oldRow(1, autumn, { 'Old number': 'B' }), 'another live application for this offering'],
    [oldRow(1, winter, { SIN: sinOf(9) }), 'this student another SIN'],
    [oldRow(2, winter, { SIN: sinOf(1) }), 'this SIN another student'],
    [oldRow(3, winter, { SIN: sinOf(50) }), 'Another student has this SIN'],
    [oldRow(4, winter, { Student: 'student-1' }), 'has another SIN here'],
    [
      oldRow(5, autumn, { Student: 'student-1', SIN: '' }),
      'another live application for this offering, 1',
    ],
    [oldRow(6, autumn, { Student: own }), 'A colleague must'],
    [oldRow(7, '999'), 'no such offering'],
    [oldRow(8, autumn, { Status: 'Paid' }), 'The status must be'],
    [oldRow(10, autumn, { Status: 'Submitted' }), 'with an award must have the status'],
    [oldRow(11, autumn, { Award: '' }), 'award is missing'],
    [oldRow(12, autumn, { Award: '{"grantCents": 0.5}' }), 'whole number of cents'],
    [oldRow(13, autumn, { Answers: '{"incomeCents": "x"}' }), 'Answers.incomeCents'],
    [oldRow(14, autumn, { Answers: '{incomeCents: 1}' }), 'valid JSON'],
    [oldRow(15, autumn, { Student: '1.08E+20' }), 'scientific notation'],
    [oldRow(16, autumn, { 'Old number': sinOf(16) }), 'may be the SIN'],
    [oldRow(17, autumn, { Facts: '{"verifiedIncome": 1}' }), 'Facts.verifiedIncome'],
  ];

  const { errors } = await send('APPLICATIONS', [oldRow(1, autumn), ...cases.map(([row]) => row)]);

  expect(errors).toEqual(cases.map(([, words], index) => at(index + 3, words)));
  expect(await dump(/application|assessment|batch|students|sign_ins/)).toEqual(before);
});

test('an imported award keeps its student from accepting another for the same days', async () => {
  const system = await withImports(await startWithSteps({}, { checksAcceptance: true }));
  await system.apply('APPLICATIONS', [oldRow(1, system.autumn)]);
  const student = await system.as('student', { subject: 'old-1' });

  const { id } = await system.finished((await system.submit({}, student)).id);

  await expect(student.request(AcceptDocument, { id })).rejects.toMatchObject(
    refusal('CONFLICT', 'some of the same days'),
  );
});

test('rows that wait are encrypted, survive a change of key, and are imported once however often they were sent', async () => {
  const system = await withImports(await startWithSteps({ ROLES: 'api' }));
  const rows = [oldRow(1, system.autumn), oldRow(2, system.autumn)];
  const batches = [];
  for (let count = 0; count < 3; count++)
    batches.push((await system.send('APPLICATIONS', rows)).batch.id);
  await system.ministry.request(
    `mutation { cancelBatch(id: ${batches.pop()}, note: "Why") { id } }`,
  );
  const waiting = await system.dump(RECORDS);
  expect(waiting.batch_inputs).toHaveLength(4);
  for (const secret of [sinOf(1), 'Old Timer', '1200000'])
    expect(JSON.stringify(waiting)).not.toMatch(
      new RegExp(`${secret}|${Buffer.from(secret).toString('hex')}`),
    );

  await system.node.stop();
  const node = await system.addNode({
    DATA_KEY: 'another key, which is long enough to be one',
    OLD_DATA_KEY: TEST_SETTINGS.DATA_KEY,
  });

  const ministry = await system.as('ministry', {}, node);
  const applied = [];
  for (const id of batches) {
    const progress = ministry.subscribe(BatchProgressDocument, { id });
    await progress.until(({ batchProgress }) => batchProgress.finishedOn !== null);
    applied.push(
      (await ministry.request(`{ batch(id: ${id}) { appliedCount } }`)).batch.appliedCount,
    );
  }
  expect(applied).toEqual([2, 0]);
  expect(await byOldNumber(ministry, rows[1])).toMatchObject({ status: 'COMPLETED' });
  expect((await system.dump()).batch_inputs).toEqual([]);
});
