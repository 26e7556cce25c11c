import { expect, test } from '@jest/globals';
import { built } from '../support/built.js';
import { day } from '../support/days.js';
import { createDatabase, DATA_KEY, postgresTool, queryOnce } from '../support/postgres.js';
import { OTHER_SIN, refusal, SIN, startWithSteps } from '../support/steps.js';
import { startWithPeople, stepsOn, THIRD_SIN, YEAR } from './people.js';

const { ERASURES } = await built('students/erasure/erasures.js');
const { EXPORTED_TABLES } = await built('students/export-student.js');

/** Ana has two merged sign-ins, and all that is hers holds `zzana`. Bo is someone else. */
async function startWithAna() {
  const system = await startWithPeople();
  const { signIn, confirmed, awarded, apply, setStudentFacts } = system;
  await setStudentFacts({ sin: SIN, name: 'Zzana Roy' }, { tip: 'zzana before she came' });
  const ana = await signIn('zzana-first', 'Zzana Roy');
  const first = await confirmed(ana, { sin: SIN, data: { remark: 'zzana autumn' } });
  const again = await signIn('zzana-second', 'Zzana Li');
  const second = await apply(again, { sin: SIN, term: 'winter', data: { remark: 'zzana winter' } });
  await setStudentFacts({ subject: 'zzana-second', programYear: YEAR }, { rent: 'zzana rent' });
  await system.ministry.request(
    'mutation { exportStudent(student: "zzana-second", note: "zzana before the merge") }',
  );
  await system.merge(['zzana-first', 'zzana-second']);
  await system.report(first.id, 'WITHDREW', day('10-30'));
  const bo = await awarded(await signIn('zzbo', 'Zzbo Li'), { sin: OTHER_SIN });
  await system.idle();
  return { ...system, again, first, second, bo };
}

test('an export has all that is held under each sign-in, and nothing of anyone else', async () => {
  const system = await startWithAna();
  const { again, first, second, exportStudent, dump, ministry } = system;
  await again.request(
    `mutation { requestAppeal(applicationId: ${second.id}, data: { a: 1 }, reason: "zzana appeal",
      idempotencyKey: "zzana key") { id } }`,
  );
  await system.person('zzana-first');
  await system.batchFinished((await system.reassessMany([first.number], 'And zzbo')).id);
  await system.idle();
  await system.edit(again, second.id, { ticket: 'zzana ticket' });
  await system.release('zzana-first');
  await system.waitFor(
    second.id,
    ({ currentAssessment }) => currentAssessment.status === 'IN_PROGRESS',
  );

  const exported = await exportStudent('zzana-second');

  const text = JSON.stringify(exported);
  const stored = Object.values(await dump()).join();
  expect(new Set(text.match(/zzana[a-z -]*/gi))).toEqual(new Set(stored.match(/zzana[a-z -]*/gi)));
  expect(text).not.toMatch(new RegExp(`zzbo|${OTHER_SIN}|\\\\\\\\x[0-9a-f]{20}`, 'i'));
  expect(exported).toMatchObject({
    studentSins: [{ sin: SIN }],
    applications: [{ id: Number(first.id) }, { id: Number(second.id) }],
    answerReads: expect.arrayContaining([
      expect.objectContaining({ reader: 'ministry-1', applicationId: null }),
    ]),
    workflowInstances: expect.arrayContaining([
      expect.objectContaining({ document: expect.any(Object) }),
    ]),
  });
  expect(
    await ministry.request('{ auditEntryCount(filter: { action: "exportStudent" }) }'),
  ).toEqual({ auditEntryCount: 2 });
  await expect(exportStudent('nobody')).rejects.toMatchObject(refusal('NOT_FOUND'));
});

/** The tables that say nothing about a student. The feed, the news and the subscriptions hold only ids and digests, and a signal is for everyone. */
const IMPERSONAL = `activity_samples amount_paths camunda_definitions cluster data_key deliveries
  deployment_claims eras feed
  message_subscriptions migrations news nodes offering_changes offerings policies policy_previews
  policy_releases release_models scheduler_requests scheduler_runs sequence_marks signals task_forms
  timer_starts workflow_definitions workflow_resources`;

test('an export covers every table that an erasure writes, and every other that is not known to be impersonal', async () => {
  const url = await createDatabase({ isMigrated: true });
  const tables = await queryOnce(url, "select tablename from pg_tables where schemaname = 'aq'");
  // A table's rows are sealed in batch_inputs only until their turn, and belong to nobody before it.
  const waiting = ['batch_inputs'];
  // Unsent mail is in the job queue, and is exported as `unsentMail`.
  const exported = [...Object.keys(EXPORTED_TABLES), 'jobs'];

  const erased = ERASURES.map((sql) => /(?:update|delete from) aq\.(\w+)/.exec(sql)?.[1]);

  expect(exported).toEqual(expect.arrayContaining(erased));
  expect(tables.map(({ tablename }) => tablename).sort()).toEqual(
    [...exported, ...waiting, ...IMPERSONAL.split(/\s+/)].sort(),
  );
});

test('an erasure covers both merged sign-ins, and frees the SIN', async () => {
  const { erase, dump, person, setSin, signIn, bo, read, sql, closeYear } = await startWithAna();
  await closeYear();

  expect(await erase('zzana-second')).toBe(2);

  expect(
    Object.values(await dump())
      .join()
      .match(/.{0,60}zzana/gi),
  ).toBeNull();
  expect(await sql('select from aq.student_sins union all select from aq.sins')).toHaveLength(2);
  expect(await read(bo.id)).toEqual(bo);
  expect(await erase('zzana-first')).toBe(0);
  await setSin(await signIn('zzana-first', 'Zzana Roy'), SIN);
  expect(await person('zzana-first')).toMatchObject({
    sinReview: null,
    factsByScope: [],
    applications: [],
  });
});

test('someone who has only facts is exported and erased by their handle', async () => {
  const { setStudentFacts, exportStudent, erase, dump, person } = await startWithPeople();
  const { handle } = await setStudentFacts(
    { sin: SIN, name: 'Zzana Roy', programYear: YEAR },
    { tip: 'zzana' },
  );

  expect(await exportStudent(handle)).toMatchObject({
    students: [{ expectedName: 'Zzana Roy' }],
    studentSins: [{ sin: SIN }],
    studentYears: [{ facts: { tip: 'zzana' } }],
  });
  await erase(handle);

  const left = await dump();
  expect([Object.values(left).join().match(/zzana/i), left.student_sins]).toEqual([null, []]);
  expect(await person(handle)).toBeNull();
});

test("a sign-in such as student:1 is never taken for another student's id", async () => {
  const { signIn, awarded, erase, person, closeYear } = await startWithPeople();
  await awarded(await signIn('ana'));
  const subject = `student:${(await person('ana')).id}`;
  const namesake = await signIn(subject);
  expect(await namesake.request('{ student { subjects } }')).toEqual({ student: null });
  await awarded(namesake);
  await closeYear();

  expect([await erase(subject), await erase(subject)]).toEqual([1, 0]);

  expect((await person('ana')).applications).toHaveLength(1);
});

test('after a restore, the list of erasures erases again whoever is back, and nobody else', async () => {
  const system = await startWithPeople();
  const { signIn, awarded, apply, erase, setSin } = system;
  await awarded(await signIn('zzana'), { sin: SIN });
  await setSin(await signIn('zzana-again'), SIN);
  const { handle } = await system.setStudentFacts({ sin: OTHER_SIN, name: 'Zzbo' }, { rent: 1 });
  const busy = await apply(await signIn('zzcy'), { data: { ticket: 't' } });
  await system.waitFor(busy.id, ({ status }) => status === 'IN_PROGRESS');
  const backup = await postgresTool('pg_dump', ['--schema=aq', system.databaseUrl]);
  await system.merge(['zzana', 'zzana-again']);
  await system.release('t');
  await awarded(await signIn('zzafter'));
  await system.idle();
  await system.closeYear();
  for (const student of ['zzana', handle, 'zzcy', 'zzafter']) await erase(student);
  const { erasureList: list } = await system.ministry.request('{ erasureList }');
  expect(list).toMatch(/^((application|student)-\d+-\d+\n){8}$/);

  const url = await createDatabase();
  await postgresTool('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', url], backup);
  const restored = await startWithSteps({ DATABASE_URL: url });
  const steps = stepsOn(restored);
  // This student and their application take the ids of those that the backup lacks.
  await steps.awarded(await steps.signIn('newcomer'));

  expect(await steps.repeatErasures(list)).toEqual({
    erasedCount: 3,
    refusals: [{ line: expect.any(Number), message: expect.stringContaining(busy.number) }],
  });
  await steps.release('t');
  await steps.idle();
  expect(await steps.repeatErasures(list)).toEqual({ erasedCount: 1, refusals: [] });
  expect(await steps.repeatErasures(list)).toEqual({ erasedCount: 0, refusals: [] });
  expect(
    Object.values(await restored.dump())
      .join()
      .match(/.{0,60}zz[a-c]\w+/gi),
  ).toBeNull();
  expect((await steps.person('newcomer')).applications).toHaveLength(1);
  await expect(steps.repeatErasures(`${list}ana`)).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'line 9'),
  );
});

test('after a change of data key, each SIN still leads to its student', async () => {
  const before = await startWithPeople();
  await before.setSin(await before.signIn('ana'), SIN);
  await before.setStudentFacts({ sin: THIRD_SIN, name: 'Bo Li' }, { income: 1 });
  await before.node.stop();

  const { signIn, setSin, exportStudent, awarded } = stepsOn(
    await startWithSteps({
      DATABASE_URL: before.databaseUrl,
      DATA_KEY: 'another data key for tests, and nothing else',
      OLD_DATA_KEY: DATA_KEY,
    }),
  );

  expect(await setSin(await signIn('ana'), SIN)).toMatchObject({ sinReview: null });
  expect(await setSin(await signIn('again'), SIN)).toMatchObject({ sinReview: 'HELD' });
  expect((await exportStudent('ana')).studentSins).toMatchObject([{ sin: SIN }]);
  const { award } = await awarded(await signIn('bo', 'Bo Li'), { sin: THIRD_SIN });
  expect(award?.read).toEqual({ income: 1 });
});

test("a read of someone's facts is still found under their sign-in after a merge", async () => {
  const { ministry, signIn, apply, merge, exportStudent } = await startWithPeople();
  const first = await apply(await signIn('first'), { sin: SIN });
  await apply(await signIn('second'), { sin: SIN });
  await ministry.request('{ student(subject: "second") { facts } }');

  await merge(['first', 'second']);

  const { answerReads } = await ministry.request(
    '{ answerReads(filter: { student: "second" }) { nodes { kind } } }',
  );
  expect(answerReads.nodes).toContainEqual({ kind: 'FACTS' });
  expect((await exportStudent('second')).applications[0].number).toBe(first.number);
});
