import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { stepsOn } from '../students/people.js';
import { createDatabase, postgresTool } from '../support/postgres.js';
import { API_ONLY } from '../support/stages.js';
import { OTHER_SIN, SIN } from '../support/steps.js';
import { startSystem } from '../support/system.js';

// Version 0.2.0 made this dump after every kind of casework. Its first line is what its API then answered.
const dump = readFileSync(new URL('casework/0.2.0.sql', import.meta.url), 'utf8');
const released = JSON.parse(dump.slice(dump.indexOf('{'), dump.indexOf('\n')));

async function startOnDump() {
  const url = await createDatabase();
  await postgresTool('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', url], dump);
  return startSystem({ ...API_ONLY, DATABASE_URL: url }, { checksAcceptance: true });
}

test('every stored history and audit entry reads as it did, and an earlier erasure now shows', async () => {
  const { ministry } = await startOnDump();

  const now = await ministry.request(`{
    applications(first: 200) { nodes { id history { at kind party actor reason note assessmentId } } }
    auditEntries(first: 200) { nodes { id at actor action target note application { id } } }
  }`);

  const [erased] = now.applications.nodes;
  expect(erased.history.pop()).toMatchObject({ kind: 'ERASED', party: 'MINISTRY' });
  expect(now).toEqual(released);
});

test('nothing can remove a row of the record, or change what it says was done', async () => {
  const { sql } = await startOnDump();

  for (const change of ['delete from aq.records', "update aq.records set kind = 'EDITED'"]) {
    await expect(sql(change)).rejects.toThrow('append-only');
  }
});

test('an upgrade holds nobody new, keeps facts where they are, and lists shared SINs and overlaps', async () => {
  const system = await startOnDump();
  const { toReview, person } = stepsOn(system);

  const { problems, application } = await system.ministry.request(`{
    problems: assessments(filter: { problemStep: "same-sin" }) { nodes { application { id } } }
    application(id: 12) { factsByScope { name scope } }
  }`);

  expect(problems.nodes).toEqual([{ application: { id: '7' } }]);
  expect(application.factsByScope).toEqual([{ name: 'finding', scope: 'APPLICATION' }]);
  expect(await toReview()).toEqual([
    ['student-1', 'HELD'],
    ['twin', 'LISTED'],
  ]);
  expect(await person('student-1')).toMatchObject({
    sameSin: [{ handle: 'classmate-1' }, { handle: 'twin' }],
    overlaps: expect.arrayContaining([{ applications: [{ id: '2' }, { id: '8' }] }]),
  });
});

test('a sign-in that was released before the upgrade goes on, and can be merged', async () => {
  const system = await startOnDump();
  const { signIn, accept, merge, releaseStudent, setSin } = stepsOn(system);
  await accept(await signIn('twin'), '21');
  await releaseStudent('student-1');

  expect(await merge(['twin', 'student-1'])).toMatchObject({
    sinReview: null,
    overlaps: expect.arrayContaining([{ applications: [{ id: '2' }, { id: '21' }] }]),
  });
  expect(await setSin(await signIn('third'), SIN)).toMatchObject({ sinReview: 'HELD' });
});

test("a stored application that was held for a mistyped SIN is corrected to its student's own", async () => {
  const system = await startOnDump();
  const reveal = 'mutation { revealSin(applicationId: 7, note: "Check") }';
  expect(await system.ministry.request(reveal)).toEqual({ revealSin: OTHER_SIN });

  expect(await stepsOn(system).correctSin('student-1', SIN)).toMatchObject({ sinReview: null });

  expect(await system.ministry.request(reveal)).toEqual({ revealSin: SIN });
  expect((await system.read('7')).problem).toBeNull();
});

test('stored standings and their reversals join the record of awards, and change no amount', async () => {
  const { ministry } = await startOnDump();

  const { awardChanges, application } = await ministry.request(`{
    awardChanges(kinds: [STANDING]) { nodes { applicationId cause standing before after } }
    application(id: 2) { award }
  }`);

  const { award } = application;
  const transfer = { kind: 'TRANSFERRED', endDate: '2026-10-01' };
  expect(awardChanges.nodes).toEqual(
    [
      { cause: 'TRANSFERRED', standing: transfer },
      { cause: 'STANDING_REVERSAL', standing: transfer },
      { cause: 'WITHDREW', standing: { kind: 'WITHDREW', endDate: '2026-10-30' } },
    ].map((entry) => ({ ...entry, applicationId: '2', before: award, after: award })),
  );
});

test('the totals of a stored year have its amounts, and agree with its awards and its record', async () => {
  const { ministry } = await startOnDump();

  const { awardTotals, awardTotalsByDay, applications } = await ministry.request(`{
    awardTotals(programYear: "example") { count amounts }
    awardTotalsByDay(programYear: "example") { committed }
    applications(first: 200) { nodes { status award offering { programYear } } }
  }`);

  const awards = applications.nodes
    .filter(({ status, offering }) => status !== 'CANCELLED' && offering.programYear === 'example')
    .flatMap(({ award }) => award ?? []);
  const sumOf = (name: string) => awards.reduce((sum, award) => sum + (award[name] ?? 0), 0);
  const [totalCents, grantCents, loanCents] = ['totalCents', 'grantCents', 'loanCents'].map(sumOf);
  expect(totalCents).toBeGreaterThan(0);
  expect(awardTotals).toMatchObject([
    { count: awards.length, amounts: { totalCents, grantCents, loanCents } },
  ]);
  expect(awardTotalsByDay.at(-1).committed).toBe(totalCents);
});
