import { expect, test } from '@jest/globals';
import { scriptTask, straight } from '../support/models.js';
import { refusal, startWithSteps } from '../support/steps.js';
import { OFFERING } from '../support/system.js';

const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const CORRECT =
  'mutation ($id: ID!, $input: OfferingInput!) { correctOffering(id: $id, input: $input) { closedReason } }';

test("a school's further facts meet their schema, reach the policy, and change by an offering change", async () => {
  const system = await startWithSteps();
  const before = await system.offeringUnder(
    straight('fees', scriptTask('award', '={totalCents: offering.data.fees}', 'result')),
  );
  await system.ministry.request(`mutation { setPolicy(programYear: "fees", processId: "fees",
    offeringSchema: { required: ["fees"], properties: { fees: { type: "integer" } } }) { programYear } }`);

  await expect(system.submit({ offeringId: before })).rejects.toMatchObject(
    refusal('INVALID_STATE', 'Fees is required'),
  );
  await expect(
    system.createOffering({ programYear: 'fees', data: { fees: '5' } }),
  ).rejects.toMatchObject(refusal('BAD_USER_INPUT', 'input.data.fees must be a whole number'));
  await expect(
    system.createOffering({ programYear: 'fees', data: { fees: ' ' } }),
  ).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'input.data.fees is required, and must not be blank'),
  );
  const offeringId = await system.createOffering({ programYear: 'fees', data: { fees: 5 } });
  const { id, award } = await system.enrol({ offeringId });
  await expect(system.requestChange(offeringId, { data: {} })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT'),
  );
  const { batch } = await system.approveChange(
    (await system.requestChange(offeringId, { data: { fees: 8 } })).id,
  );
  await system.batchFinished(batch!.id);

  expect([award, (await system.finished(id)).award]).toEqual([
    { totalCents: 5 },
    { totalCents: 8 },
  ]);
});

test('a study period over 18 months is refused, and so is applying to one that is stored or long over', async () => {
  const { createOffering, requestChange, submit, offeringId, sql } = await startWithSteps();
  const tooLong = refusal('BAD_USER_INPUT', '18 months');

  await createOffering({ studyStartDate: '2026-01-31', studyEndDate: '2027-07-31' });
  await expect(
    createOffering({ studyStartDate: '2026-01-31', studyEndDate: '2027-08-01' }),
  ).rejects.toMatchObject(tooLong);
  await expect(requestChange(offeringId, { studyEndDate: '2162-12-18' })).rejects.toMatchObject(
    tooLong,
  );
  await sql(`update aq.offerings set study_end_date = '2162-12-18' where id = $1`, [offeringId]);
  await expect(submit({ offeringId })).rejects.toMatchObject(refusal('INVALID_STATE', '18 months'));
  await requestChange(offeringId, { studyEndDate: OFFERING.studyEndDate });

  const endedIn = (days: number) =>
    createOffering({ studyStartDate: dayIn(days - 90), studyEndDate: dayIn(days) });
  await submit({ offeringId: await endedIn(-360) });
  await expect(submit({ offeringId: await endedIn(-370) })).rejects.toMatchObject(
    refusal('INVALID_STATE', 'over a year ago'),
  );
});

test('an offering with no policy is closed, kept from students, and can be corrected or removed until it is used', async () => {
  const system = await startWithSteps();
  const { student, school, createOffering } = system;
  const [id, spare] = [await createOffering({ programYear: 'exmaple' }), await createOffering()];
  const view = `{ offering(id: ${id}) { closedReason isCorrectable } offerings(programYear: "exmaple") { nodes { id } } }`;

  expect(await student.request(view)).toEqual({ offering: null, offerings: { nodes: [] } });
  expect((await school.request(view)).offering).toEqual({
    closedReason: 'The program year exmaple has no policy.',
    isCorrectable: true,
  });
  expect(await school.request(CORRECT, { id, input: OFFERING })).toEqual({
    correctOffering: { closedReason: null },
  });
  await system.requestChange(spare);
  await school.request(`mutation { removeOffering(id: ${spare}) }`);
  expect(await school.request(`{ offering(id: ${spare}) { id } }`)).toEqual({ offering: null });

  await system.submit({ offeringId: id });
  const used = refusal('INVALID_STATE', 'requestOfferingChange');
  await expect(school.request(CORRECT, { id, input: OFFERING })).rejects.toMatchObject(used);
  await expect(school.request(`mutation { removeOffering(id: ${id}) }`)).rejects.toMatchObject(
    used,
  );
});

test('a standing dated in the future is refused', async () => {
  const system = await startWithSteps();
  const offeringId = await system.createOffering({
    studyStartDate: dayIn(-30),
    studyEndDate: dayIn(30),
  });
  const { id } = await system.enrol({ offeringId });

  await expect(system.report(id, 'WITHDREW', dayIn(2))).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'in the future'),
  );
  await system.report(id, 'WITHDREW', dayIn(0));
});

test('a change is not approved in a closed year if it would cancel applications, which could not be made again', async () => {
  const { ministry, offeringId, submit, finished, requestChange, approveChange } =
    await startWithSteps();
  const { id } = await submit();
  const change = await requestChange(offeringId, { tuitionCents: 1 });
  const setOpen = (isOpen: boolean) =>
    ministry.request(
      `mutation { setProgramYear(programYear: "example", input: { isOpen: ${isOpen} }, note: "Why") { isOpen } }`,
    );

  await setOpen(false);
  await expect(approveChange(change.id)).rejects.toMatchObject(
    refusal('INVALID_STATE', 'could not apply again'),
  );
  expect((await finished(id)).status).toBe('ASSESSMENT');

  await setOpen(true);
  await approveChange(change.id);
  expect((await finished(id)).status).toBe('CANCELLED');
});
