import { describe, expect, test } from '@jest/globals';
import { barrierOn, holdLocks } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { scriptTask, straight } from '../support/models.js';
import { AcceptDocument, CancelApplicationDocument } from '../support/operations.generated.js';
import { refusal, SIN, startWithSteps } from '../support/steps.js';

const SET_POLICY = `mutation ($answersSchema: JSONObject, $schoolFields: [String!]) {
  setPolicy(programYear: "double", processId: "double", answersSchema: $answersSchema, schoolFields: $schoolFields) {
    answersSchema schoolFields } }`;
const SUBMIT = 'mutation ($input: ApplicationInput!) { submitApplication(input: $input) { id } }';
const doubling = straight(
  'double',
  scriptTask(
    'award',
    '={totalCents: assert(2 * data.rent, data.rent >= 0), secret: data.rent}',
    'result',
  ),
);
const RENT = {
  type: 'object',
  required: ['rent'],
  properties: { rent: { type: 'integer' }, pets: { type: 'boolean' } },
};

async function startUnder(answersSchema?: object) {
  const system = await startWithSteps();
  const offeringId = await system.offeringUnder(doubling);
  const setPolicy = async (parts: object) =>
    (await system.ministry.request(SET_POLICY, parts)).setPolicy;
  await setPolicy({ answersSchema });
  const awarded = async (data: object) =>
    system.finished((await system.submit({ offeringId, data })).id);
  return { ...system, offeringId, setPolicy, awarded };
}

describe('answers', () => {
  test('that break the schema are refused with every fault, on submit, edit and appeal', async () => {
    const { student, offeringId, awarded, edit, appeal } = await startUnder(RENT);

    const { errors } = await student.send(SUBMIT, {
      input: { offeringId, data: { rent: '15000', pets: 1, rnet: 2 } },
    });

    expect(errors[0].extensions).toEqual({
      code: 'BAD_USER_INPUT',
      argument: 'input.data',
      faults: [
        { path: 'rent', message: 'must be a whole number' },
        { path: 'pets', message: 'must be true or false' },
        { path: 'rnet', message: 'is not asked for' },
      ],
    });
    const { id } = await awarded({ rent: 5 });
    await expect(edit(id, {})).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'data.rent is required'),
    );
    await expect(appeal(id, { rent: '6' })).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'data.rent'),
    );
  });

  test('stored before a schema are reassessed and appealed, but an appeal that breaks it is not approved', async () => {
    const system = await startUnder();
    const { id } = await system.awarded({ rent: 5, old: true });
    const mistyped = await system.appeal(id, { pets: 'yes' });
    await system.setPolicy({ answersSchema: RENT });

    await expect(system.approve(mistyped.id)).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'data.pets'),
    );
    await system.approve((await system.appeal(id, { rent: 7 })).id);

    expect((await system.finished(id)).award).toMatchObject({ totalCents: 14 });
  });

  test('of spaces alone are refused where one is required, but stored ones are still assessed', async () => {
    const system = await startUnder();
    const blank = { rent: 5, street: '  ' };
    const { id } = await system.awarded(blank);
    const properties = { ...RENT.properties, street: { type: 'string' } };
    await system.setPolicy({ answersSchema: { required: ['street'], properties } });
    const refused = refusal('BAD_USER_INPUT', 'data.street is required, and must not be blank');

    await expect(
      system.submit({ offeringId: system.offeringId, data: blank }, await system.newStudent()),
    ).rejects.toMatchObject(refused);
    await expect(system.edit(id, { ...blank, rent: 6 })).rejects.toMatchObject(refused);
    await expect(system.appeal(id, { street: ' ' })).rejects.toMatchObject(refused);
    await system.approve((await system.appeal(id, { rent: 7 })).id);

    expect((await system.finished(id)).award).toMatchObject({ totalCents: 14 });
  });

  test('have a schema that keeps its order, stays unless it is replaced, and must be safe', async () => {
    const { setPolicy, student, offeringId } = await startUnder(RENT);

    await setPolicy({ schoolFields: [] });
    const { offering } = await student.request(`{ offering(id: ${offeringId}) { answersSchema } }`);
    expect(JSON.stringify(offering.answersSchema)).toBe(JSON.stringify(RENT));
    await expect(
      setPolicy({ answersSchema: { $ref: 'http://127.0.0.1:1/s' } }),
    ).rejects.toMatchObject(refusal('BAD_USER_INPUT', 'answersSchema refers to'));
    expect(await setPolicy({ answersSchema: null })).toEqual({
      answersSchema: null,
      schoolFields: [],
    });
  });
});

test('reversing an approval frees an application that is stuck on it, and brings back the appeal before', async () => {
  const system = await startUnder();
  const { id } = await system.awarded({ rent: 5 });
  await system.approve((await system.appeal(id, { rent: 7 })).id);
  await system.finished(id);
  const typo = await system.approve((await system.appeal(id, { rent: -70 })).id);
  await system.waitFor(id, ({ problem }) => problem);
  await system.reassess(id);
  const reverse = `mutation { reverseAppeal(id: ${typo.id}, note: "A typo") { status } }`;

  await system.ministry.request(reverse);
  expect(await system.ministry.request(reverse)).toEqual({ reverseAppeal: { status: 'REVERSED' } });

  const after = await system.finished(id);
  expect(after).toMatchObject({ status: 'ASSESSMENT', problem: null, award: { totalCents: 14 } });
  expect(after.assessments).toHaveLength(5);
});

test("a school sees only the policy's schoolFields, and an appeal as the ministry's doing", async () => {
  const system = await startUnder();
  const { id } = await system.awarded({ rent: 5 });
  await system.approve((await system.appeal(id, { rent: 7 })).id);
  await system.finished(id);
  const read = async (by) =>
    (await by.request(`{ application(id: ${id}) { award currentAssessment { trigger result } } }`))
      .application;

  const award = { totalCents: 14 };
  expect(await read(system.school)).toEqual({
    award,
    currentAssessment: { trigger: 'MANUAL_REASSESSMENT', result: award },
  });
  expect(await read(system.student)).toMatchObject({
    award: { secret: 7 },
    currentAssessment: { trigger: 'STUDENT_APPEAL' },
  });
  await system.setPolicy({ schoolFields: ['secret'] });
  expect((await read(system.school)).award).toEqual({ secret: 7 });
});

test('a declined student reads why, cannot accept, and may edit', async () => {
  const { student, school, submit, finished, edit } = await startWithSteps();
  const { id } = await finished((await submit({ data: { incomeCents: 90_000_000 } })).id);
  const read = async (by) =>
    (await by.request(`{ application(id: ${id}) { declineReason actions } }`)).application;

  expect(await read(student)).toEqual({
    declineReason: expect.stringContaining('no need'),
    actions: ['EDIT', 'CANCEL', 'APPEAL'],
  });
  expect((await read(school)).declineReason).toBeNull();
  await expect(student.request(AcceptDocument, { id })).rejects.toMatchObject(
    refusal('INVALID_STATE', 'declined'),
  );
  await edit(id, { incomeCents: 1 });
  await finished(id);
  expect(await read(student)).toMatchObject({
    declineReason: null,
    actions: expect.arrayContaining(['ACCEPT']),
  });
});

test('a second live application for an offering is a CONFLICT that names the first, also in a race', async () => {
  const system = await startWithSteps();
  const input = { offeringId: system.offeringId, data: { incomeCents: 1 } };
  const elsewhere = await system.as('student', {}, await system.addNode());
  const barrier = await barrierOn(system.databaseUrl, 'notifications');
  const first = system.student.request(SUBMIT, { input });
  await barrier.waiting();
  const second = elsewhere.send(SUBMIT, { input });
  await barrier.waiting(2);
  await barrier.release();

  const { id, number } = await system.read((await first).submitApplication.id);
  expect((await second).errors).toMatchObject([
    { message: expect.stringContaining(number), extensions: { code: 'CONFLICT' } },
  ]);
  await system.student.request(CancelApplicationDocument, { id });
  expect((await elsewhere.request(SUBMIT, { input })).submitApplication.id).not.toBe(id);
});

test('the same SIN under another sign-in is held, through edits and retries, until the ministry releases it', async () => {
  const system = await startWithSteps();
  const { ministry, submit, finished } = system;
  const first = await finished((await submit({ sin: SIN })).id);
  const stranger = await system.as('student', { subject: 'stranger' });
  const { id } = await submit({ sin: SIN }, stranger);

  await stranger.request(
    `mutation { editApplication(id: ${id}, data: { incomeCents: 2 }) { id } }`,
  );
  await system.waitFor(id, ({ assessments }) => assessments[0].status === 'CANCELLED');
  expect(
    await ministry.request('mutation { count: retryAssessments(filter: {}, note: "All") }'),
  ).toEqual({ count: 0 });
  const ownersNext = await submit({ sin: SIN, offeringId: await system.createOffering() });
  expect((await finished(ownersNext.id)).status).toBe('ASSESSMENT');

  expect(await system.read(id)).toMatchObject({
    problem: { message: expect.stringContaining("another student's") },
    currentAssessment: { status: 'CREATED' },
    actions: expect.arrayContaining(['RELEASE']),
  });
  expect(await ministry.request(`{ application(id: ${id}) { sameSinAs { id } } }`)).toEqual({
    application: { sameSinAs: { id: first.id } },
  });
  const view = `{ application(id: ${id}) { sameSinAs { id } problem { message step } } notifications { nodes { message } } }`;
  expect(JSON.stringify(await stranger.request(view))).not.toMatch(
    new RegExp(`${first.number}|SIN|"id"`),
  );
  await ministry.request(`mutation { releaseApplication(id: ${id}, note: "Twins") { id } }`);
  expect(await finished(id)).toMatchObject({ status: 'ASSESSMENT', problem: null });
});

test('the ministry filters by student, and a school may not', async () => {
  const system = await startWithSteps();
  const own = await system.submit();
  await system.submit({}, await system.as('student', { subject: 'other' }));
  const query = '{ applications(filter: { student: "student-1" }) { nodes { id } } }';

  expect(await system.ministry.request(query)).toEqual({
    applications: { nodes: [{ id: own.id }] },
  });
  await expect(system.school.request(query)).rejects.toMatchObject(refusal('FORBIDDEN'));
});

test('cancelling a batch skips what is pending, and puts the rest back where they were', async () => {
  const system = await startWithSteps();
  const { ministry, sql } = system;
  const first = await system.finished((await system.submit()).id);
  await system.student.request(AcceptDocument, { id: first.id });
  const numbers = await system.copy(first.id, 300);
  await ministry.request('mutation { pauseAssessments(note: "Wait") { paused } }');
  const held = await holdLocks(
    system.databaseUrl,
    'select from aq.applications where id > 290 for update',
  );
  const { id } = await system.reassessMany(numbers);
  await eventually(async () => (await sql('select from aq.batches where done_count = 289')).length);

  const { cancelBatch } = await ministry.request(
    `mutation { cancelBatch(id: ${id}, note: "Wrong rates") { doneCount appliedCount skippedCount isCancellable } }`,
  );
  await held.release();

  expect(cancelBatch).toEqual({
    doneCount: 300,
    appliedCount: 289,
    skippedCount: 11,
    isCancellable: false,
  });
  await eventually(
    async () =>
      (await sql(`select from aq.applications where application_status = 'Enrolment'`)).length ===
      301,
  );
  expect(await ministry.request('{ overview { problemCount backlog } }')).toEqual({
    overview: { problemCount: 0, backlog: 0 },
  });
});
