import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/input/limits.js';
import {
  AcceptDocument,
  CancelApplicationDocument,
  DeclineAppealDocument,
} from '../support/operations.generated.js';
import { HELD, refusal, startWithSteps } from '../support/steps.js';

async function startWithAward(data = { incomeCents: 1_200_000, dependants: 0, home: { rent: 1 } }) {
  const system = await startWithSteps();
  const { id } = await system.finished((await system.submit({ data })).id);
  const assessed = async () => {
    await system.finished(id);
    return (await system.record(id)).assessments.at(-1)!.data;
  };
  const appealStatuses = async () => (await system.record(id)).appeals!.map(({ status }) => status);
  return { ...system, id, data, assessed, appealStatuses };
}

describe('an edit', () => {
  test('is refused past the limit, which reassessments do not count towards', async () => {
    const { submit, edit, reassess, sql } = await startWithSteps({ ROLES: 'api' });
    const { id } = await submit();
    await reassess(id);
    await sql(
      `insert into aq.student_assessments
         (application_id, sequence, student_assessment_status, ready, bulk, trigger, inputs)
       select $1, -n, 'Cancelled', false, false, 'ORIGINAL_ASSESSMENT', '{}'
       from generate_series(1, $2) as n`,
      [id, LIMITS.editsPerApplication - 1],
    );
    await edit(id, { incomeCents: 1 });

    await expect(edit(id, { incomeCents: 2 })).rejects.toMatchObject(
      refusal('LIMIT_EXCEEDED', 'edited'),
    );
    expect(await sql('select answers from aq.applications')).toEqual([
      { answers: { incomeCents: 1 } },
    ]);
  });

  test('cancels what is running and waiting, and only then assesses the new answers', async () => {
    const { createHeldOffering, submit, waitFor, reassess, edit, release, finished, told } =
      await startWithSteps();
    const { id } = await submit({ offeringId: await createHeldOffering(), data: HELD });
    await waitFor(id, ({ status }) => status === 'IN_PROGRESS');
    await reassess(id);

    await edit(id, { ...HELD, incomeCents: 7 });

    await waitFor(id, ({ currentAssessment }) => currentAssessment.status === 'IN_PROGRESS');
    await release();
    const { assessments, award } = await finished(id);
    expect(assessments).toMatchObject([
      { status: 'CANCELLED', result: null },
      { status: 'CANCELLED', result: null },
      { status: 'COMPLETED', trigger: 'ORIGINAL_ASSESSMENT' },
    ]);
    expect(award).toEqual({ incomeCents: 7 });
    const timeOf = (index: number, status: string) =>
      Date.parse(assessments[index].history.find(({ to }) => to === status)!.at);
    expect(timeOf(2, 'QUEUED')).toBeGreaterThanOrEqual(timeOf(0, 'CANCELLED'));
    expect((await told(id)).slice(2)).toEqual([expect.stringContaining('changed your answers')]);
    expect(await told(id, 'ASSESSMENT_READY')).toHaveLength(1);
  });

  test('voids an acceptance, and puts right an application that was stuck', async () => {
    const { student, submit, edit, waitFor, finished, uncheckedOffering } = await startWithSteps();
    const { id } = await finished((await submit({ offeringId: await uncheckedOffering() })).id);
    await student.request(AcceptDocument, { id });

    expect((await edit(id, {})).status).toBe('IN_PROGRESS');
    await waitFor(id, ({ problem }) => problem);
    await edit(id, { incomeCents: 0 });

    expect(await finished(id)).toMatchObject({
      status: 'ASSESSMENT',
      problem: null,
      award: { resourcesCents: 0 },
    });
  });

  test('closes pending appeals, as a cancellation does', async () => {
    const { id, data, student, appeal, approve, edit, appealStatuses } = await startWithAward();
    const closed = await appeal(id, { incomeCents: 1 });
    await edit(id, data);
    await appeal(id, { incomeCents: 2 });
    expect(await appealStatuses()).toEqual(['CLOSED', 'PENDING']);

    await student.request(CancelApplicationDocument, { id });

    expect(await appealStatuses()).toEqual(['CLOSED', 'CLOSED']);
    await expect(approve(closed.id)).rejects.toMatchObject(refusal('INVALID_STATE', 'closed'));
  });

  test('retires approved appeals on the answers that it changes, and on no others', async () => {
    const { id, data, appeal, approve, edit, assessed, record } = await startWithAward();
    await approve((await appeal(id, { incomeCents: 5, dependants: 2 })).id);
    await approve((await appeal(id, { home: { rent: 9 } })).id);

    await edit(id, { ...data, incomeCents: 6 });
    expect(await assessed()).toEqual({ incomeCents: 6, dependants: 2, home: { rent: 9 } });
    expect((await record(id)).appeals).toMatchObject([
      { status: 'APPROVED', retiredAnswers: ['incomeCents'] },
      { status: 'APPROVED', retiredAnswers: [] },
    ]);

    await edit(id, { incomeCents: 6, home: data.home });
    expect(await assessed()).toEqual({ incomeCents: 6, home: { rent: 9 } });
    expect((await record(id)).appeals).toMatchObject([
      { status: 'RETIRED', retiredAnswers: ['dependants', 'incomeCents'] },
      { status: 'APPROVED' },
    ]);
  });
});

describe('an appeal', () => {
  test('replaces the top-level answers that it names, once approved, and says so once', async () => {
    const { id, data, appeal, approve, assessed, record, told } = await startWithAward();
    const asked = await appeal(id, { incomeCents: 0, home: { owned: true } });
    expect((await record(id)).assessments).toHaveLength(1);

    const approvals = await Promise.all([approve(asked.id), approve(asked.id), approve(asked.id)]);

    expect(await assessed()).toEqual({ incomeCents: 0, dependants: 0, home: { owned: true } });
    const after = await record(id);
    expect(after).toMatchObject({ data, award: { resourcesCents: 0 } });
    expect(after.assessments).toMatchObject([{ data }, { trigger: 'STUDENT_APPEAL' }]);
    for (const { assessment } of approvals) expect(assessment!.id).toBe(after.assessments[1].id);
    expect((await told(id)).slice(1)).toEqual([expect.stringContaining('appeal was approved')]);
  });

  test('that is approved last wins, whichever was asked for first', async () => {
    const { id, appeal, approve, assessed } = await startWithAward();
    const first = await appeal(id, { incomeCents: 1 });
    const second = await appeal(id, { incomeCents: 2, dependants: 2 });

    await approve(second.id);
    await approve(first.id);
    await approve(second.id);

    expect(await assessed()).toMatchObject({ incomeCents: 1, dependants: 2 });
  });

  test('that is declined changes nothing, is notified once and cannot be approved', async () => {
    const { id, data, ministry, appeal, approve, reassess, assessed, told } =
      await startWithAward();
    const asked = await appeal(id, { incomeCents: 0 });

    await ministry.request(DeclineAppealDocument, { id: asked.id });
    await ministry.request(DeclineAppealDocument, { id: asked.id });

    await expect(approve(asked.id)).rejects.toMatchObject(refusal('INVALID_STATE', 'declined'));
    expect(await told(id, 'APPEAL_DECLINED')).toEqual([expect.not.stringContaining('No proof')]);
    await reassess(id);
    expect(await assessed()).toEqual(data);
  });

  test('may name no answer, and an application takes only so many', async () => {
    const { id, appeal } = await startWithAward();
    expect(await appeal(id, {})).toMatchObject({ data: {}, status: 'PENDING' });
    for (let count = 1; count < LIMITS.appealsPerApplication; count++) await appeal(id, { count });

    await expect(appeal(id, { one: 'more' })).rejects.toMatchObject(refusal('LIMIT_EXCEEDED'));
  });

  test('cannot take the assessed answers past their size limit, alone or with others', async () => {
    const { id, data, appeal, approve, edit, appealStatuses } = await startWithAward();
    const half = 'x'.repeat(LIMITS.answersBytes / 2);
    const [first, second] = [await appeal(id, { a: half }), await appeal(id, { b: half })];
    await approve(first.id);

    const tooLarge = refusal('LIMIT_EXCEEDED', 'with its appeals');
    await expect(approve(second.id)).rejects.toMatchObject(tooLarge);
    await expect(appeal(id, { c: half })).rejects.toMatchObject(tooLarge);
    await expect(edit(id, { ...data, d: half })).rejects.toMatchObject(tooLarge);
    expect(await appealStatuses()).toEqual(['APPROVED', 'PENDING']);
  });
});
