import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { AcceptDocument, NotificationsDocument } from '../support/operations.generated.js';
import { withSteps } from '../support/steps.js';
import { sinOf, withImports, YEAR } from './importing.js';

/** A confirmed award of $1,920, as this service would also work it out. */
export const oldRow = (index: number, offering: string, changes = {}) => ({
  'Old number': `A-${index}-${offering}`,
  Student: `old-${index}`,
  SIN: sinOf(index),
  Name: `Old Timer ${index}`,
  Offering: offering,
  Status: 'Completed',
  Answers: '{"incomeCents": 1200000}',
  Award: '{"grantCents": 192000, "percent": 60}',
  ...changes,
});

export const byOldNumber = async (by, row) =>
  (
    await by.request(`{ applicationByNumber(number: "${row['Old number']}") {
      id number oldNumber status award history { kind }
      currentProcessingAssessment { trigger history { to } explanation { summary } } } }`)
  ).applicationByNumber;

export function caseloadSuite(startOnEngine) {
  const start = async () => withImports(withSteps(await startOnEngine()));

  test('an imported award stands as it was, tells the student nothing, and tells finance not to pay', async () => {
    const { apply, autumn, winter, ministry, as } = await start();
    const rows = [
      oldRow(1, autumn),
      oldRow(1, winter, { Status: 'Enrolment' }),
      oldRow(2, autumn, { Status: 'Cancelled' }),
    ];

    const { items } = await apply('APPLICATIONS', rows);

    const student = await as('student', { subject: 'old-1' });
    expect(await byOldNumber(student, rows[0])).toMatchObject({
      status: 'COMPLETED',
      award: { grantCents: 192_000 },
      history: [{ kind: 'IMPORTED' }, { kind: 'ASSESSED' }],
      currentProcessingAssessment: {
        trigger: 'IMPORTED',
        history: ['CREATED', 'QUEUED', 'IN_PROGRESS', 'COMPLETED'].map((to) => ({ to })),
        explanation: { summary: [expect.stringContaining('earlier system')] },
      },
    });
    expect(items).toMatchObject([
      { number: expect.stringMatching(/^\d{10}$/), detail: rows[0]['Old number'], assessment: {} },
      { outcome: 'APPLIED' },
      { outcome: 'SKIPPED' },
    ]);
    expect((await student.request(NotificationsDocument)).notifications.nodes).toEqual([]);
    expect(await apply('APPLICATIONS', rows)).toMatchObject({ appliedCount: 0, skippedCount: 3 });
    expect(
      await ministry.request(`{
        awardChanges(kinds: [CHANGED, ACCEPTED, CONFIRMED]) { nodes { kind cause oldNumber applicationStatus } }
        awardTotals(programYear: "${YEAR}") { amounts }
        applications(filter: { applicant: "${rows[1]['Old number']}" }) { nodes { status } } }`),
    ).toEqual({
      awardChanges: {
        nodes: ['COMPLETED', 'ENROLMENT'].map((applicationStatus, index) => ({
          kind: 'CHANGED',
          cause: 'IMPORTED',
          oldNumber: rows[index]['Old number'],
          applicationStatus,
        })),
      },
      awardTotals: [{ amounts: { grantCents: 384_000 } }],
      applications: { nodes: [{ status: 'ENROLMENT' }] },
    });
  });

  test('a preview of the release in force lists where the two systems disagree', async () => {
    const { apply, autumn, winter, ministry } = await start();
    const verified = {
      Facts: '{"verifiedIncomeCents": 2600000}',
      Award: '{"grantCents": 96000, "percent": 30}',
    };
    await apply('APPLICATIONS', [
      oldRow(1, autumn),
      oldRow(1, winter),
      oldRow(2, autumn, verified),
    ]);

    const { previewPolicy } = await ministry.request(
      `mutation { previewPolicy(programYear: "${YEAR}") { id } }`,
    );

    const read = async () =>
      (
        await ministry.request(
          `{ policyPreview(id: ${previewPolicy.id}) { finishedOn differencesBy(groupBy: ["offeringId"]) { key count amounts } } }`,
        )
      ).policyPreview;
    await eventually(async () => (await read()).finishedOn !== null);
    expect((await read()).differencesBy).toEqual([
      { key: { offeringId: winter }, count: 1, amounts: { grantCents: 108_000 - 192_000 } },
    ]);
  });

  test('an imported award draws on the yearly limit first, and is then withdrawn and appealed like any other', async () => {
    const system = await start();
    const { apply, autumn, winter, finished, ministry } = system;
    const student = await system.as('student', { subject: 'old-1' });
    const later = await finished((await system.submit({ offeringId: winter }, student)).id);
    expect(later.award.grantCents).toBe(192_000);
    const row = oldRow(1, autumn);

    await apply('APPLICATIONS', [row, oldRow(2, autumn, { Status: 'Submitted', Award: '' })]);

    expect((await finished(later.id)).award.grantCents).toBe(108_000);
    const unassessed = await byOldNumber(ministry, oldRow(2, autumn));
    expect(await finished(unassessed.id)).toMatchObject({
      status: 'ASSESSMENT',
      award: { grantCents: 192_000 },
    });

    const { id } = await byOldNumber(ministry, row);
    await system.report(id, 'WITHDREW', day('11-15'));
    expect((await finished(id)).award.grantCents).toBe(96_000);
    expect((await finished(later.id)).award.grantCents).toBe(192_000);
    await student.request(AcceptDocument, { id: later.id });
    const { requestAppeal } = await student.request(
      `mutation { requestAppeal(applicationId: ${id}, data: { incomeCents: 2600000 }, reason: "More") { id } }`,
    );
    await system.approve(requestAppeal.id);
    expect((await finished(id)).award.grantCents).toBe(48_000);
  });
}
