import { parse } from 'csv-parse/sync';
import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { refusal, startWithSteps } from '../support/steps.js';
import { policyWith, RESULT_SCHEMA, withAccounts, YEAR } from './accounts.js';

/** Three live awards, one of each status, and one that was cancelled. Another year has one too. */
async function startWithAwards() {
  const system = await withAccounts(await startWithSteps());
  const offered = await system.award('ASSESSMENT', { need: 100, home: 'rural' });
  await system.award('ENROLMENT', { need: 20, home: "it's? 100%" });
  await system.award('COMPLETED', { need: 3, home: 'rural' });
  await system.mutate(
    system.ministry,
    `cancelApplication(id: ${await system.award('ENROLMENT', { need: 999 })})`,
  );
  await system.finished((await system.submit()).id);
  return { ...system, offered };
}

const sums = (grantCents: number, count: number) => ({
  count,
  amounts: { grantCents, 'parts.loan': 1007 * count, incomeCents: 77 * count },
});

test('totals are by any group, in cents whatever the unit, and agree with a replay of the record', async () => {
  const system = await startWithAwards();
  const { offeringId } = system;

  expect(await system.totals()).toEqual([{ key: {}, ...sums(123, 3) }]);
  expect(await system.totals(['status'])).toEqual([
    { key: { status: 'ASSESSMENT' }, ...sums(100, 1) },
    { key: { status: 'COMPLETED' }, ...sums(3, 1) },
    { key: { status: 'ENROLMENT' }, ...sums(20, 1) },
  ]);
  const place = { locationCode: 'ABCD', offeringId, "offering.data.it's?": null };
  expect(await system.totals(['data.home', ...Object.keys(place)])).toEqual([
    { key: { 'data.home': "it's? 100%", ...place }, ...sums(20, 1) },
    { key: { 'data.home': 'rural', ...place }, ...sums(103, 2) },
  ]);
  const replay = new Map(
    (await system.changes(`programYear: "${YEAR}"`)).map((change) => [
      change.applicationId,
      change.afterCents,
    ]),
  );
  expect([...replay.values()]).toEqual([100, 20, 3, null]);

  await system.sql(
    `update aq.award_changes set at = '2020-01-02T23:59Z' where kind = 'CHANGED' and after_id is not null`,
  );
  const { awardTotalsByDay } = await system.ministry.request(
    `{ awardTotalsByDay(programYear: "${YEAR}") { day committed accepted confirmed } }`,
  );
  expect(awardTotalsByDay).toEqual([
    { day: '2020-01-02', committed: 1122, accepted: 0, confirmed: 0 },
    { day: expect.any(String), committed: 123, accepted: 23, confirmed: 3 },
  ]);
  expect(await system.changes('before: "2020-01-03T00:00:00Z"')).toHaveLength(5);
  expect(await system.changes(`since: "2020-01-03T00:00:00Z", programYear: "example"`)).toEqual([]);
});

test("an erased student's award still counts, less what is personal", async () => {
  const system = await startWithAwards();
  await system.setYear('isOpen: false');

  await system.mutate(system.ministry, 'eraseStudent(student: "classmate-3", note: "Case 7")', '');

  expect(await system.totals()).toEqual([
    { key: {}, count: 3, amounts: { ...sums(123, 3).amounts, incomeCents: 154 } },
  ]);
});

test('a result is read in the unit of the release that made it', async () => {
  const system = await startWithAwards();
  const loan = { type: 'number', 'x-unit': 'cents' };
  const resultSchema = {
    ...RESULT_SCHEMA,
    properties: { ...RESULT_SCHEMA.properties, parts: { type: 'object', properties: { loan } } },
  };
  await system.ministry.request(
    `mutation ($resources: [ResourceInput!]!, $policy: PolicyInput) { deployWorkflows(resources: $resources, policy: $policy) { processIds } }`,
    { resources: [policyWith(1007)], policy: { programYear: YEAR, processId: YEAR, resultSchema } },
  );
  await system.award('ASSESSMENT', { need: 0 });

  expect(await system.totals()).toEqual([{ key: {}, ...sums(123, 4) }]);
});

test('a preview says who gains and who loses, by the same groups', async () => {
  const { ministry } = await startWithAwards();
  const { previewPolicy } = await ministry.request(
    `mutation ($files: [ResourceInput!]!) { previewPolicy(programYear: "${YEAR}", resources: $files) { id } }`,
    { files: [policyWith(9.99)] },
  );
  const read = async (selection: string) =>
    (await ministry.request(`{ policyPreview(id: ${previewPolicy.id}) { ${selection} } }`))
      .policyPreview;
  await eventually(async () => (await read('finishedOn')).finishedOn);

  const { mainAmount, differencesBy } = await read(
    'mainAmount differencesBy(groupBy: ["data.home"]) { key count amounts }',
  );

  expect(mainAmount).toBe('grantCents');
  expect(differencesBy.at(-1)).toEqual({
    key: { 'data.home': 'rural' },
    count: 2,
    amounts: { grantCents: 0, 'parts.loan': -16, incomeCents: 0 },
  });
});

test('finance reads the record and the totals, and only the overseers group by an answer, which is audited', async () => {
  const system = await startWithAwards();
  const finance = await system.as('finance');

  expect(await system.totals(['status'], finance)).toHaveLength(3);
  expect(await system.changes('', finance)).toEqual(await system.changes());
  await expect(system.totals(['data.home'], finance)).rejects.toMatchObject(
    refusal('FORBIDDEN', 'answer'),
  );
  await expect(system.totals(['facts.income'])).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'groupBy'),
  );
  expect(
    await finance.request(
      `{ application(id: ${system.offered}) { id } applications { nodes { id } } }`,
    ),
  ).toEqual({
    application: null,
    applications: { nodes: [] },
  });

  await system.totals(['data.home'], await system.as('auditor'));
  const { auditEntries } = await system.ministry.request(
    '{ auditEntries(filter: { action: "awardTotals" }) { nodes { actor target } } }',
  );
  expect(auditEntries.nodes).toEqual([{ actor: 'auditor-1', target: `${YEAR}: by data.home` }]);
});

test('the main amount stands for an award wherever it may be seen, and the export has a column for each amount', async () => {
  const { ministry, school, offered } = await startWithAwards();
  const query = `{ application(id: ${offered}) { awardCents currentAssessment { resultCents } } }`;

  expect((await ministry.request(query)).application).toEqual({
    awardCents: 100,
    currentAssessment: { resultCents: 100 },
  });
  // The school sees only the loan, which must not pass for the award.
  expect((await school.request(query)).application.awardCents).toBeNull();
  const { awardChangesCsv } = await ministry.request(
    `{ awardChangesCsv(programYear: "${YEAR}") { text } }`,
  );
  expect(parse(awardChangesCsv.text, { columns: true })[0]).toMatchObject({
    programYear: YEAR,
    totalCentsAfter: '100',
    'before.grantCents': '',
    'after.grantCents': '100',
    'after.parts.loan': '1007',
  });
});

test('a closed year takes no offering or application, and all else goes on', async () => {
  const system = await startWithAwards();
  const isClosed = refusal('INVALID_STATE', 'closed');

  await system.setYear('isOpen: false');

  await expect(system.createOffering({ programYear: YEAR })).rejects.toMatchObject(isClosed);
  await expect(system.award('ASSESSMENT', { need: 1 })).rejects.toMatchObject(isClosed);
  await system.reassess(system.offered);
  await system.finished(system.offered);
  const student = await system.as('student', { subject: 'classmate-1' });
  expect(
    await system.mutate(student, `acceptAssessment(applicationId: ${system.offered})`),
  ).toEqual({ status: 'ENROLMENT' });
});

test("an offering starts within its year's bounds, and within two years from now", async () => {
  const system = await withAccounts(await startWithSteps());
  const startingOn = (date: string) =>
    system.createOffering({ programYear: YEAR, studyStartDate: date, studyEndDate: date });

  await expect(startingOn('2062-09-01')).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'two years'),
  );
  await system.setYear(`studyStartsFrom: "${day('08-01')}", studyStartsUntil: "${day('10-01')}"`);
  await expect(startingOn(day('07-31'))).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', `before ${day('08-01')}`),
  );
  await expect(startingOn(day('10-02'))).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', `after ${day('10-01')}`),
  );
  await expect(
    system.requestChange(system.offeringId, { studyStartDate: day('10-02') }),
  ).rejects.toMatchObject(refusal('BAD_USER_INPUT'));
  await system.setYear('studyStartsUntil: null');
  expect(await startingOn(day('10-02'))).toEqual(expect.any(String));
});

test('on a database of your own the example year is closed, unless EXAMPLE_YEAR is on', async () => {
  const system = await withAccounts(await startWithSteps());
  const isOff = refusal('INVALID_STATE', 'EXAMPLE_YEAR');
  const offeringId = await system.createOffering();

  await system.addNode({ EXAMPLE_YEAR: '' });

  await expect(system.createOffering()).rejects.toMatchObject(isOff);
  await expect(system.submit({ offeringId })).rejects.toMatchObject(isOff);
  await expect(system.setYear('isOpen: true', 'example')).rejects.toMatchObject(isOff);
  await system.addNode({ EXAMPLE_YEAR: 'true' });
  expect((await system.submit({ offeringId })).status).toBe('SUBMITTED');
});
