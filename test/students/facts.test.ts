import { expect, test } from '@jest/globals';
import { barrierOn } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { startEmbedded } from '../support/stages.js';
import { OTHER_SIN, refusal, SIN } from '../support/steps.js';
import { factsSuite } from './facts-suite.js';
import { FACTS_SCHEMA, grant, LIMIT, NEXT_YEAR, startWithPeople, YEAR } from './people.js';

factsSuite(startEmbedded);

const scopesOf = ({ factsByScope }) =>
  Object.fromEntries(factsByScope.map(({ name, scope }) => [name, scope]));

test('a verified income follows the student who cancels and applies again, and into a second term', async () => {
  const system = await startWithPeople();
  const { student, offering, awarded, setFacts, cancel, totals } = system;
  const offeringId = await offering();
  const first = await awarded(student, { offeringId });
  await setFacts(first.id, { income: 150_000 });
  await setFacts(first.id, { load: 60 }, 'APPLICATION');
  expect(await totals(first)).toEqual([0]);

  await cancel(student, first.id);
  const later = [
    await awarded(student, { offeringId }),
    await awarded(student, { term: 'winter' }),
    await awarded(student, { programYear: NEXT_YEAR }),
    await awarded(await system.newStudent(), { offeringId }),
  ];

  expect(later.map(({ award }) => award)).toEqual([
    { totalCents: 0, read: { income: 150_000, load: 60 } },
    { totalCents: 0, read: { income: 150_000 } },
    { totalCents: LIMIT, read: {} },
    { totalCents: LIMIT, read: {} },
  ]);
});

test('the narrowest scope wins, a name stays in its application, and null uncovers the next', async () => {
  const { student, awarded, setFacts, factsRead } = await startWithPeople();
  const all = [
    await awarded(student),
    await awarded(student, { term: 'winter' }),
    await awarded(student, { programYear: NEXT_YEAR }),
  ];
  async function ratesAfter(rate: number | null, scope?: string) {
    await setFacts(all[0].id, { rate }, scope);
    return (await factsRead(...all)).map((facts) => facts.rate);
  }

  expect(await ratesAfter(1, 'STUDENT')).toEqual([1, 1, 1]);
  expect(await ratesAfter(2)).toEqual([2, 2, 1]);
  expect(await ratesAfter(3, 'APPLICATION')).toEqual([3, 2, 1]);
  expect(await ratesAfter(4)).toEqual([4, 2, 1]);
  expect(await ratesAfter(null)).toEqual([2, 2, 1]);
  expect(await ratesAfter(null, 'STUDENT')).toEqual([2, 2, undefined]);
  expect(await ratesAfter(null)).toEqual([undefined, undefined, undefined]);
});

test("removing a year's fact twice leaves the fact of every year", async () => {
  const { setStudentFacts } = await startWithPeople();
  const inYear = { subject: 'ana', programYear: YEAR };
  await setStudentFacts({ subject: 'ana' }, { rate: 1 });
  await setStudentFacts(inYear, { rate: 2 });

  await setStudentFacts(inYear, { rate: null });

  expect((await setStudentFacts(inYear, { rate: null })).factsByScope).toEqual([
    { name: 'rate', value: 1, scope: 'STUDENT', programYear: null },
  ]);
});

test('equal facts start no assessment and tell nobody', async () => {
  const { student, awarded, setFacts, setStudentFacts, idle, dump } = await startWithPeople();
  const { id } = await awarded(student, { sin: SIN });
  await setFacts(id, { income: 5, home: { rent: 1, rooms: 2 } });
  await idle();
  const before = await dump(/student_assessments|notifications/);

  await setFacts(id, { home: { rooms: 2, rent: 1 }, unknown: null });
  await setFacts(id, { income: 5 }, 'APPLICATION');
  await setStudentFacts({ sin: SIN, programYear: YEAR }, { income: 5 });
  await setStudentFacts({ sin: SIN }, { income: 6 });

  expect(await dump(/student_assessments|notifications/)).toEqual(before);
});

test('the facts schema refuses a misspelt or mistyped fact, and gives each name its scope', async () => {
  const { student, awarded, setFacts, setStudentFacts, setSchema } = await startWithPeople();
  await setSchema('factsSchema', { ...FACTS_SCHEMA, required: ['income'] });
  const { id } = await awarded(student);

  for (const facts of [{ incme: 1 }, { income: '1' }, { debts: [1, 'two'] }]) {
    const refused = refusal('BAD_USER_INPUT', Object.keys(facts)[0]);
    await expect(setFacts(id, facts)).rejects.toMatchObject(refused);
    for (const year of [{}, { programYear: YEAR }]) {
      await expect(setStudentFacts({ subject: 'student-1', ...year }, facts)).rejects.toMatchObject(
        refused,
      );
    }
  }

  expect(scopesOf(await setFacts(id, { disabled: true, load: 60, debts: [] }))).toEqual({
    disabled: 'STUDENT',
    load: 'APPLICATION',
    debts: 'YEAR',
  });
  const inYear = { subject: 'ana', programYear: YEAR };
  expect(scopesOf(await setStudentFacts(inYear, { disabled: true, load: 60 }))).toEqual({
    disabled: 'STUDENT',
    load: 'YEAR',
  });
  expect(scopesOf(await setStudentFacts(inYear, { disabled: null }))).toEqual({ load: 'YEAR' });
});

test('facts that come by SIN before the student go to the sign-in that has both the SIN and the name', async () => {
  const system = await startWithPeople();
  const { signIn, apply, awarded, setStudentFacts, setSin, factsRead } = system;
  const tax = await system.as('integration');
  const facts = { income: 150_000 };
  await expect(setStudentFacts({ sin: SIN }, facts)).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'name'),
  );
  await setStudentFacts({ sin: SIN, name: 'COTE, Zoe', programYear: YEAR }, facts, tax);
  await setStudentFacts({ sin: OTHER_SIN, name: 'Bo Li', programYear: YEAR }, facts, tax);

  const stranger = await apply(await signIn('stranger', 'Zoe Roy'), { sin: SIN });
  const zoe = await apply(await signIn('zoe', 'Zoé Anne Côté'), { sin: SIN });
  const bo = await signIn('bo', 'Bo Li');
  const late = await awarded(bo);
  await setSin(bo, OTHER_SIN);

  expect(await factsRead(stranger, zoe, late)).toEqual([undefined, facts, facts]);
  expect(await system.toReview()).toEqual([['stranger', 'HELD']]);
});

test('a student under another name gets the facts that wait once the ministry merges them', async () => {
  const { signIn, apply, setStudentFacts, merge, factsRead } = await startWithPeople();
  await setStudentFacts({ sin: SIN, name: 'Ana Roy' }, { income: 1 });
  const held = await apply(await signIn('ana', 'Ana Li'), { sin: SIN });
  await setStudentFacts({ sin: SIN }, { disabled: true });

  expect(await merge(['ana'])).toMatchObject({ name: 'Ana Li', sinReview: null, sameSin: [] });

  expect(await factsRead(held)).toEqual([{ income: 1, disabled: true }]);
});

test('a first SIN that comes with a later application brings its facts to the earlier one too', async () => {
  const { signIn, apply, awarded, setStudentFacts, factsRead, person } = await startWithPeople();
  await setStudentFacts({ sin: SIN, name: 'Ana Roy' }, { income: 1 });
  const ana = await signIn('ana', 'Ana Roy');
  const autumn = await awarded(ana);

  const winter = await apply(ana, { sin: SIN, term: 'winter' });

  expect(await factsRead(autumn, winter)).toEqual([{ income: 1 }, { income: 1 }]);
  expect((await person('ana')).applications).toHaveLength(2);
});

test.each([
  ['a SIN', { sin: SIN, name: 'Ana' }],
  ['a subject', { subject: 'ana' }],
])('facts for %s and a first application that race each other meet', async (_, whose) => {
  for (const isFactsFirst of [true, false]) {
    const system = await startWithPeople();
    const ana = await system.signIn('ana', 'Ana', await system.addNode());
    const offeringId = await system.offering();
    const barrier = await barrierOn(system.databaseUrl, 'records');
    const steps = [
      () => system.apply(ana, { sin: SIN, offeringId }),
      () => system.setStudentFacts(whose, { income: 1 }),
    ];

    const first = steps[Number(isFactsFirst)]();
    await barrier.waiting();
    const second = steps[Number(!isFactsFirst)]();
    await barrier.waiting(2);
    await barrier.release();

    await Promise.all([first, second]);
    const { applications } = await system.person('ana');
    expect(await system.factsRead(...applications)).toEqual([{ income: 1 }]);
  }
});

test('an explanation says where each fact came from when it was worked out, and only to the ministry', async () => {
  const { student, ministry, awarded, setFacts, setSchema, settled } = await startWithPeople();
  await setSchema('factsSchema', FACTS_SCHEMA);
  const application = await awarded(student);
  await setFacts(application.id, { income: 5, disabled: true, load: 60 });
  const [{ currentAssessment }] = await settled(application);
  await setFacts(application.id, { income: 6 }, 'APPLICATION');

  const query = `{ assessment(id: ${currentAssessment.id}) { explanation { facts { name value scope programYear } } } }`;
  const { facts } = (await ministry.request(query)).assessment.explanation;

  expect(facts.sort((a, b) => a.name.localeCompare(b.name))).toEqual([
    { name: 'disabled', value: true, scope: 'STUDENT', programYear: null },
    { name: 'income', value: 5, scope: 'YEAR', programYear: YEAR },
    { name: 'load', value: 60, scope: 'APPLICATION', programYear: null },
  ]);
  expect((await student.request(query)).assessment.explanation.facts).toBeNull();
});

test("a preview reads the student's facts, and passes on those that its own runs add", async () => {
  const system = await startWithPeople();
  const { student, ministry, awarded, setStudentFacts } = system;
  await system.setSchema('factsSchema', FACTS_SCHEMA);
  await awarded(student, { data: { wanted: 1_000, later: { income: 60_000 } } });
  const winter = await awarded(student, { term: 'winter', data: { wanted: 1_000 } });
  await setStudentFacts({ subject: 'ana' }, { income: 60_000 });
  const anas = await awarded(await system.signIn('ana'), { data: { wanted: 500 } });
  const xml = grant.xml.replace('100000', '50000').replace('data.learn', 'data.later');

  const { previewPolicy } = await ministry.request(
    `mutation ($file: ResourceInput!) { previewPolicy(programYear: "${YEAR}", resources: [$file]) { id } }`,
    { file: { ...grant, xml } },
  );

  const query = `{ policyPreview(id: ${previewPolicy.id}) { finishedOn differences largestMovers { application { id } } } }`;
  const read = async () => (await ministry.request(query)).policyPreview;
  await eventually(async () => (await read()).finishedOn);
  expect(await read()).toMatchObject({
    differences: { totalCents: -1_500 },
    largestMovers: [winter, anas].map(({ id }) => ({ application: { id } })),
  });
  expect((await system.person('student-1')).factsByScope).toEqual([]);
});

test("a new figure for the year replaces the application's own from before the schema gave it a scope", async () => {
  const system = await startWithPeople();
  const { id } = await system.awarded(system.student);
  await system.setFacts(id, { income: 1 }, 'APPLICATION');
  await system.setSchema('factsSchema', FACTS_SCHEMA);

  const { factsByScope } = await system.setFacts(id, { income: 2 });

  expect(factsByScope).toEqual([{ name: 'income', scope: 'YEAR' }]);
  expect(await system.factsRead({ id })).toEqual([{ income: 2 }]);
});

test('facts for a SIN do not go to someone of quite another name who gave it', async () => {
  const system = await startWithPeople();
  await system.awarded(await system.signIn('typo', 'Émile Côté'), { sin: SIN });
  const give = (name: string) =>
    system.setStudentFacts({ sin: SIN, name, programYear: YEAR }, { income: 2 });

  await expect(give('Ana Roy')).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await give('EMILE ROY')).toMatchObject({ handle: 'typo' });
});
