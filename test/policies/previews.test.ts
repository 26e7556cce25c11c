import { expect, test } from '@jest/globals';
import { barrierOn } from '../support/barrier.js';
import { eventually } from '../support/eventually.js';
import { callActivity, scriptTask, straight } from '../support/models.js';
import { spawnNode } from '../support/process.js';
import { API_ONLY, startEmbedded } from '../support/stages.js';
import { RECORDS, refusal, startWithSteps } from '../support/steps.js';
import { fromAnswers, fromTaxAgency, grantOf, rates, underGrant } from './grants.js';

/** 450 awards, which is over two pages, and a preview of them that no node has taken yet. */
async function waitingPreview() {
  const system = await startWithSteps();
  const { awarded } = await underGrant(system, grantOf(fromAnswers), rates(60));
  await system.copy((await awarded({ income: 1 })).id, 449);
  await system.node.stop();
  const ministry = await system.as('ministry', {}, await system.addNode(API_ONLY));
  const { previewPolicy } = await ministry.request(
    'mutation ($files: [ResourceInput!]!) { previewPolicy(programYear: "wrapper", resources: $files) { id } }',
    { files: [rates(50)] },
  );
  const { id } = previewPolicy;
  const query = `{ policyPreview(id: ${id}) { finishedOn cancelledOn failure changedCount differences } }`;
  const read = async () => (await ministry.request(query)).policyPreview;
  return { ...system, ministry, id, read };
}

test('a preview outlives its node, and counts each award once', async () => {
  const { databaseUrl, addNode, read, sql } = await waitingPreview();
  const barrier = await barrierOn(databaseUrl, 'preview_items');
  const doomed = await spawnNode({ DATABASE_URL: databaseUrl, LEASE_SECONDS: '1' });
  await barrier.waiting();

  await doomed.stop('SIGKILL');
  await barrier.release();
  await addNode({ LEASE_SECONDS: '1' });

  await eventually(async () => (await read()).finishedOn);
  expect(await read()).toMatchObject({
    failure: null,
    changedCount: 450,
    differences: { totalCents: 450 * -32_000 },
  });
  expect(await sql('select from aq.preview_items')).toHaveLength(450);
});

test('a cancelled preview does no more, and cannot be acted on', async () => {
  const { ministry, id, addNode, read, sql } = await waitingPreview();

  await ministry.request(`mutation { cancelPreview(id: ${id}) { id } }`);
  await addNode();

  await eventually(
    async () => (await sql("select from aq.jobs where kind = 'preview'")).length === 0,
  );
  expect(await read()).toMatchObject({ cancelledOn: expect.any(String), changedCount: 0 });
  await expect(
    ministry.request(`mutation { reassessPreviewed(previewId: ${id}, note: "Go") { id } }`),
  ).rejects.toMatchObject(refusal('INVALID_STATE', 'whole year'));
});

test('a preview changes no record, no fact and no model in force', async () => {
  const system = await startWithSteps();
  const { awarded, preview } = await underGrant(system, grantOf(fromAnswers), rates(60));
  await awarded({ income: 1 });
  const tables = new RegExp(`^(?!records).*(${RECORDS.source}|release|definition|years)`);
  const before = await system.dump(tables);

  const found = await preview([
    grantOf(fromAnswers, scriptTask('note', '={seen: true}', 'facts')),
    rates(5),
  ]);

  expect(found.changedCount).toBe(1);
  expect(await system.dump(tables)).toEqual(before);
});

test('the CSV keeps a formula as text, and a negative amount as a number', async () => {
  const system = await startEmbedded();
  const owing = (amount: number) =>
    straight('grant', scriptTask('award', `=context put({}, data.name, ${amount})`, 'result'));
  const { awarded, preview } = await underGrant(system, owing(1));
  const { number } = await awarded({ name: '=1+1' });

  expect((await preview([owing(-5)], 'csv { text }')).csv.text).toBe(
    `Application,Outcome,Reason,'=1+1 before,'=1+1 after\n${number},CHANGED,,1,-5\n`,
  );
});

test('acting on a preview also takes what was awarded or begun under the old files since', async () => {
  const system = await startEmbedded();
  const { ministry, newStudent, finished, waitFor } = system;
  const { apply, tell, preview, deploy } = await underGrant(
    system,
    grantOf(fromTaxAgency),
    rates(60),
  );
  async function assessed(income: number, application?: { id: string; number: string }) {
    application ??= await apply({}, await newStudent());
    await tell(application, income);
    return finished(application.id);
  }
  await assessed(30_000);
  const reassessedSince = await assessed(30_000);
  const { id } = await preview([rates(50)]);
  await ministry.request(
    `mutation { reassessApplication(applicationId: ${reassessedSince.id}, note: "Again") { id } }`,
  );
  await assessed(1, reassessedSince);
  const awardedSince = await assessed(1);
  const begun = await apply({}, await newStudent());
  await waitFor(begun.id, ({ assessments }) => assessments[0].status === 'IN_PROGRESS');
  await deploy([rates(50)]);
  await assessed(1);

  await ministry.request(`mutation { reassessPreviewed(previewId: ${id}, note: "Go") { id } }`);

  const items = await system.sql('select number from aq.batch_items order by position');
  expect(items).toEqual([reassessedSince, awardedSince, begun].map(({ number }) => ({ number })));
});

test("acting on a preview lists each student's applications together", async () => {
  const system = await startEmbedded();
  const { awarded, preview, deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));
  const autumn = await awarded({ income: 1 });
  const anothers = await awarded({ income: 1 }, await system.newStudent());
  const offeringId = await system.createOffering({ programYear: 'wrapper' });
  const winter = await system.finished(
    (await system.submit({ offeringId, data: { income: 1 } })).id,
  );
  const { id } = await preview([rates(50)]);
  await deploy([rates(50)]);

  await system.ministry.request(
    `mutation { reassessPreviewed(previewId: ${id}, note: "Go") { id } }`,
  );

  const items = await system.sql('select number from aq.batch_items order by position');
  expect(items).toEqual([autumn, winter, anothers].map(({ number }) => ({ number })));
});

test('an award that only the cascade reaches is previewed on the facts that a reassessment gets', async () => {
  const system = await startEmbedded();
  const part = (id: string, result: string) => straight(id, scriptTask('award', result, 'result'));
  const first = (cents: number) => part('term-0', `={totalCents: ${cents}}`);
  const second = part(
    'term-1',
    '={totalCents: earlierAwards[1].result.totalCents + count(get entries(facts))}',
  );
  const grant = straight(
    'grant',
    callActivity('call', '="term-" + data.term'),
    scriptTask('note', '={seen: true}', 'facts'),
  );
  const { awarded, preview, deploy } = await underGrant(system, grant, first(100), second);
  await awarded({ term: '0' });
  const offeringId = await system.createOffering({ programYear: 'wrapper' });
  const { id } = await system.finished(
    (await system.submit({ offeringId, data: { term: '1' } })).id,
  );

  const found = await preview([first(200)], 'items { nodes { after } }');
  await deploy([first(200)]);
  await system.ministry.request(
    `mutation { reassessPreviewed(previewId: ${found.id}, note: "Go") { id } }`,
  );

  expect(found.items.nodes[1].after).toEqual({ totalCents: 201 });
  await system.waitFor(id, ({ award }) => award?.totalCents === 201);
});
