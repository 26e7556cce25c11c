import { expect, test } from '@jest/globals';
import { ROLES } from '../../src/auth/caller.js';
import { oldRow } from '../imports/caseload-suite.js';
import { at, withImports } from '../imports/importing.js';
import { day } from '../support/days.js';
import { DeployDocument } from '../support/operations.generated.js';
import { csv, OTHER_SIN, RECORDS, refusal, SIN, startWithSteps } from '../support/steps.js';
import { higherGrant, startWithPat } from './own-application-world.js';
import { closeYear, ERASE } from './personal-data/erasing.js';
import { clientWithRoles } from './several-roles.js';

const NOTE = 'note: "Checked"';

const setFacts = ({ withdrawn }) =>
  `setFacts(applicationId: ${withdrawn.id}, facts: { a: 1 }, ${NOTE}) { id }`;
const revealSin = ({ held }) => `revealSin(applicationId: ${held.id}, ${NOTE})`;
const casework = (of) => [
  `approveAppeal(id: ${of.pendingAppealIds[0]}) { id }`,
  `declineAppeal(id: ${of.pendingAppealIds[1]}, ${NOTE}) { id }`,
  `reverseAppeal(id: ${of.approvedAppealId}, ${NOTE}) { id }`,
  `reverseScholasticStanding(id: ${of.standingId}, ${NOTE}) { id }`,
  `reassessApplication(applicationId: ${of.confirmed.id}, ${NOTE}) { id }`,
  `releaseApplication(id: ${of.held.id}, ${NOTE}) { id }`,
  `retryAssessment(id: ${of.stuck.currentAssessment.id}) { id }`,
  `cancelAssessment(id: ${of.stuck.currentAssessment.id}, ${NOTE}) { id }`,
  setFacts(of),
  `voidAward(applicationId: ${of.confirmed.id}, reason: "Never came") { id }`,
];

/** The mutations that each role may send about one student's applications, in an order that works. */
const STAFF_MUTATIONS = {
  officer: casework,
  ministry: (of) => [...casework(of), revealSin(of)],
  integration: (of) => [setFacts(of), revealSin(of)],
  institution: (of) => [
    `confirmEnrolment(applicationId: ${of.accepted.id}) { id }`,
    `reportScholasticStanding(applicationId: ${of.confirmed.id}, kind: DID_NOT_COMPLETE) { id }`,
    `declineEnrolment(applicationId: ${of.alsoAccepted.id}, reason: "Never came") { id }`,
  ],
};

/** Sends each in turn, and returns the code of its refusal or `done`, by the mutation's name. */
async function outcomesOf(client, mutations: string[]) {
  const outcomes = {};
  for (const mutation of mutations) {
    const { errors } = await client.send(`mutation { ${mutation} }`);
    outcomes[mutation.split('(')[0]] = errors?.[0].extensions.code ?? 'done';
  }
  return outcomes;
}

const allAre = (outcome: string, mutations: string[]) =>
  Object.fromEntries(mutations.map((mutation) => [mutation.split('(')[0], outcome]));

test.each(['officer', 'ministry', 'integration', 'institution'] as const)(
  "a student who is also %s takes that role's actions on other people's applications only",
  async (role) => {
    const { pat, own, others, dump } = await startWithPat(role);
    const [onOwn, onOthers] = [own, others].map(STAFF_MUTATIONS[role]);
    const before = await dump(RECORDS);

    expect(await outcomesOf(pat, onOwn)).toEqual(allAre('FORBIDDEN', onOwn));
    expect(await dump(RECORDS)).toEqual(before);
    expect(await outcomesOf(pat, onOthers)).toEqual(allAre('done', onOthers));
  },
);

test('under their other sign-in they take no action on their own applications, or on themselves, in any role', async () => {
  const { node, own, dump } = await startWithPat('ministry');
  const atWork = await clientWithRoles(node.url, 'pat-at-work', ROLES);
  const onThemselves = [
    `setStudentFacts(subject: "pat", facts: { a: 1 }, ${NOTE}) { id }`,
    `mergeStudents(subjects: ["pat", "other"], ${NOTE}) { id }`,
    `releaseStudent(student: "pat", ${NOTE}) { id }`,
    `correctSin(student: "pat", sin: "${OTHER_SIN}", ${NOTE}) { id }`,
    `exportStudent(student: "pat", ${NOTE})`,
    `eraseStudent(student: "pat", ${NOTE})`,
  ];
  const onOwn = [
    ...STAFF_MUTATIONS.ministry(own),
    ...STAFF_MUTATIONS.institution(own),
    `allowOverlap(applicationId: ${own.accepted.id}, ${NOTE}) { id }`,
    `cancelApplication(id: ${own.accepted.id}) { id }`,
    ...onThemselves,
  ];
  const before = await dump(RECORDS);

  expect(await outcomesOf(atWork, onOwn)).toEqual(allAre('FORBIDDEN', onOwn));
  for (const { id } of Object.values(own.tasks)) {
    const onTask = [`claimTask(id: ${id}) { id }`, `completeTask(id: ${id}) { id }`];
    expect(await outcomesOf(atWork, onTask)).toEqual(allAre('NOT_FOUND', onTask));
  }
  expect(await dump(RECORDS)).toEqual(before);
});

test("they still take a student's actions on their own, and cancel it as a student does", async () => {
  const { pat, own } = await startWithPat('officer');
  const { id } = own.accepted;
  const withNote = [`cancelApplication(id: ${id}, ${NOTE}) { id }`];
  const asStudent = [
    `requestAppeal(applicationId: ${id}, data: { incomeCents: 1 }, reason: "Rent") { id }`,
    `editApplication(id: ${id}, data: { incomeCents: 2 }) { id }`,
    `cancelApplication(id: ${id}) { id }`,
  ];

  const refusedToStudent = await outcomesOf(own.student, withNote);
  expect(refusedToStudent).not.toEqual(allAre('done', withNote));
  expect(await outcomesOf(pat, withNote)).toEqual(refusedToStudent);
  expect(await outcomesOf(pat, asStudent)).toEqual(allAre('done', asStudent));
});

test('a student who is also the ministry can erase others, but not themselves', async () => {
  const { node, enrol, ministry } = await startWithSteps();
  const pat = await clientWithRoles(node.url, 'pat', ['student', 'ministry']);
  await enrol({}, pat);
  await enrol();
  await closeYear({ ministry });

  await expect(pat.request(ERASE, { student: 'pat' })).rejects.toMatchObject(refusal('FORBIDDEN'));
  expect(await pat.request(ERASE, { student: 'student-1' })).toEqual({ eraseStudent: 1 });
});

test.each([
  ['officer', 'ministry'],
  ['ministry', 'ministry'],
  ['institution', 'institution'],
] as const)(
  "a student who is also %s does not find the %s's task on their own application",
  async (role, audience) => {
    const { pat, own, others, start } = await startWithPat(role);
    const [onOwn, onOthers] = [own, others].map(({ tasks }) =>
      ['claimTask', 'releaseTask', 'completeTask'].map(
        (name) => `${name}(id: ${tasks[audience].id}) { id }`,
      ),
    );
    const changes = pat.subscribe(
      `subscription { taskChanged(after: "${start}") { task { id } } }`,
    );

    expect({
      ...(await pat.request(`{
        tasks { nodes { id } } taskCount task(id: ${own.tasks[audience].id}) { id } }`)),
      // Pat's tasks were opened first.
      firstChange: (await changes.next()).taskChanged.task,
      outcomes: await outcomesOf(pat, onOwn),
    }).toEqual({
      tasks: { nodes: [{ id: others.tasks[audience].id }] },
      taskCount: 1,
      task: null,
      firstChange: { id: others.tasks[audience].id },
      outcomes: allAre('NOT_FOUND', onOwn),
    });
    expect(await outcomesOf(pat, onOthers)).toEqual(allAre('done', onOthers));
  },
);

const SKIPS_THE_FIRST = [
  { outcome: 'SKIPPED', reason: expect.any(String), assessment: null },
  { outcome: 'APPLIED', assessment: expect.anything() },
];

test('their batch of reassessments skips their own application', async () => {
  const { pat, own, others, batchFinished, read } = await startWithPat('officer');

  const { batch } = await pat.request(`mutation { batch: reassessApplications(
    numbers: ["${own.confirmed.number}", "${others.confirmed.number}"], ${NOTE}) { id } }`);

  expect((await batchFinished(batch.id)).items.nodes).toMatchObject(SKIPS_THE_FIRST);
  expect(await read(own.confirmed.id)).toEqual(own.confirmed);
});

test('their reassessment of a preview skips their own application', async () => {
  const system = await startWithPat('ministry');
  const { pat, own, others, ministry, finished } = system;
  const previewId = await system.preview();
  await ministry.request(DeployDocument, { resources: [higherGrant] });

  const { batch } = await pat.request(
    `mutation { batch: reassessPreviewed(previewId: ${previewId}, ${NOTE}) { id } }`,
  );

  await system.batchFinished(batch.id);
  expect((await finished(own.withdrawn.id)).award).toEqual({ totalCents: 107 });
  expect((await finished(others.withdrawn.id)).award).toEqual({ totalCents: 207 });
});

test('their withdrawal file skips their own application', async () => {
  const { pat, own, others, upload, batchFinished, record } = await startWithPat('institution');
  const lines = [
    [SIN, own.confirmed.number, day('10-30')],
    [OTHER_SIN, others.confirmed.number, day('10-30')],
  ];
  const counts = { appliedCount: 1, skippedCount: 1, errorCount: 0 };

  expect(await upload(csv(...lines), { dryRun: true }, pat)).toMatchObject(counts);
  const receipt = await upload(csv(...lines), {}, pat);

  expect(receipt).toMatchObject(counts);
  expect((await batchFinished(receipt.batch!.id)).items.nodes).toMatchObject(SKIPS_THE_FIRST);
  expect((await record(own.confirmed.id)).standings).toEqual([]);
});

/** Pat, who is also staff, and a classmate have each accepted an award in a year that has facts. */
async function startWithTables(role) {
  const system = await withImports(await startWithSteps());
  const pat = await clientWithRoles(system.node.url, 'pat', ['student', role]);
  async function accepted(student, sin: string) {
    const { id, number } = await system.submit({ offeringId: system.autumn, sin }, student);
    await system.finished(id);
    await student.request(`mutation { acceptAssessment(applicationId: ${id}) { id } }`);
    return { id, number, sin };
  }
  const own = await accepted(pat, SIN);
  return { ...system, pat, own, others: await accepted(system.student, OTHER_SIN) };
}

const byNumber = ({ number }) => ({ 'Application number': number });

test.each([
  ['confirmations', 'CONFIRMATIONS', 'institution', byNumber],
  [
    'declines',
    'CONFIRMATIONS',
    'institution',
    (of) => ({ ...byNumber(of), Enrolled: 'no', Reason: 'Gone' }),
  ],
  ['reassessments', 'REASSESSMENTS', 'officer', byNumber],
  [
    'facts by number',
    'FACTS',
    'integration',
    (of) => ({ ...byNumber(of), verifiedIncomeCents: 1 }),
  ],
  ['facts by SIN', 'FACTS', 'officer', ({ sin }) => ({ SIN: sin, verifiedIncomeCents: 1 })],
])('their table of %s skips their own application', async (_, kind, role, rowOf) => {
  const { pat, own, others, apply, read } = await startWithTables(role);
  const before = await read(own.id);

  const { items } = await apply(kind, [own, others].map(rowOf), {}, pat);

  expect(items).toMatchObject([SKIPS_THE_FIRST[0], { outcome: 'APPLIED' }]);
  expect(await read(own.id)).toEqual(before);
});

test('they cannot import an award for themselves', async () => {
  const { pat, send, winter } = await startWithTables('ministry');
  const rows = [oldRow(1, winter, { Student: 'pat', SIN: '' }), oldRow(2, winter)];

  expect(await send('APPLICATIONS', rows, {}, pat)).toMatchObject({
    errors: [at(2, 'A colleague must')],
    batch: null,
  });
});

test.each(['retryAssessments', 'cancelAssessments'])(
  '%s passes over their own application',
  async (name) => {
    const { pat, own, read } = await startWithPat('officer');
    const { offering } = (
      await pat.request(`{ application(id: ${own.stuck.id}) { offering { id } } }`)
    ).application;
    const countFor = async (filter: string) =>
      (await pat.request(`mutation { count: ${name}(filter: { ${filter} }, ${NOTE}) }`)).count;

    // The classmate's stuck application is for the same offering.
    expect(await countFor(`offeringId: ${offering.id}`)).toBe(1);
    expect(await countFor(`applicationId: ${own.stuck.id}`)).toBe(0);
    expect(await read(own.stuck.id)).toEqual(own.stuck);
  },
);

test("cancelling someone's batch does not call off their own reassessment", async () => {
  const { pat, own, others, reassessMany, batchFinished, read } = await startWithPat('officer');
  // Each of these waits behind a stuck assessment, so it can still be cancelled.
  const { id } = await reassessMany([own.stuck.number, others.stuck.number]);
  await batchFinished(id);

  await pat.request(`mutation { cancelBatch(id: ${id}, ${NOTE}) { id } }`);

  expect((await read(own.stuck.id)).currentAssessment.status).toBe('CREATED');
  expect((await read(others.stuck.id)).currentAssessment.status).toMatch(/^CANCEL/);
});
