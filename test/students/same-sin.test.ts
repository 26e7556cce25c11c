import { expect, test } from '@jest/globals';
import { clientWithRoles } from '../applications/several-roles.js';
import { ask, operationNamed } from '../resolvers/documents.js';
import { barrierOn } from '../support/barrier.js';
import { day } from '../support/days.js';
import { OTHER_SIN, refusal, SIN } from '../support/steps.js';
import { LIMIT, NEXT_YEAR, startWithPeople, THIRD_SIN, YEAR } from './people.js';

const HELD = {
  problem: { message: expect.stringContaining("another student's") },
  currentAssessment: { status: 'CREATED' },
};
const NOT_YET = refusal('INVALID_STATE');

/** Ana has a confirmed autumn award of 2,000, and a second sign-in is held with a winter application. */
async function startWithTwo() {
  const system = await startWithPeople();
  const [ana, again] = [await system.signIn('ana', 'Ana Roy'), await system.signIn('again')];
  const first = await system.confirmed(ana, { sin: SIN, data: { wanted: 2_000 } });
  const second = await system.apply(again, { sin: SIN, term: 'winter' });
  return { ...system, ana, again, first, second };
}

test('a second sign-in stays held, in every year, though it cancels and leaves the SIN out', async () => {
  const { ana, again, second, apply, awarded, cancel, settled, toReview } = await startWithTwo();

  await cancel(again, second.id);
  const later = [await apply(again), await apply(again, { programYear: NEXT_YEAR })];

  expect(await settled(...later)).toMatchObject([HELD, HELD]);
  expect(await toReview()).toEqual([['again', 'HELD']]);
  expect((await awarded(ana, { sin: SIN, term: 'summer' })).status).toBe('ASSESSMENT');
});

test("another student's SIN, given late, holds what was offered and what was accepted", async () => {
  const system = await startWithPeople();
  const { student, ministry, awarded, accept, accepted, confirm, setSin, settled } = system;
  await awarded(await system.signIn('ana'), { sin: SIN });
  await system.setYear(NEXT_YEAR, { requiresSin: false });
  const offered = await awarded(student);
  const taken = await accepted(student, { programYear: NEXT_YEAR, term: 'winter' });

  expect(await setSin(student, SIN)).toMatchObject({ sinReview: 'HELD' });
  expect(await settled(offered, taken)).toMatchObject([HELD, HELD]);

  // Calling those assessments off brings back the awards, and not the right to take them up.
  await ministry.request(
    'mutation { cancelAssessments(filter: { problemStep: "same-sin" }, note: "Tidy") }',
  );
  expect(await settled(offered, taken)).toMatchObject([
    { status: 'ASSESSMENT' },
    { status: 'ENROLMENT' },
  ]);
  await expect(accept(student, offered.id)).rejects.toMatchObject(NOT_YET);
  await expect(confirm(taken.id)).rejects.toMatchObject(NOT_YET);

  await system.releaseStudent('student-1');
  await accept(student, offered.id);
  await confirm(taken.id);
});

test('a merge shares the limit, the facts and the days, and a repeat changes nothing', async () => {
  const system = await startWithTwo();
  const { again, first, second, merge, setStudentFacts, totals, factsRead, sql } = system;
  await setStudentFacts({ subject: 'again', programYear: YEAR }, { income: 2, rent: 3 });
  await setStudentFacts({ subject: 'ana', programYear: YEAR }, { income: 1 });
  await setStudentFacts({ subject: 'again' }, { disabled: true });

  const merged = await merge(['again', 'ana']);

  expect(merged).toMatchObject({ subjects: ['again', 'ana'], sinReview: null, sameSin: [] });
  expect(await totals(first, second)).toEqual([2_000, 800]);
  expect(await factsRead(first, second)).toEqual(
    Array(2).fill({ income: 1, rent: 3, disabled: true }),
  );
  expect(await system.toReview()).toEqual([]);
  expect(await sql('select from aq.student_assessments where problem_since is not null')).toEqual(
    [],
  );
  const before = await system.dump(/assessments|records/);
  expect(await merge(['ana', 'again'])).toEqual(merged);
  expect(await system.dump(/assessments|records/)).toEqual(before);

  const elsewhere = refusal('CONFLICT', 'under your other sign-in');
  const { id } = await system.awarded(again, { programYear: NEXT_YEAR });
  await expect(system.accept(again, id)).rejects.toMatchObject(elsewhere);
  const { application } = await system.ministry.request(
    `{ application(id: ${first.id}) { offering { id } } }`,
  );
  await expect(system.apply(again, { offeringId: application.offering.id })).rejects.toMatchObject(
    elsewhere,
  );
});

test('a released sign-in shares nothing, and a later merge puts its accepted award first', async () => {
  const system = await startWithPeople();
  const { signIn, awarded, apply, accept, totals } = system;
  const [ana, again] = [await signIn('ana'), await signIn('again')];
  const first = await awarded(ana, { sin: SIN });
  const second = await apply(again, { sin: SIN, term: 'winter', data: { wanted: 2_000 } });

  await system.releaseApplication(second.id);
  expect(await totals(first, second)).toEqual([LIMIT, 2_000]);
  expect(await system.toReview()).toEqual([]);
  await accept(again, second.id);

  await system.merge(['ana', 'again']);
  expect(await system.settled(first, second)).toMatchObject([
    { award: { totalCents: 800 } },
    { award: { totalCents: 2_000 }, status: 'ENROLMENT' },
  ]);
});

test('a merge of two confirmed awards brings them within the limit, and lists their overlap', async () => {
  const { again, first, confirmed, releaseStudent, merge, totals, toReview, cancel, second } =
    await startWithTwo();
  await cancel(again, second.id);
  await releaseStudent('again');
  const twice = await confirmed(again);

  await merge(['ana', 'again']);

  expect(await totals(first, twice)).toEqual([2_000, 800]);
  expect(await toReview()).toEqual([['again', null]]);
});

test('only students with the same SIN are merged', async () => {
  const { signIn, setSin, awarded, merge } = await startWithTwo();
  await setSin(await signIn('bo'), OTHER_SIN);
  await awarded(await signIn('cy'));

  for (const other of ['bo', 'cy']) {
    await expect(merge(['ana', 'again', other])).rejects.toMatchObject(
      refusal('INVALID_STATE', 'same SIN'),
    );
  }
  await expect(merge(['ana', 'nobody'])).rejects.toMatchObject(refusal('NOT_FOUND'));
  for (const subjects of [[], ['again']])
    await expect(merge(subjects)).rejects.toMatchObject(refusal('BAD_USER_INPUT', 'subjects'));
});

test("a corrected SIN ends a hold, brings the facts that wait for it, or holds if it is another's", async () => {
  const system = await startWithTwo();
  const { ministry, second, correctSin, settled } = system;
  await system.setStudentFacts({ sin: OTHER_SIN, name: 'Bo Li' }, { disabled: true });

  expect(await correctSin('again', THIRD_SIN)).toMatchObject({ sinReview: null, sameSin: [] });
  expect(await system.totals(second)).toEqual([LIMIT]);
  expect(
    await ministry.request(`mutation { revealSin(applicationId: ${second.id}, note: "Tax") }`),
  ).toEqual({ revealSin: THIRD_SIN });

  expect(await correctSin('again', SIN)).toMatchObject({ sameSin: [{ handle: 'ana' }] });
  expect(await settled(second)).toMatchObject([HELD]);

  expect(await correctSin('again', OTHER_SIN)).toMatchObject({ sinReview: null });
  expect(await system.factsRead(second)).toEqual([{ disabled: true }]);
});

test('where a late SIN brings a fact that the student has already, the one set last wins', async () => {
  const { signIn, awarded, setSin, setStudentFacts, factsRead } = await startWithPeople();
  const bo = await signIn('bo', 'Bo Li');
  const application = await awarded(bo);
  const bySin = { sin: SIN, name: 'Bo Li', programYear: YEAR };
  const bySubject = { subject: 'bo', programYear: YEAR };
  await setStudentFacts(bySubject, { rent: 1 });
  await setStudentFacts(bySin, { rent: 2, income: 150_000, disabled: false });
  await setStudentFacts(bySubject, { income: 40_000, disabled: true });

  await setSin(bo, SIN);

  expect(await factsRead(application)).toEqual([{ rent: 2, income: 40_000, disabled: true }]);
});

test('the list of those to review comes in pages, and a search by SIN is audited', async () => {
  const { ministry, again, signIn, setSin, person } = await startWithTwo();
  for (const subject of ['third', 'fourth']) await setSin(await signIn(subject), SIN);
  const page = async (after?: string) =>
    (
      await ministry.request(
        `query ($after: String) { studentsToReview(first: 2, after: $after) {
          nodes { handle } pageInfo { endCursor hasNextPage } } }`,
        { after },
      )
    ).studentsToReview;

  const { nodes, pageInfo } = await page();
  expect(nodes).toEqual([{ handle: 'again' }, { handle: 'third' }]);
  expect(await page(pageInfo.endCursor)).toMatchObject({
    nodes: [{ handle: 'fourth' }],
    pageInfo: { hasNextPage: false },
  });

  const search = (sin: string) => `{ student(sin: "${sin}") { handle } }`;
  expect(await ministry.request(search(SIN))).toEqual({ student: { handle: 'ana' } });
  expect(await ministry.request(search(OTHER_SIN))).toEqual({ student: null });
  expect(await ministry.request('{ auditEntryCount(filter: { action: "searchBySin" }) }')).toEqual({
    auditEntryCount: 2,
  });
  await expect(again.request(search(SIN))).rejects.toMatchObject(refusal('FORBIDDEN'));
  await expect(person('ana', again)).rejects.toMatchObject(refusal('FORBIDDEN'));
});

/** Every field of all that a student can ask about themselves and one application. */
async function allSeenBy(student, id: string) {
  const asked = [
    ['student', {}],
    ['application', { id }],
    ['applications', { first: 20 }],
    ['assessments', { first: 20 }],
    ['notifications', { first: 20 }],
  ] as const;
  const answers = await Promise.all(
    asked.map(([name, variables]) => ask(student, 'http', operationNamed(name), variables)),
  );
  expect(answers.filter(({ refused }) => refused)).toEqual([]);
  return JSON.stringify(answers);
}

test('nothing tells a held student whose SIN it is', async () => {
  const { again, first, second, accept, setSin } = await startWithTwo();

  const refusals = [accept(again, second.id), setSin(again, OTHER_SIN)].map((refused) =>
    refused.catch(({ message }) => message),
  );
  const seen = (await allSeenBy(again, second.id)) + (await Promise.all(refusals));

  expect(seen).toContain(second.number);
  expect(seen).not.toMatch(new RegExp(`"ana"|Roy|${first.number}|${SIN}`));
});

test('a merged sign-in sees only what it submitted', async () => {
  const { ana, again, first, second, merge, idle, person, approve, cancel } = await startWithTwo();
  await merge(['ana', 'again']);
  await idle();
  // A change to the first award is what reassesses the second.
  const { requestAppeal } = await ana.request(
    `mutation { requestAppeal(applicationId: ${first.id}, data: { wanted: 1900 }, reason: "Less") { id } }`,
  );
  await approve(requestAppeal.id);
  await idle();

  expect((await person('again', again)).applications).toEqual([{ id: second.id }]);
  expect((await person('ana', ana)).applications).toEqual([{ id: first.id }]);
  expect(await again.request(`{ application(id: ${first.id}) { id } }`)).toEqual({
    application: null,
  });
  await expect(cancel(ana, second.id)).rejects.toMatchObject(refusal('NOT_FOUND'));
  const seen = await allSeenBy(again, second.id);
  expect(seen).toContain('RELATED_APPLICATION_CHANGED');
  // They are told which application their limit is shared with, and nothing of its award or its offering.
  expect(seen.match(new RegExp(`.{0,80}(:(1900|2000)[,}]|${day('09-08')})`, 'g'))).toBeNull();
});

test('nobody decides on a sign-in that has their own SIN', async () => {
  const system = await startWithTwo();
  const ana = await clientWithRoles(system.node.url, 'ana', ['officer']);

  for (const decide of [
    () => system.releaseStudent('again', ana),
    () => system.releaseApplication(system.second.id, ana),
    () => system.correctSin('again', OTHER_SIN, ana),
    () => system.merge(['ana', 'again'], ana),
  ])
    await expect(decide()).rejects.toMatchObject(refusal('FORBIDDEN'));

  expect(await system.toReview()).toEqual([['again', 'HELD']]);
});

test('of two sign-ins that give one SIN at once, on two nodes, the second is held', async () => {
  const system = await startWithPeople();
  const { signIn, apply, setSin, offering } = system;
  const [ana, again] = [await signIn('ana'), await signIn('again', 'A', await system.addNode())];
  const offeringId = await offering();
  const barrier = await barrierOn(system.databaseUrl, 'student_sins');

  const first = setSin(ana, SIN);
  await barrier.waiting();
  const second = apply(again, { sin: SIN, offeringId });
  await barrier.waiting(2);
  await barrier.release();

  expect(await first).toMatchObject({ sinReview: null });
  expect(await system.settled(await second)).toMatchObject([HELD]);
});

test.each([
  ['its hold', (system) => system.signIn('ana').then((ana) => system.setSin(ana, SIN))],
  ['its facts', (system) => system.setStudentFacts({ sin: SIN, name: 'Bo' }, { income: 150_000 })],
])('a SIN given late brings %s before an acceptance that is sent with it', async (_, prepare) => {
  const system = await startWithPeople();
  const { signIn, awarded, setSin, accept } = system;
  await prepare(system);
  const [bo, elsewhere] = [
    await signIn('bo', 'Bo'),
    await signIn('bo', 'Bo', await system.addNode()),
  ];
  const { id } = await awarded(bo);
  await system.ministry.request('mutation { pauseAssessments(note: "Wait") { paused } }');
  const barrier = await barrierOn(system.databaseUrl, 'student_sins');

  const giving = setSin(bo, SIN);
  await barrier.waiting();
  const accepting = accept(elsewhere, id).catch((error) => error);
  await barrier.waiting(2);
  await barrier.release();

  await giving;
  expect(await accepting).toMatchObject(refusal('INVALID_STATE', 'In progress'));
});

test('an application that is submitted during a merge belongs to the merged student', async () => {
  const system = await startWithTwo();
  const { first, second, apply, offering } = system;
  const elsewhere = await system.signIn('again', undefined, await system.addNode());
  await system.cancel(elsewhere, second.id);
  const offeringId = await offering({ term: 'summer' });
  const barrier = await barrierOn(system.databaseUrl, 'students', 'new.merged_into is not null');

  const merging = system.merge(['ana', 'again']);
  await barrier.waiting();
  const applying = apply(elsewhere, { offeringId });
  await barrier.waiting(2);
  await barrier.release();

  await merging;
  expect(await system.totals(first, await applying)).toEqual([2_000, 800]);
});

test('an erasure that waits for a merge covers both sign-ins, and a merge that waits for one finds nobody', async () => {
  const system = await startWithPeople();
  const { signIn, setSin, awarded, merge, erase, person } = system;
  const colleague = await system.as('ministry', { subject: 'other' }, await system.addNode());
  for (const subject of ['ana', 'bo']) {
    const sin = subject === 'ana' ? SIN : OTHER_SIN;
    await awarded(await signIn(subject), { sin });
    await setSin(await signIn(`${subject}-again`), sin);
  }
  await system.closeYear();
  async function race(when: string, first, second) {
    const barrier = await barrierOn(system.databaseUrl, 'students', when);
    const winner = first();
    await barrier.waiting();
    const loser = second().catch((error) => error);
    await barrier.waiting(2);
    await barrier.release();
    await winner;
    return loser;
  }

  const erased = await race(
    'new.merged_into is not null',
    () => merge(['ana', 'ana-again']),
    () => erase('ana-again', colleague),
  );
  const merged = await race(
    'new.erased_on is not null',
    () => erase('bo', colleague),
    () => merge(['bo', 'bo-again']),
  );

  expect([erased, await person('ana')]).toEqual([1, null]);
  expect(merged).toMatchObject(refusal('NOT_FOUND'));
  expect(await person('bo-again')).toMatchObject({ subjects: ['bo-again'], applications: [] });
});
