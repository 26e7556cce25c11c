import { expect, test } from '@jest/globals';
import { barrierOn } from '../support/barrier.js';
import { day } from '../support/days.js';
import { OTHER_SIN, refusal, SIN } from '../support/steps.js';
import { LIMIT, NEXT_YEAR, startWithPeople, YEAR } from './people.js';

const OVERLAP = refusal('CONFLICT', 'some of the same days');

test('accepting needs a SIN, which is given once and then stays', async () => {
  const { student, awarded, apply, accept, setSin, enrol, newStudent } = await startWithPeople();
  const { id } = await awarded(student);
  const obstacle = async () =>
    (await student.request(`{ application(id: ${id}) { needsSin acceptObstacle actions } }`))
      .application;

  await expect(accept(student, id)).rejects.toMatchObject(refusal('INVALID_STATE', 'Give your'));
  expect(await obstacle()).toEqual({
    needsSin: true,
    acceptObstacle: expect.stringContaining('Give your'),
    actions: expect.not.arrayContaining(['ACCEPT']),
  });
  await expect(setSin(student, '046454287')).rejects.toMatchObject(refusal('BAD_USER_INPUT'));
  expect(await setSin(student, SIN)).toEqual(await setSin(student, '046 454 286'));
  await expect(setSin(student, OTHER_SIN)).rejects.toMatchObject(refusal('CONFLICT', 'ministry'));
  await expect(apply(student, { sin: OTHER_SIN })).rejects.toMatchObject(refusal('CONFLICT'));

  expect(await obstacle()).toMatchObject({ needsSin: false, acceptObstacle: null });
  await accept(student, id);
  await accept(student, (await awarded(student, { term: 'winter' })).id);
  // Only the example year asks for none.
  expect((await enrol({}, await newStudent())).status).toBe('COMPLETED');
});

test('one student cannot accept two awards for the same days, at two schools or in two years', async () => {
  const system = await startWithPeople();
  const { student, awarded, accept, accepted, cancel, createOffering } = system;
  const first = await accepted(student, { sin: SIN, data: { wanted: 1 } });
  const at = async (terms: object) =>
    awarded(student, { offeringId: await createOffering({ programYear: YEAR, ...terms }) });
  const otherSchool = await at({ locationCode: 'WXYZ' });
  const otherYear = await awarded(student, { programYear: NEXT_YEAR });
  const fromLastDay = await at({ studyStartDate: day('12-18'), studyEndDate: day('03-01', 1) });
  const fromDayAfter = await at({ studyStartDate: day('12-19'), studyEndDate: day('03-01', 1) });

  for (const { id } of [otherSchool, otherYear, fromLastDay])
    await expect(accept(student, id)).rejects.toMatchObject(refusal('CONFLICT', first.number));
  await accept(student, fromDayAfter.id);

  await cancel(student, first.id);
  await accept(student, otherYear.id);
});

test('awards may overlap only where both years allow it', async () => {
  const { student, awarded, accept, accepted, setYear, toReview } = await startWithPeople();
  await setYear(YEAR, { allowsOverlap: true });
  await accepted(student, { sin: SIN });
  await accepted(student);
  const { id } = await awarded(student, { programYear: NEXT_YEAR });

  await expect(accept(student, id)).rejects.toMatchObject(OVERLAP);
  await setYear(NEXT_YEAR, { allowsOverlap: true });
  await accept(student, id);
  expect(await toReview()).toEqual([]);
});

test('one offering cannot be accepted under both of two merged sign-ins, though its year allows overlaps', async () => {
  const system = await startWithPeople();
  const { signIn, offering, apply, accept, accepted, setYear, merge, idle } = system;
  await setYear(YEAR, { allowsOverlap: true });
  const [ana, again] = [await signIn('ana'), await signIn('again')];
  const wish = { offeringId: await offering(), sin: SIN, data: { wanted: 1_000 } };
  await accepted(ana, wish);
  const { id } = await apply(again, wish);

  await merge(['ana', 'again']);
  await idle();

  await expect(accept(again, id)).rejects.toMatchObject(OVERLAP);
});

test('an award that is being reassessed still counts as accepted', async () => {
  const { student, awarded, accept, accepted, edit } = await startWithPeople();
  const first = await accepted(student, { sin: SIN });
  const second = await awarded(student, { programYear: NEXT_YEAR });

  await edit(student, first.id, { ticket: 'never' });

  await expect(accept(student, second.id)).rejects.toMatchObject(OVERLAP);
});

test('a transfer frees the days after it, and its reversal is listed until the ministry allows it', async () => {
  const system = await startWithPeople();
  const { student, awarded, accept, confirmed, report, reverse, toReview, allowOverlap } = system;
  const first = await confirmed(student, { sin: SIN });
  const offeringId = await system.createOffering({
    programYear: NEXT_YEAR,
    studyStartDate: day('10-02'),
  });
  const second = await awarded(student, { offeringId });
  await expect(accept(student, second.id)).rejects.toMatchObject(OVERLAP);
  await expect(allowOverlap(first.id)).rejects.toMatchObject(refusal('INVALID_STATE'));

  const standing = await report(first.id, 'TRANSFERRED', day('10-01'));
  await accept(student, second.id);
  expect(await toReview()).toEqual([]);

  await reverse(standing.id);
  expect(await toReview()).toEqual([['student-1', null]]);
  expect((await system.person('student-1')).overlaps).toEqual([
    { applications: [{ id: first.id }, { id: second.id }] },
  ]);

  await allowOverlap(second.id);
  expect(await toReview()).toEqual([]);
  const third = await awarded(student, { programYear: NEXT_YEAR });
  await expect(accept(student, third.id)).rejects.toMatchObject(OVERLAP);
});

test('of two acceptances for the same days at once, on two nodes, one wins', async () => {
  const system = await startWithPeople();
  const { student, awarded, accept } = system;
  const elsewhere = await system.signIn('student-1', undefined, await system.addNode());
  const first = await awarded(student, { sin: SIN });
  const second = await awarded(student, { programYear: NEXT_YEAR });
  const barrier = await barrierOn(system.databaseUrl, 'records', `new.kind = 'ACCEPTED'`);

  const winner = accept(student, first.id);
  await barrier.waiting();
  const loser = accept(elsewhere, second.id).catch((error) => error);
  await barrier.waiting(2);
  await barrier.release();

  await winner;
  expect(await loser).toMatchObject(OVERLAP);
});

test('an edit goes behind an accepted award, and takes nothing from it', async () => {
  const { student, awarded, confirmed, edit, settled } = await startWithPeople();
  const autumn = await awarded(student, { sin: SIN, data: { wanted: 0 } });
  const winter = await confirmed(student, { term: 'winter', data: { wanted: 2_000 } });
  const summer = await awarded(student, { term: 'summer', data: { wanted: 500 } });

  await edit(student, autumn.id, { wanted: LIMIT });

  const after = await settled(autumn, winter, summer);
  expect(after.map(({ award }) => award?.totalCents)).toEqual([800, 2_000, 0]);
  expect(after[1].assessments.map(({ result }) => result?.totalCents)).toEqual([2_000, 2_000]);
});

test('an edit goes behind an award that is accepted while it is assessed, also if new facts replace it', async () => {
  const system = await startWithPeople();
  const { student, awarded, accept, edit, setFacts, settled } = system;
  const autumn = await awarded(student, { sin: SIN, data: { wanted: 0 } });
  const winter = await awarded(student, { term: 'winter' });
  await edit(student, autumn.id, { wanted: LIMIT, needs: 'load' });
  await system.waitFor(autumn.id, ({ problem }) => problem);
  await accept(student, winter.id);

  await setFacts(autumn.id, { load: 100 }, 'APPLICATION');

  expect(await settled(autumn, winter)).toMatchObject([
    { award: { totalCents: 0 } },
    { award: { totalCents: LIMIT }, status: 'ENROLMENT' },
  ]);
});

test('what an officer declined on appeal cannot be had by an edit or a new application', async () => {
  const { student, ministry, apply, awarded, edit, appeal, setSchema } = await startWithPeople();
  await setSchema('answersSchema', {
    type: 'object',
    properties: { incomeNow: { type: 'integer', 'x-appeal-only': true } },
  });
  const { id } = await awarded(student);
  const data = { incomeNow: 1 };
  const asked = await appeal(id, data);
  await ministry.request(
    `mutation { declineAppeal(id: ${asked.id}, note: "No proof", reason: "No proof") { id } }`,
  );

  const refused = refusal('BAD_USER_INPUT', 'incomeNow');
  await expect(edit(student, id, data)).rejects.toMatchObject(refused);
  await expect(apply(student, { data })).rejects.toMatchObject(refused);
});
