import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { startEmbedded } from '../support/stages.js';
import { refusal, startWithSteps } from '../support/steps.js';
import { withAccounts, YEAR } from './accounts.js';
import { undoingSuite } from './undoing-suite.js';

undoingSuite(startEmbedded);

const start = async () => withAccounts(await startWithSteps());

test('a student cannot have failed to complete studies that have not begun', async () => {
  const system = await start();
  const offeringId = await system.createOffering({
    programYear: YEAR,
    studyStartDate: day('09-08', 2),
    studyEndDate: day('12-18', 2),
  });
  const id = await system.award('COMPLETED', { need: 1 }, undefined, { offeringId });

  await expect(system.report(id, 'DID_NOT_COMPLETE')).rejects.toMatchObject(
    refusal('INVALID_STATE', 'void the award'),
  );
});

test('every standing and reversal reaches finance, even where the award stays the same', async () => {
  const system = await start();
  const id = await system.award('COMPLETED', { need: 500 });

  await system.reverse((await system.report(id, 'WITHDREW', day('10-30'))).id);
  await system.report(id, 'DID_NOT_COMPLETE');
  await system.finished(id);

  const withdrawal = { kind: 'WITHDREW', endDate: day('10-30') };
  const unchanged = {
    kind: 'STANDING',
    beforeCents: 500,
    afterCents: 500,
    programYear: YEAR,
    offeringId: system.offeringId,
  };
  expect((await system.changes()).slice(3)).toMatchObject([
    { ...unchanged, cause: 'WITHDREW', standing: withdrawal },
    { ...unchanged, cause: 'STANDING_REVERSAL', standing: withdrawal },
    { ...unchanged, cause: 'DID_NOT_COMPLETE', standing: { endDate: null } },
  ]);
});

test('a school sees whom a change would cancel, can take it back, and a new name touches nobody', async () => {
  const system = await start();
  const { school, offeringId } = system;
  const accepted = await system.award('ENROLMENT', { need: 1 });
  const confirmed = await system.award('COMPLETED', { need: 1 });
  const forecast = async (input: string) =>
    (
      await school.request(`{ offering(id: ${offeringId}) {
        fatesIfChanged(input: { ${input} }) { cancel reassess }
        previewIfChanged(input: { ${input} }) { nodes { fate application { id } } } } }`)
    ).offering;
  expect(await forecast('tuitionCents: 1')).toEqual({
    fatesIfChanged: { cancel: 1, reassess: 1 },
    previewIfChanged: {
      nodes: [
        { fate: 'CANCEL', application: { id: accepted } },
        { fate: 'REASSESS', application: { id: confirmed } },
      ],
    },
  });
  expect(await forecast('name: "Welding", data: {}')).toEqual({
    fatesIfChanged: { cancel: 0, reassess: 0 },
    previewIfChanged: { nodes: [] },
  });

  const mistake = await system.requestChange(offeringId, { tuitionCents: 1 });
  const takeBack = (by) => system.mutate(by, `withdrawOfferingChange(id: ${mistake.id})`);
  await expect(
    takeBack(await system.as('institution', { locations: ['WXYZ'] })),
  ).rejects.toMatchObject(refusal('NOT_FOUND'));
  expect([await takeBack(school), await takeBack(school)]).toEqual(
    Array(2).fill({ status: 'WITHDRAWN' }),
  );
  await expect(system.approveChange(mistake.id)).rejects.toMatchObject(
    refusal('INVALID_STATE', 'withdrawn'),
  );

  const before = await Promise.all([accepted, confirmed].map(system.read));
  await system.approveChange((await system.requestChange(offeringId, { name: 'Welding' })).id);
  expect(await Promise.all([accepted, confirmed].map(system.read))).toEqual(before);
  expect(await school.request(`{ offering(id: ${offeringId}) { name } }`)).toEqual({
    offering: { name: 'Welding' },
  });

  // The award was worked out under the old name, and still stands when a reassessment is called off.
  await system.mutate(system.ministry, 'pauseAssessments(note: "Why")', '{ paused }');
  await system.reassess(accepted);
  await system.mutate(
    system.ministry,
    `cancelAssessment(id: ${(await system.read(accepted)).currentAssessment.id}, note: "Why")`,
  );
  expect(await system.finished(accepted)).toMatchObject({ status: 'ENROLMENT', problem: null });
});

test('a live award keeps its student from being erased until its year can take no application', async () => {
  const system = await start();
  const erase = (subject: string) =>
    system.mutate(system.ministry, `eraseStudent(student: "${subject}", note: "Case 7")`, '');
  const [first] = [
    await system.award('COMPLETED', { need: 1 }),
    await system.award('COMPLETED', { need: 2 }),
  ];

  await expect(erase('classmate-1')).rejects.toMatchObject(
    refusal('INVALID_STATE', 'Wait until the year is closed'),
  );

  await system.mutate(system.ministry, `voidAward(applicationId: ${first}, reason: "Wrong")`);
  expect(await erase('classmate-1')).toBe(1);
  await system.setYear('isOpen: false');
  expect(await erase('classmate-2')).toBe(1);
});
