import { expect, test } from '@jest/globals';
import { startWithSteps } from '../support/steps.js';

test('the ministry hears each piece of news once, and a school only its own', async () => {
  const system = await startWithSteps();
  const { ministry, school, student } = system;
  const offeringId = await system.createOffering();
  const { id } = await system.finished((await system.submit({ offeringId })).id);
  const { feedCursor } = await ministry.request('{ feedCursor }');
  const kindsUntil = async (client: typeof school, last: string) => {
    const news = client.subscribe(`subscription { newsAdded(after: "${feedCursor}") { kind } }`);
    const heard = await news.until(({ newsAdded }) => newsAdded.kind === last);
    return heard.map(({ newsAdded }) => newsAdded.kind);
  };

  await ministry.request(
    'mutation { pauseAssessments(note: "A") { paused } resumeAssessments(note: "B") { paused } }',
  );
  await student.request(
    `mutation { requestAppeal(applicationId: ${id}, data: { incomeCents: 1 }, reason: "Less") { id } }`,
  );
  const { requestOfferingChange: change } = await school.request(
    `mutation { requestOfferingChange(offeringId: ${offeringId}, input: { tuitionCents: 1 }, reason: "Cheaper") { id } }`,
  );
  await ministry.request(`mutation { approveOfferingChange(id: ${change.id}) { id } }`);

  const ofSchool = ['OFFERING_CHANGE_REQUESTED', 'OFFERING_CHANGE_DECIDED'];
  expect(await kindsUntil(ministry, 'BATCH_FINISHED')).toEqual([
    'PAUSED',
    'RESUMED',
    'APPEAL_REQUESTED',
    ...ofSchool,
    'BATCH_FINISHED',
  ]);
  expect(await kindsUntil(school, 'OFFERING_CHANGE_DECIDED')).toEqual(ofSchool);
});
