import { expect, test } from '@jest/globals';
import { callActivity, dmn, businessRuleTask, scriptTask, straight } from '../support/models.js';
import { DeployDocument } from '../support/operations.generated.js';
import { startEmbedded } from '../support/stages.js';
import { awardsSuite } from './awards-suite.js';
import { underSharedLimit } from './awards.js';

awardsSuite(startEmbedded);

test('limits apply from the deployment in which any model that a policy reaches names earlierAwards', async () => {
  const system = await startEmbedded();
  const { ministry, submit, finished, createOffering, sql } = system;
  const inner = straight(
    'inner',
    businessRuleTask('decide', 'left', 'left'),
    scriptTask('award', '={totalCents: left}', 'result'),
  );
  const offeringId = await system.offeringUnder(
    straight('outer', callActivity('call', 'inner')),
    inner,
    dmn('left', '100'),
  );
  const winterId = await createOffering({ programYear: 'outer' });
  // The later submission has the earlier result.
  await ministry.request('mutation { pauseAssessments(note: "Wait") { paused } }');
  const second = await submit({ offeringId: winterId });
  await ministry.request(
    `mutation { cancelAssessments(filter: { applicationId: ${second.id} }, note: "Later") }`,
  );
  await ministry.request('mutation { resumeAssessments { paused } }');
  const first = await finished((await submit({ offeringId })).id);
  const reassess = async ({ id }) => {
    await ministry.request(
      `mutation { reassessApplication(applicationId: ${id}, note: "Again") { id } }`,
    );
    return (await finished(id)).award;
  };
  await reassess(second);
  expect(await sql('select from aq.student_years')).toEqual([]);

  await ministry.request(DeployDocument, {
    resources: [dmn('left', '100 - 60 * count(earlierAwards)')],
  });

  expect([await reassess(second), await reassess(first)]).toEqual([
    { totalCents: 40 },
    { totalCents: 100 },
  ]);
});

test('two accepted applications that are edited at once keep their order, and their assessments end', async () => {
  const system = await startEmbedded();
  const { awarded, accept, edit } = await underSharedLimit(system);
  const ids = [(await awarded({ wanted: 2_000 })).id, (await awarded({ wanted: 2_000 })).id];
  for (const id of ids) await accept(id);

  await system.ministry.request('mutation { pauseAssessments(note: "Wait") { paused } }');
  for (const id of ids) await edit(id, { wanted: 2_500 });
  await system.ministry.request('mutation { resumeAssessments { paused } }');

  expect((await system.finished(ids[0])).award).toMatchObject({ totalCents: 2_500 });
  expect((await system.finished(ids[1])).award).toMatchObject({ totalCents: 300 });
});
