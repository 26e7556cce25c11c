import { expect, test } from '@jest/globals';
import { readChanges } from '../../delivery/award-changes-suite.js';
import { holdLocks } from '../../support/barrier.js';
import { day } from '../../support/days.js';
import { scriptTask, straight } from '../../support/models.js';
import { CancelApplicationDocument } from '../../support/operations.generated.js';
import { RECORDS, refusal, startWithSteps } from '../../support/steps.js';
import { closeYear, ERASE } from './erasing.js';

/** A year whose policy is this one expression, and in which a school sees nothing of a result. */
async function startUnder(result: string) {
  const system = await startWithSteps();
  const { ministry } = system;
  const offeringId = await system.offeringUnder(
    straight('grant', scriptTask('award', `=${result}`, 'result')),
  );
  await ministry.request(
    'mutation { setPolicy(programYear: "grant", processId: "grant", schoolFields: []) { version } }',
  );
  async function erase() {
    await closeYear(system, 'grant');
    return ministry.request(ERASE, { student: 'student-1' });
  }
  return { ...system, offeringId, erase };
}

test('a standing cannot be reversed after an erasure, so empty answers are never assessed', async () => {
  const { offeringId, enrol, report, reverse, finished, erase, dump } = await startUnder(
    '{ totalCents: 2000000 - (if data.income = null then 0 else data.income) }',
  );
  const { id } = await enrol({ offeringId, data: { income: 1_500_000 } });
  const standing = await report(id, 'WITHDREW', day('10-30'));
  await finished(id);
  await erase();
  const before = await dump(RECORDS);

  await expect(reverse(standing.id)).rejects.toMatchObject(refusal('INVALID_STATE', 'erased'));

  expect(await dump(RECORDS)).toEqual(before);
  expect((await finished(id)).award).toEqual({ totalCents: 500_000 });
});

test('every amount of a result is kept, at any depth, in the award and in the record of awards', async () => {
  const system = await startUnder(`{
    totalCents: data.amount, remark: data.remark, age: 31, remarkCents: data.remark,
    grants: { booksCents: 20, nothingCents: 0, reason: data.remark, north: { travelCents: 30 } },
    terms: [{ tuitionCents: 40, weeks: 17 }, { tuitionCents: 50, school: data.remark }]
  }`);
  const { offeringId, submit, edit, finished, erase } = system;
  const { id } = await finished(
    (await submit({ offeringId, data: { amount: 100, remark: 'private' } })).id,
  );
  await edit(id, { amount: 200, remark: 'private' });
  await finished(id);

  await erase();

  const amounts = (totalCents: number) => ({
    totalCents,
    grants: { booksCents: 20, nothingCents: 0, north: { travelCents: 30 } },
    terms: [{ tuitionCents: 40 }, { tuitionCents: 50 }],
  });
  expect((await system.read(id)).award).toEqual(amounts(200));
  expect((await readChanges(system)).map(({ before, after }) => [before, after])).toEqual([
    [null, amounts(100)],
    [amounts(100), amounts(200)],
  ]);
});

test('a declined application stays declined, without a reason that quotes the student', async () => {
  const { ministry, offeringId, submit, finished, erase } = await startUnder(
    '{ totalCents: 0, declineReason: "We do not fund " + data.remark }',
  );
  const { id } = await finished((await submit({ offeringId, data: { remark: 'zzgone' } })).id);

  await erase();

  const { application } = await ministry.request(
    `{ application(id: ${id}) { declineReason award } }`,
  );
  expect(application).toMatchObject({
    declineReason: expect.stringMatching(/\S/),
    award: { totalCents: 0 },
  });
  expect(JSON.stringify(application)).not.toContain('zzgone');
});

test("an erasure is in the history and the audit log of each of the student's applications, and no other", async () => {
  const { ministry, submit, enrol, finished, newStudent } = await startWithSteps();
  const theirs = [await enrol(), await finished((await submit()).id)];
  const classmates = await enrol({}, await newStudent());
  async function erasuresOf({ id }) {
    const { application, auditEntries } = await ministry.request(`{
      application(id: ${id}) { history { kind party actor } }
      auditEntries(filter: { applicationId: ${id} }) { nodes { action actor note } }
    }`);
    return [
      ...application.history.filter(({ kind }) => kind === 'ERASED'),
      ...auditEntries.nodes.filter(({ action }) => action === 'eraseStudent'),
    ];
  }

  await closeYear({ ministry });
  await ministry.request(ERASE, { student: 'student-1', note: 'Case 7' });

  for (const application of theirs) {
    expect(await erasuresOf(application)).toEqual([
      { kind: 'ERASED', party: 'MINISTRY', actor: 'ministry-1' },
      { action: 'eraseStudent', actor: 'ministry-1', note: 'Case 7' },
    ]);
  }
  expect(await erasuresOf(classmates)).toEqual([]);
});

test('an erasure that races a cancellation on another node leaves the subject in no table', async () => {
  const system = await startUnder('{ totalCents: 100 + count(earlierAwards) }');
  const { offeringId, submit, finished, erase, sql, databaseUrl } = system;
  const { id } = await finished((await submit({ offeringId })).id);
  const canceller = await system.as('ministry', {}, await system.addNode());
  // This stops the cancellation when it has read whose year to lock, and has not yet locked it.
  const gate = await holdLocks(databaseUrl, 'select pg_advisory_xact_lock(1)');
  await sql(`
    create function public.wait_at_gate() returns trigger language plpgsql set lock_timeout = 0 as
      $$ begin perform pg_advisory_xact_lock_shared(1); return new; end $$;
    create trigger wait_at_gate before insert on aq.student_years
      for each row execute function public.wait_at_gate()`);

  const cancelling = canceller.request(CancelApplicationDocument, { id });
  await Promise.race([gate.waiting(1), cancelling]);
  const erasing = erase();
  // The erasure either overtakes the cancellation, or waits for it.
  await Promise.race([gate.waiting(2), erasing]);
  await gate.release();

  expect(await erasing).toEqual({ eraseStudent: 1 });
  expect((await cancelling).cancelApplication.status).toBe('CANCELLED');
  const tablesWithSubject = Object.entries(await system.dump())
    .filter(([, rows]) => rows.some((row) => row.includes('student-1')))
    .map(([table]) => table);
  expect(tablesWithSubject).toEqual([]);
});
