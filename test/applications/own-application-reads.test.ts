import { expect, test } from '@jest/globals';
import { ask, operationNamed } from '../resolvers/documents.js';
import { startWithPat } from './own-application-world.js';
import { clientWithRoles } from './several-roles.js';

/** The answer with every field that the operation can reach. Of a subscription, its first event. */
function everyField(client, name: string, variables: object) {
  const operation = operationNamed(name);
  return ask(client, operation.kind === 'subscription' ? 'socket' : 'http', operation, variables);
}

/** The paths at which two answers differ. An offering is nobody's own, so it is not compared. */
function differingPaths(one, other, path: string): string[] {
  if (![one, other].every((value) => value && typeof value === 'object')) {
    return one === other ? [] : [path];
  }
  return Object.keys({ ...one, ...other })
    .filter((key) => key !== 'offering')
    .flatMap((key) =>
      differingPaths(one[key], other[key], Array.isArray(one) ? path : `${path}.${key}`),
    );
}

/** The operations that read one student's applications and their parts, each with its variables. */
async function readsOf({ student, ids, withdrawn, tasks }, after: string) {
  const { assessments, appeals } = await student.request(
    '{ assessments { nodes { id } } appeals { nodes { id } } }',
  );
  const applicationId = withdrawn.id;
  return [
    ...ids.map((id) => ['application', { id }]),
    ...assessments.nodes.map(({ id }) => ['assessment', { id }]),
    ...appeals.nodes.map(({ id }) => ['appeal', { id }]),
    ...Object.values<{ id: string }>(tasks).map(({ id }) => ['task', { id }]),
    ['applicationByNumber', { number: withdrawn.number }],
    ['assessments', { filter: { applicationId }, first: 2 }],
    ['applicationChanged', { applicationId, after }],
    ['assessmentStatusChanged', { applicationId, after }],
  ];
}

test.each(['officer', 'ministry', 'auditor', 'integration', 'institution'] as const)(
  'a student who is also %s reads their own applications as a student, and others in that role',
  async (role) => {
    const { pat, own, others, start, as } = await startWithPat(role);
    async function differences(reference, reads) {
      const found = new Set<string>();
      for (const [name, variables] of reads) {
        const expected = await everyField(reference, name, variables);
        const given = await everyField(pat, name, variables);
        expect(expected).not.toHaveProperty('refused');
        for (const path of differingPaths(expected, given, name)) found.add(path);
      }
      return [...found];
    }

    expect(await differences(own.student, await readsOf(own, start))).toEqual([]);
    const ofOthers = others.ids.map((id) => ['application', { id }]);
    expect(await differences(await as(role), ofOthers)).toEqual([]);
  },
);

const APPLICATION = 'facts history { actor note } assessments { history { actor note } }';

/** Lists that may have their own application in them, each with the fields that only staff read. */
const LISTS = {
  applications: `{ applications { nodes { ${APPLICATION} } } }`,
  assessments: '{ assessments { nodes { history { actor note } explanation { inputs } } } }',
  appeals: '{ appeals { nodes { note decidedBy } } }',
  auditEntries: '{ auditEntries(filter: { action: "setFacts" }) { nodes { actor note } } }',
  answerReads: '{ answerReads { nodes { reader } } }',
  expiredMessages: '{ expiredMessages { nodes { variables } } }',
  batches: `{ batches(first: 1) { nodes { items(first: 2) { nodes {
    assessment { application { ${APPLICATION} } } } } } } }`,
};

test.each([
  ['ministry', Object.keys(LISTS)],
  ['auditor', Object.keys(LISTS)],
  ['officer', ['applications', 'assessments', 'appeals', 'expiredMessages', 'batches']],
  ['integration', ['applications', 'expiredMessages']],
] as const)(
  'the lists of a student who is also %s hold what staff wrote about others, and nothing about them',
  async (role, names) => {
    const { pat, own, others, reassessMany, batchFinished } = await startWithPat(role);
    await batchFinished((await reassessMany([own.withdrawn.number, others.withdrawn.number])).id);

    const marks = {};
    for (const name of names) {
      const text = JSON.stringify(await pat.request(LISTS[name]));
      marks[name] = ['zzpat', 'zzother'].filter((mark) => text.includes(mark));
    }

    expect(marks).toEqual(Object.fromEntries(names.map((name) => [name, ['zzother']])));
  },
);

test('under their other sign-in they read nothing of their own as staff, with or without the role of student', async () => {
  const { node, own, others, start, reassessMany, batchFinished } = await startWithPat('ministry');
  await batchFinished((await reassessMany([own.withdrawn.number, others.withdrawn.number])).id);
  const lists = [
    ...Object.values(LISTS),
    '{ auditEntries(filter: { action: "mergeStudents" }) { nodes { actor note } } }',
    '{ studentsToReview { nodes { factsByScope { value } } } }',
    `{ own: student(subject: "pat") { factsByScope { value } applications { ${APPLICATION} } }
       other: student(subject: "other") { factsByScope { value } } }`,
  ];

  for (const roles of [['ministry'], ['student', 'ministry', 'institution']] as const) {
    const atWork = await clientWithRoles(node.url, 'pat-at-work', roles);
    for (const list of lists) {
      const text = JSON.stringify(await atWork.request(list));
      const marks = ['zzpat', 'zzother'].filter((mark) => text.includes(mark));
      expect([list, marks]).toEqual([list, ['zzother']]);
    }
    for (const [name, variables] of await readsOf(own, start)) {
      const answer = await everyField(atWork, name, variables);
      expect([name, JSON.stringify(answer).includes('"id"')]).toEqual([name, false]);
    }
    const { tasks, problems } = await atWork.request(`{
      tasks { nodes { application { id } } } problems { nodes { assessment { application { id } } } } }`);
    const applications = [...tasks.nodes, ...problems.nodes.map(({ assessment }) => assessment)];
    expect(others.ids).toEqual(
      expect.arrayContaining(applications.map(({ application }) => application.id)),
    );
    const changes = atWork.subscribe(
      `subscription { taskChanged(after: "${start}") { task { id } } }`,
    );
    expect((await changes.next()).taskChanged.task.id).toBe(others.tasks.ministry.id);
  }
});

test('the audit log and the record of reads have no entry on their own application, however they are asked', async () => {
  const { pat, own, others } = await startWithPat('auditor');
  async function entriesOn({ withdrawn: { id } }, student: string) {
    const answer = await pat.request(`{
      auditEntryCount(filter: { applicationId: ${id} })
      audited: auditEntries(filter: { applicationId: ${id} }) { nodes { id } }
      read: answerReads(filter: { applicationId: ${id} }) { nodes { id } }
      readOfStudent: answerReads(filter: { student: "${student}" }) { nodes { id } }
    }`);
    const { auditEntryCount, audited, read, readOfStudent } = answer;
    return [auditEntryCount, ...[audited, read, readOfStudent].map(({ nodes }) => nodes.length)];
  }

  expect(await entriesOn(own, 'pat')).toEqual([0, 0, 0, 0]);
  expect(await entriesOn(others, 'other')).not.toContain(0);
});

test('the problems and their causes leave out their own applications', async () => {
  const { pat, others } = await startWithPat('officer');

  const { problems, problemCauses, held } = await pat.request(`{
    problems { nodes { assessment { application { id } } } }
    problemCauses { count }
    held: assessments(filter: { problemStep: "same-sin" }) { nodes { application { id } } }
  }`);

  expect({
    problems: problems.nodes.map(({ assessment }) => assessment.application.id),
    causes: problemCauses.map(({ count }) => count),
    held: held.nodes.map(({ application }) => application.id),
  }).toEqual({
    problems: [others.stuck.id, others.held.id],
    causes: [1, 1],
    held: [others.held.id],
  });
});

test('a preview does not show what their own award would become', async () => {
  const { pat, own, others, preview } = await startWithPat('auditor');

  const { policyPreview } = await pat.request(`{ policyPreview(id: ${await preview()}) {
    items { nodes { application { id } } }
    own: items(applicationId: ${own.withdrawn.id}) { nodes { after } }
    largestMovers { application { id } }
    csv { text }
  } }`);

  const onlyOthers = [{ application: { id: others.withdrawn.id } }];
  expect(policyPreview).toMatchObject({
    items: { nodes: onlyOthers },
    own: { nodes: [] },
    largestMovers: onlyOthers,
  });
  expect(policyPreview.csv.text).toContain(others.withdrawn.number);
  expect(policyPreview.csv.text).not.toContain(own.withdrawn.number);
});

// A student can read their own awards and appeals, so these two need not leave them out.
test("the record of awards and the news carry none of the staff's words about their own application", async () => {
  const { pat, others, start } = await startWithPat('ministry');

  const changes = await ask(pat, 'http', operationNamed('awardChanges'), { first: 200 });
  const exported = await pat.request('{ awardChangesCsv { text } }');
  const news = await pat
    .subscribe(`subscription { newsAdded(after: "${start}") { cursor kind aboutId at } }`)
    .until(({ newsAdded }) => newsAdded.aboutId === others.approvedAppealId);

  expect(JSON.stringify(changes)).toContain(others.withdrawn.number);
  expect(JSON.stringify([changes, exported, news])).not.toContain('zzpat');
});
