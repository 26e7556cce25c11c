import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { scriptTask, straight } from '../support/models.js';
import { refusal, startWithSteps } from '../support/steps.js';
import { askIncome, asking, underTasks } from '../tasks/asking.js';

/** Each entry as one line, with whatever the client may read of it. */
async function historyOf(id: string, client) {
  const query = `{ application(id: ${id}) { history { kind actor reason note } } }`;
  const { history } = (await client.request(query)).application;
  return history.map((entry) => Object.values(entry).filter(Boolean).join(' | '));
}

const AGAIN = 'so your application is being assessed again.';

test('a history says who did what and why, as far as its reader may know', async () => {
  const system = await startWithSteps();
  const { student, school, ministry, finished } = system;
  const { id } = await finished((await system.submit()).id);
  await system.edit(id, { incomeCents: 5 });
  await finished(id);
  await student.request(`mutation { acceptAssessment(applicationId: ${id}) { id } }`);
  // The award stays the same, so the acceptance stands without a second one.
  await ministry.request(
    `mutation { setFacts(applicationId: ${id}, facts: { seen: true }, note: "Tip") { id } }`,
  );
  await finished(id);
  await school.request(`mutation { confirmEnrolment(applicationId: ${id}) { id } }`);
  const appeal = await student.request(
    `mutation { requestAppeal(applicationId: ${id}, data: { incomeCents: 1 }, reason: "Ill") { id } }`,
  );
  await ministry.request(
    `mutation { declineAppeal(id: ${appeal.requestAppeal.id}, note: "Doubtful", reason: "No proof.") { id } }`,
  );
  await system.report(id, 'WITHDREW', day('10-30'));
  await finished(id);

  const withdrew = `Withdrew on ${day('10-30')}.`;
  expect(await historyOf(id, ministry)).toEqual([
    'SUBMITTED | student-1',
    'ASSESSED',
    'EDITED | student-1',
    'ASSESSED',
    'ACCEPTED | student-1',
    'FACTS_SET | ministry-1 | Tip',
    `REASSESSED | ministry-1 | The ministry has new information, ${AGAIN} | Tip`,
    'ASSESSED',
    'CONFIRMED | institution-1',
    'APPEALED | student-1 | Ill',
    'APPEAL_DECLINED | ministry-1 | No proof. | Doubtful',
    `WITHDRAWN | institution-1 | ${withdrew}`,
    `REASSESSED | institution-1 | Your school reported that you withdrew, ${AGAIN}`,
    'ASSESSED',
  ]);
  expect((await historyOf(id, student)).slice(4)).toEqual([
    'ACCEPTED | student-1',
    `REASSESSED | The ministry has new information, ${AGAIN}`,
    'ASSESSED',
    'CONFIRMED',
    'APPEALED | student-1 | Ill',
    'APPEAL_DECLINED | No proof.',
    `WITHDRAWN | ${withdrew}`,
    `REASSESSED | Your school reported that you withdrew, ${AGAIN}`,
    'ASSESSED',
  ]);
  expect((await historyOf(id, school)).filter((line) => line !== 'ASSESSED')).toEqual([
    'SUBMITTED',
    'ACCEPTED',
    'REASSESSED',
    'CONFIRMED | institution-1',
    `WITHDRAWN | institution-1 | ${withdrew}`,
    'REASSESSED',
  ]);
  expect(await system.told(id, 'APPEAL_DECLINED')).toEqual([expect.stringContaining('No proof.')]);
});

test("the ministry's cancellation has a reason for the student, and a note that only it may give", async () => {
  const { student, school, ministry, submit, finished } = await startWithSteps();
  const { id } = await finished((await submit()).id);
  const cancel = (more: string) => `mutation { cancelApplication(id: ${id}, ${more}) { id } }`;

  await expect(student.request(cancel('note: "Mine"'))).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'note'),
  );
  await ministry.request(cancel('note: "Fraud", reason: "Not a resident."'));

  const told = 'The ministry cancelled your application. The reason: Not a resident.';
  expect((await historyOf(id, ministry)).at(-1)).toBe(`CANCELLED | ministry-1 | ${told} | Fraud`);
  expect((await historyOf(id, student)).at(-1)).toBe(`CANCELLED | ${told}`);
  expect((await historyOf(id, school)).at(-1)).toBe('CANCELLED');
});

test('others learn only that a task was answered', async () => {
  const system = await underTasks(await startWithSteps(), asking(askIncome('institution')));
  const { application, task } = await system.asked();
  await system.complete(task, { income: 7 }, system.school);

  expect((await historyOf(application.id, system.school))[1]).toBe(
    `TASK_ANSWERED | institution-1 | ${task.name}`,
  );
  expect((await historyOf(application.id, system.student))[1]).toBe('TASK_ANSWERED');
});

test('audit entries name their application, and are filtered and counted', async () => {
  const system = await startWithSteps();
  const { id } = await system.enrol();
  await system.reassess(id, 'Check');
  await system.approve((await system.appeal(id, { incomeCents: 1 })).id);
  await system.ministry.request('mutation { pauseAssessments(note: "Hold") { paused } }');
  async function found(filter: string) {
    const { auditEntries, auditEntryCount } = await system.ministry.request(`{
      auditEntries(filter: { ${filter} }) { nodes { action application { id } } }
      auditEntryCount(filter: { ${filter} }) }`);
    expect(auditEntryCount).toBe(auditEntries.nodes.length);
    return auditEntries.nodes.map(({ action, application }) => [action, application?.id]);
  }

  expect(
    await found(`applicationId: ${id}, actor: "ministry-1", since: "2020-01-01T00:00:00Z"`),
  ).toEqual([
    ['approveAppeal', id],
    ['reassessApplication', id],
  ]);
  expect(await found('action: "pauseAssessments"')).toEqual([['pauseAssessments', undefined]]);
  for (const filter of [
    'actor: "x"',
    'before: "2020-01-01T00:00:00Z"',
    'since: "2999-01-01T00:00:00Z"',
  ])
    expect(await found(filter)).toEqual([]);
});

test('an appeal turns a dependent question off, and its reversal brings the answer back', async () => {
  const system = await startWithSteps();
  const { student, ministry } = system;
  const offeringId = await system.offeringUnder(
    straight('echo', scriptTask('award', '=data', 'result')),
  );
  const schema = {
    type: 'object',
    properties: { hasPartner: { type: 'boolean' }, rent: { type: 'integer' } },
    if: { properties: { hasPartner: { const: true } }, required: ['hasPartner'] },
    then: { properties: { partnerIncome: { type: 'integer' } }, required: ['partnerIncome'] },
  };
  await ministry.request(
    'mutation ($schema: JSONObject) { setPolicy(programYear: "echo", processId: "echo", answersSchema: $schema) { version } }',
    { schema },
  );
  const data = { hasPartner: true, partnerIncome: 9 };
  const { id } = await system.finished((await system.submit({ offeringId, data })).id);
  const assessed = async () => (await system.finished(id)).assessments.at(-1)!.result;

  await expect(system.appeal(id, { hasPartner: false, partnerIncome: 1 })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'partnerIncome'),
  );
  const appeal = await system.appeal(id, { hasPartner: false });
  const actions = async (by = ministry) =>
    (await by.request(`{ appeal(id: ${appeal.id}) { actions } }`)).appeal.actions;
  expect([await actions(), await actions(student)]).toEqual([['APPROVE', 'DECLINE'], []]);
  await system.approve(appeal.id);
  expect([await assessed(), await actions()]).toEqual([{ hasPartner: false }, ['REVERSE']]);
  await system.edit(id, { ...data, rent: 1 });
  expect(await assessed()).toEqual({ hasPartner: false, rent: 1 });
  await ministry.request(`mutation { reverseAppeal(id: ${appeal.id}, note: "Wrong") { id } }`);
  expect([await assessed(), await actions()]).toEqual([{ ...data, rent: 1 }, []]);
});

test("a student's pages of offerings are full, and hold only open ones", async () => {
  const { student, ministry, createOffering, offeringUnder } = await startWithSteps();
  const open = [await createOffering(), await createOffering()];
  await createOffering({ studyStartDate: day('09-08', -3), studyEndDate: day('12-18', -3) });
  await offeringUnder(straight('strict', scriptTask('award', '={}', 'result')));
  await ministry.request(
    'mutation ($schema: JSONObject) { setPolicy(programYear: "strict", processId: "strict", offeringSchema: $schema) { version } }',
    { schema: { type: 'object', properties: { books: { type: 'integer' } }, required: ['books'] } },
  );

  const { offerings } = await student.request('{ offerings(first: 2) { nodes { id } } }');

  expect(offerings.nodes.map(({ id }) => id)).toEqual(open.reverse());
});
