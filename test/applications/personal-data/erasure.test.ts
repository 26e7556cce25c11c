import { expect, test } from '@jest/globals';
import { readChanges } from '../../delivery/award-changes-suite.js';
import { byOldNumber, oldRow } from '../../imports/caseload-suite.js';
import { sinOf, withImports, YEAR } from '../../imports/importing.js';
import { day } from '../../support/days.js';
import { eventually } from '../../support/eventually.js';
import { receiveTask, scriptTask, straight, userTask } from '../../support/models.js';
import { AcceptDocument, ConfirmDocument } from '../../support/operations.generated.js';
import { postgresTool } from '../../support/postgres.js';
import { API_ONLY } from '../../support/stages.js';
import { csv, refusal, SIN, startWithSteps } from '../../support/steps.js';
import { closeYear, ERASE, generalNotes } from './erasing.js';

/** It copies what it is given into a task, a message's wait, facts and its result. */
const policy = straight(
  'nosy',
  userTask('ask', { groups: 'student', inputs: { shown: '=data.remark' } }),
  receiveTask('wait', 'checked', '=applicationNumber'),
  scriptTask('note', '={found: finding}', 'facts'),
  scriptTask(
    'award',
    '={totalCents: 100 + count(earlierAwards), echo: data.remark, mark: data.mark}',
    'result',
  ),
);

/** Gives a student two applications with a past. Every text about them holds their mark. */
async function live(system, offeringIds: string[], mark: string, sin?: string) {
  const { ministry, school, finished } = system;
  const subject = `${mark}-subject`;
  const student = await system.as('student', {
    subject,
    name: `${mark} Roy`,
    email: `${mark}@example.org`,
  });
  const data = { remark: `${mark} remark`, mark: 1 };
  const note = `note: "${mark} note"`;
  async function assessed(id: string) {
    const open = '{ tasks { nodes { id } } }';
    const task = await eventually(async () => (await student.request(open)).tasks.nodes[0]);
    await student.request(`mutation { completeTask(id: ${task.id}) { id } }`);
    const { number } = await system.read(id);
    await ministry.request(`mutation { publishMessage(input: { name: "checked", timeToLiveSeconds: 600,
      correlationKey: "${number}", variables: { finding: "${mark} finding" } }) }`);
    return finished(id);
  }
  const ids: string[] = [];
  for (const offeringId of offeringIds) {
    const { submitApplication } = await student.request(
      `mutation ($input: ApplicationInput!) {
        submitApplication(input: $input, idempotencyKey: "${mark}-${offeringId}") { id } }`,
      { input: { offeringId, data, sin, studentNumber: `${mark}-number` } },
    );
    ids.push((await assessed(submitApplication.id)).id);
  }
  const id = ids[1];
  await student.request(AcceptDocument, { id });
  await school.request(ConfirmDocument, { id });
  const appeal = async () =>
    (
      await student.request(`mutation { requestAppeal(applicationId: ${id},
        data: { remark: "${mark} appealed" }, reason: "${mark} reason") { id } }`)
    ).requestAppeal.id;
  await ministry.request(`mutation { approveAppeal(id: ${await appeal()}, ${note}) { id } }`);
  await assessed(id);
  await ministry.request(
    `mutation { setFacts(applicationId: ${id}, facts: { a: "${mark} fact" }, scope: APPLICATION, ${note}) { id }
      setStudentFacts(subject: "${subject}", programYear: "example", facts: { b: "${mark} of a year" }, ${note}) { facts } }`,
  );
  await assessed(id);
  await ministry.request(
    `mutation { declineAppeal(id: ${await appeal()}, ${note}, reason: "${mark} no") { id } }`,
  );
  await appeal();
  await ministry.request(`mutation { revealSin(applicationId: ${id}, ${note}) }`);
  await system.record(id);

  // This one fails on an answer that its problem quotes, and stays unfinished.
  const failing = await system.submit(
    { offeringId: await system.uncheckedOffering(), data: { incomeCents: `${mark} income` } },
    student,
  );
  await system.waitFor(failing.id, ({ problem }) => problem);
  async function cancelFailing() {
    await ministry.request(
      `mutation { cancelApplication(id: ${failing.id}, ${note}, reason: "${mark} why") { id } }`,
    );
    await finished(failing.id);
  }
  return { subject, student, id, cancelFailing };
}

test('after an erasure a dump holds nothing of the student, and the accounts and everyone else stay', async () => {
  const system = await startWithSteps();
  const { ministry, sql } = system;
  const offeringIds = [
    await system.offeringUnder(policy),
    await system.createOffering({ programYear: 'nosy' }),
  ];
  const gone = await live(system, offeringIds, 'zzgone', SIN);
  await (await live(system, offeringIds, 'zzkept')).cancelFailing();
  const erase = (note?: string) => ministry.request(ERASE, { student: gone.subject, note });
  const linesWith = async (mark: string) =>
    (await postgresTool('pg_dump', [system.databaseUrl]))
      .split('\n')
      .filter((line) => line.includes(mark))
      .sort();
  async function preview() {
    const { previewPolicy } = await ministry.request(
      'mutation ($file: ResourceInput!) { previewPolicy(programYear: "nosy", resources: [$file]) { id awardCount } }',
      { file: { ...policy, xml: policy.xml.replace('100 +', '200 +') } },
    );
    await eventually(
      async () =>
        (await sql('select from aq.policy_previews where finished_on is null')).length === 0,
    );
    return previewPolicy.awardCount;
  }
  expect(await preview()).toBe(4);

  await expect(erase()).rejects.toMatchObject(refusal('INVALID_STATE'));
  await closeYear(system, 'nosy');
  await expect(erase()).rejects.toMatchObject(refusal('INVALID_STATE', 'has not ended'));
  await gone.cancelFailing();
  await expect(erase('For ZZGONE Roy')).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'must not name'),
  );
  // These are left only by Camunda or by a mail server that is down.
  await sql(
    `insert into aq.camunda_answers (key, variables) select engine_key, variables from aq.tasks;
     insert into aq.camunda_troubles select id, 'incident', workflow_instance_key, 'ask', inputs
     from aq.student_assessments where workflow_instance_key is not null;
     insert into aq.jobs (queue, kind, bulk, owner_id, wait_id, attempts_left)
     values ('send-mail', 'mail', false, ${gone.id}, 1, 5)`,
  );
  const kept = await linesWith('zzkept');
  expect((await linesWith('zzgone')).length).toBeGreaterThan(30);

  expect(await erase()).toEqual({ eraseStudent: 3 });

  const returning = await system.as('student', { subject: gone.subject, name: 'zzgone Again' });
  expect((await returning.request('{ applications { nodes { id } } }')).applications.nodes).toEqual(
    [],
  );
  expect(await linesWith('zzgone')).toEqual([]);
  expect(await linesWith('zzkept')).toEqual(kept);
  expect(
    await sql(`select from aq.sins union all select from aq.jobs where kind = 'mail'`),
  ).toEqual([]);
  expect(await erase()).toEqual({ eraseStudent: 0 });

  const { application, applications } = await ministry.request(`{
    applications { nodes { id award } }
    application(id: ${gone.id}) {
      status award data erasedOn actions history { kind } appeals { status }
      currentAssessment { explanation { inputs } }
    }
  }`);
  expect(application).toMatchObject({
    status: 'COMPLETED',
    erasedOn: expect.any(String),
    actions: ['VOID'],
    appeals: [{ status: 'APPROVED' }, { status: 'DECLINED' }, { status: 'CLOSED' }],
    currentAssessment: { explanation: null },
  });
  expect([application.award, application.data]).toEqual([{ totalCents: 101 }, {}]);
  const ledger = new Map(
    (await readChanges(system)).map((change) => [change.applicationId, change.after]),
  );
  for (const { id, award } of applications.nodes) expect(ledger.get(id) ?? null).toEqual(award);

  // Nothing may work the award out again from the empty answers.
  const isErased = refusal('INVALID_STATE', 'erased');
  await expect(system.reassess(gone.id)).rejects.toMatchObject(isErased);
  await expect(system.report(gone.id, 'WITHDREW', day('10-30'))).rejects.toMatchObject(isErased);
  expect(await preview()).toBe(2);
  const { batch } = await system.approveChange((await system.requestChange(offeringIds[1])).id);
  expect(await system.batchFinished(batch!.id)).toMatchObject({ skippedCount: 1 });
});

test("an erasure takes a file's name if the file lists the student, and their names out of a batch's texts", async () => {
  const system = await startWithSteps();
  const { student, school, ministry, enrol, reassessMany, batchFinished, finished, sql } = system;
  const { id, number } = await enrol({ sin: SIN });
  const { subject } = (await student.request('{ viewer { subject } }')).viewer;
  async function upload(fileName: string, listed: string) {
    const { uploadWithdrawals } = await school.request(
      `mutation ($content: String!, $fileName: String) {
        uploadWithdrawals(content: $content, fileName: $fileName) { batch { id } } }`,
      { fileName, content: csv([SIN, listed, day('10-05')]) },
    );
    await batchFinished(uploadWithdrawals.batch.id);
  }
  await upload('roy-ana.csv', number);
  await upload(`${SIN}.csv`, '1000000999');
  await upload('autumn.csv', '1000000999');
  for (const note of [`For ${subject.toUpperCase()}`, 'New rates']) {
    await batchFinished((await reassessMany([number], note)).id);
  }
  await finished(id);
  await closeYear(system);

  await ministry.request(ERASE, { student: subject });

  const texts = await sql('select coalesce(file_name, note) as text from aq.batches order by id');
  expect(texts.map(({ text }) => text)).toEqual([
    null,
    '[erased].csv',
    'autumn.csv',
    'For [erased]',
    'New rates',
  ]);
  expect((await generalNotes(system)).audited).toEqual(['For [erased]', 'New rates']);
});

test('an erasure leaves nothing of a student who was imported, and keeps their award', async () => {
  const system = await withImports(await startWithSteps());
  const { ministry, autumn, apply, sql } = system;
  const rowOf = (index: number, mark: string) =>
    oldRow(index, autumn, {
      Student: `${mark}-subject`,
      Name: `${mark} Roy`,
      Answers: `{"incomeCents": 765432${index}}`,
      Facts: `{"verifiedIncomeCents": 876543${index}}`,
    });
  const rows = [rowOf(1, 'zzgone'), rowOf(2, 'zzkept')];
  await apply('APPLICATIONS', rows);
  await apply('FACTS', [{ SIN: sinOf(1), Name: 'zzgone Roy', verifiedIncomeCents: 1357913 }]);
  const { id } = await byOldNumber(ministry, rows[0]);
  await system.finished(id);
  const { award } = await system.read(id);
  expect(award.grantCents).toBeGreaterThan(0);
  const traces = ['zzgone', '7654321', '8765431', '1357913'];
  async function found(texts: string[]) {
    const dump = await postgresTool('pg_dump', [system.databaseUrl]);
    return texts.filter((text) => dump.includes(text));
  }
  expect(await found(traces)).toEqual(traces);
  await closeYear(system, YEAR);

  expect(await ministry.request(ERASE, { student: 'zzgone-subject' })).toEqual({ eraseStudent: 1 });

  expect(await found([...traces, 'zzkept', '7654322'])).toEqual(['zzkept', '7654322']);
  expect(await sql('select from aq.sins where application_id = $1', [id])).toEqual([]);
  expect(await sql('select from aq.batch_inputs')).toEqual([]);
  // The receipt of a row with only a SIN keeps three digits, and nothing ties it to an application.
  expect(
    await sql("select application_id, number from aq.batch_items where detail like 'SIN %'"),
  ).toEqual([{ application_id: null, number: null }]);
  expect((await system.read(id)).award).toEqual({ grantCents: award.grantCents });
});

test('an erasure waits for an import whose rows could bring the student back', async () => {
  const { ministry, student, send } = await withImports(await startWithSteps(API_ONLY));
  await student.request(`mutation { setSin(sin: "${SIN}") { id } }`);
  const { batch } = await send('FACTS', [{ SIN, Name: 'Ana Roy', verifiedIncomeCents: 1 }]);
  const erase = () => ministry.request(ERASE, { student: 'student-1' });

  await expect(erase()).rejects.toMatchObject(refusal('INVALID_STATE', `Batch ${batch.id} `));

  await ministry.request(`mutation { cancelBatch(id: ${batch.id}, note: "Later") { id } }`);
  expect(await erase()).toEqual({ eraseStudent: 0 });
});
