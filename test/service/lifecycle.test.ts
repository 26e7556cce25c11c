import { expect, test } from '@jest/globals';
import { CancelApplicationDocument, ReassessDocument } from '../support/operations.generated.js';
import { startSystem } from '../support/system.js';

test('an application goes from submission to a confirmed award', async () => {
  const { enrol } = await startSystem();

  const application = await enrol();

  expect(application.status).toBe('COMPLETED');
  const [assessment] = application.assessments;
  expect(assessment.history.map(({ to }) => to)).toEqual([
    'CREATED',
    'QUEUED',
    'IN_PROGRESS',
    'COMPLETED',
  ]);
  expect(assessment).toMatchObject({ policyProcessId: 'example-assessment', policyVersion: 1 });
  expect(application.award).toEqual(assessment.result);
  expect(application.award).toMatchObject({ weeks: 15 });
});

test('cancelling an application ends its stuck assessment and those behind it', async () => {
  const { submit, waitFor, finished, student, ministry, withoutIncome } = await startSystem();
  const { id } = await submit(await withoutIncome());
  const stuck = await waitFor(id, ({ problem }) => problem);
  expect(stuck.problem?.message).toContain('incomeCents');
  await ministry.request(ReassessDocument, { id });

  await student.request(CancelApplicationDocument, { id });

  const application = await finished(id);
  expect(application).toMatchObject({ status: 'CANCELLED', award: null, problem: null });
  expect(application.assessments.map(({ status }) => status)).toEqual(['CANCELLED', 'CANCELLED']);
});
