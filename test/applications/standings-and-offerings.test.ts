import { describe, expect, test } from '@jest/globals';
import { barrierOn, holdLocks } from '../support/barrier.js';
import { day } from '../support/days.js';
import {
  AcceptDocument,
  CancelApplicationDocument,
  ConfirmDocument,
  DeclineChangeDocument,
  PreviewDocument,
  ReassessDocument,
} from '../support/operations.generated.js';
import { csv, HELD, RECORDS, refusal, SIN, startWithSteps } from '../support/steps.js';
import { OFFERING } from '../support/system.js';

describe('a standing', () => {
  test('that ends the studies early reassesses on its date, and says which it is', async () => {
    const { enrol, report, finished, told } = await startWithSteps();
    for (const [kind, endDate, weeks, words] of [
      ['WITHDREW', day('10-05'), 4, 'you withdrew'],
      ['TRANSFERRED', OFFERING.studyStartDate, 1, 'you transferred'],
      ['COMPLETED_EARLY', OFFERING.studyEndDate, 15, 'studies early'],
    ] as const) {
      const { id } = await enrol();

      await report(id, kind, endDate);

      expect(await finished(id)).toMatchObject({
        status: 'COMPLETED',
        award: { weeks },
        assessments: [{ result: { weeks: 15 } }, { trigger: 'SCHOLASTIC_STANDING_CHANGE' }],
      });
      expect((await told(id)).slice(1)).toEqual([expect.stringContaining(words)]);
    }
  });

  test('of did-not-complete is recorded and notified only', async () => {
    const { enrol, report, record, told } = await startWithSteps();
    const { id } = await enrol();

    await report(id, 'DID_NOT_COMPLETE');

    expect(await record(id)).toMatchObject({
      assessments: [{ trigger: 'ORIGINAL_ASSESSMENT' }],
      standings: [{ kind: 'DID_NOT_COMPLETE', endDate: null }],
    });
    expect(await told(id, 'STANDING_RECORDED')).toHaveLength(1);
  });

  test('needs a date within the study period, unless it is did-not-complete', async () => {
    const { enrol, report, record } = await startWithSteps();
    const { id } = await enrol();
    for (const [kind, endDate] of [
      ['WITHDREW', day('09-07')],
      ['WITHDREW', day('12-19')],
      ['TRANSFERRED', undefined],
      ['DID_NOT_COMPLETE', day('10-30')],
    ]) {
      await expect(report(id, kind, endDate)).rejects.toMatchObject(
        refusal('BAD_USER_INPUT', 'endDate'),
      );
    }
    expect((await record(id)).standings).toEqual([]);
  });

  test('is reversed once, which restores the award and allows a corrected report', async () => {
    const { enrol, report, reverse, finished, told, sql } = await startWithSteps();
    const { id, award } = await enrol();
    const wrong = await report(id, 'WITHDREW', day('09-14'));
    const corrected = () => report(id, 'WITHDREW', day('10-05'));
    await expect(corrected()).rejects.toMatchObject(refusal('INVALID_STATE', 'reverse it first'));

    await Promise.all([reverse(wrong.id), reverse(wrong.id)]);
    expect((await finished(id)).award).toEqual(award);
    await corrected();
    await reverse(wrong.id);

    const application = await finished(id);
    expect(application.award).toMatchObject({ weeks: 4 });
    expect(application.assessments.map(({ trigger }) => trigger).slice(1)).toEqual([
      'SCHOLASTIC_STANDING_CHANGE',
      'SCHOLASTIC_STANDING_REVERSAL',
      'SCHOLASTIC_STANDING_CHANGE',
    ]);
    expect((await told(id))[2]).toContain('ministry reversed');
    expect(await sql('select from aq.records where action is not null')).toHaveLength(1);
  });
});

describe('an offering change', () => {
  test('does to each application what its preview lists', async () => {
    const system = await startWithSteps();
    const { student, school, submit, finished, enrol, waitFor } = system;
    const offeringId = await system.uncheckedOffering();
    const owners = new Map();
    async function apply(given = {}) {
      const owner = await system.newStudent();
      const application = await submit({ offeringId, ...given }, owner);
      owners.set(application.id, owner);
      return application;
    }
    const told = (id: string, kind?: string) => system.told(id, kind, owners.get(id) ?? student);
    const completed = await enrol({ offeringId });
    const ready = await finished((await apply()).id);
    const accepted = await finished((await apply()).id);
    await owners.get(accepted.id).request(AcceptDocument, { id: accepted.id });
    const stuck = await waitFor((await apply({ data: {} })).id, ({ problem }) => problem);
    const gone = await apply();
    await owners.get(gone.id).request(CancelApplicationDocument, { id: gone.id });
    const elsewhere = await enrol({ offeringId: await system.createOffering() });
    const { id } = await system.requestChange(offeringId);
    const doomed = [ready, accepted, stuck];

    const preview = await school.request(PreviewDocument, { id });
    const [approved] = await Promise.all([system.approveChange(id), system.approveChange(id)]);

    expect(preview.offeringChange!.fates).toEqual({ reassess: 1, cancel: 3 });
    expect(preview.offeringChangePreview.nodes).toEqual([
      { fate: 'REASSESS', application: { id: completed.id } },
      ...doomed.map(({ id }) => ({ fate: 'CANCEL', application: { id } })),
    ]);
    expect(approved.offering).toEqual({ name: OFFERING.name, studyEndDate: day('01-15', 1) });
    expect((await system.batchFinished(approved.batch!.id)).appliedCount).toBe(4);
    expect(await finished(completed.id)).toMatchObject({
      status: 'COMPLETED',
      assessments: [
        { result: { weeks: 15 } },
        { trigger: 'OFFERING_CHANGE', result: { weeks: 19 } },
      ],
    });
    const why = [expect.stringContaining('changed the terms')];
    expect((await told(completed.id)).slice(1)).toEqual(why);
    for (const { id } of doomed) {
      expect(await finished(id)).toMatchObject({ status: 'CANCELLED', award: null, problem: null });
      expect(await told(id, 'APPLICATION_CANCELLED')).toEqual(why);
    }
    expect(await told(gone.id, 'APPLICATION_CANCELLED')).toHaveLength(1);
    expect(await system.read(elsewhere.id)).toEqual(elsewhere);
  });

  test('is one at a time, must change something, and leaves the terms if declined', async () => {
    const { ministry, offeringId, requestChange, approveChange } = await startWithSteps();
    for (const input of [{}, { name: OFFERING.name }, { studyEndDate: day('01-01') }]) {
      await expect(requestChange(offeringId, input)).rejects.toMatchObject(
        refusal('BAD_USER_INPUT'),
      );
    }
    const { id } = await requestChange(offeringId);
    await expect(requestChange(offeringId)).rejects.toMatchObject(refusal('CONFLICT'));

    const { declineOfferingChange } = await ministry.request(DeclineChangeDocument, { id });

    expect(declineOfferingChange.offering.studyEndDate).toBe(OFFERING.studyEndDate);
    await expect(approveChange(id)).rejects.toMatchObject(refusal('INVALID_STATE', 'declined'));
    expect((await approveChange((await requestChange(offeringId)).id)).status).toBe('APPROVED');
  });

  test('fixes the terms and the fates together or not at all', async () => {
    const { offeringId, submit, requestChange, approveChange, sql, dump } = await startWithSteps({
      ROLES: 'api',
      LOG_LEVEL: 'silent',
    });
    await submit();
    const { id } = await requestChange(offeringId);
    const before = await dump(RECORDS);
    await sql("alter table aq.notifications add check (kind <> 'APPLICATION_CANCELLED')");

    await expect(approveChange(id)).rejects.toMatchObject({ code: 'INTERNAL_SERVER_ERROR' });

    expect(await dump(RECORDS)).toEqual(before);
  });

  test('cancels a submission that was under way when the approval began', async () => {
    const system = await startWithSteps();
    const { id } = await system.requestChange(system.offeringId);
    const barrier = await barrierOn(system.databaseUrl, 'notifications');

    const submission = system.submit();
    await barrier.waiting();
    const approval = system.approveChange(id);
    await barrier.waiting(2);
    await barrier.release();

    await approval;
    await system.addNode();
    const application = await system.finished((await submission).id);
    expect(application).toMatchObject({ status: 'CANCELLED', award: null });
  });

  test('waits for a reassessment under way, which needs no lock that it holds', async () => {
    const system = await startWithSteps();
    const { id: applicationId } = await system.finished((await system.submit()).id);
    const { id } = await system.requestChange(system.offeringId);
    const barrier = await barrierOn(system.databaseUrl, 'student_assessments', 'new.sequence = 2');
    const reassessment = system.ministry.request(ReassessDocument, { id: applicationId });
    await barrier.waiting();
    const approval = system.approveChange(id);
    await barrier.waiting(2);

    // The lock of a foreign-key check. Were the approval to keep it out, the two would deadlock.
    await system.sql('select from aq.offerings for key share nowait');
    await barrier.release();

    await Promise.all([approval, reassessment]);
    expect(await system.finished(applicationId)).toMatchObject({ status: 'CANCELLED' });
  });

  test('gives the new terms to a submission that began during the approval', async () => {
    // A scheduler would wait at the barrier too, and be taken for the approval.
    const system = await startWithSteps({ ROLES: 'api' });
    const { id } = await system.requestChange(system.offeringId);
    const barrier = await holdLocks(system.databaseUrl, 'lock aq.batches in share mode');

    const approval = system.approveChange(id);
    await barrier.waiting();
    const submission = system.submit();
    await barrier.waiting(2);
    await barrier.release();

    await approval;
    await system.addNode();
    const application = await system.finished((await submission).id);
    expect(application).toMatchObject({ status: 'ASSESSMENT', award: { weeks: 19 } });
  });
});

test('every reason waits its turn behind a running assessment, and keeps an approved appeal', async () => {
  const system = await startWithSteps();
  const { student, school, waitFor, finished, release, batchFinished } = system;
  const offeringId = await system.createHeldOffering();
  const { id, number } = await system.submit({ offeringId, data: HELD, sin: SIN });
  await release();
  await finished(id);
  await student.request(AcceptDocument, { id });
  await school.request(ConfirmDocument, { id });
  await system.reassess(id);
  await waitFor(id, ({ currentAssessment }) => currentAssessment.status === 'IN_PROGRESS');

  await system.approve((await system.appeal(id, { incomeCents: 9 })).id);
  await system.reverse((await system.report(id, 'TRANSFERRED', day('10-30'))).id);
  await batchFinished((await system.reassessMany([number])).id);
  await batchFinished((await system.upload(csv([SIN, number, day('10-30')]))).batch!.id);
  const change = await system.requestChange(offeringId);
  await batchFinished((await system.approveChange(change.id)).batch!.id);

  const line = (await system.read(id)).assessments.map(({ status }) => status);
  expect(line).toEqual(['COMPLETED', 'IN_PROGRESS', ...Array(6).fill('CREATED')]);
  for (let turn = 1; turn < line.length; turn++) {
    await release();
    await waitFor(id, ({ assessments }) => assessments[turn].status === 'COMPLETED');
  }
  const { assessments } = await finished(id);
  expect(assessments.map(({ trigger, result }) => [trigger, result!.incomeCents])).toEqual([
    ['ORIGINAL_ASSESSMENT', 1],
    ['MANUAL_REASSESSMENT', 1],
    ['STUDENT_APPEAL', 9],
    ['SCHOLASTIC_STANDING_CHANGE', 9],
    ['SCHOLASTIC_STANDING_REVERSAL', 9],
    ['MANUAL_REASSESSMENT', 9],
    ['SCHOLASTIC_STANDING_CHANGE', 9],
    ['OFFERING_CHANGE', 9],
  ]);
  const reasons = [
    'We have',
    'ordered',
    'appeal',
    'transferred',
    'reversed',
    'ordered',
    'withdrew',
    'terms',
  ];
  expect(await system.told(id)).toEqual(reasons.map((words) => expect.stringContaining(words)));
});
