import { describe, expect, test } from '@jest/globals';
import { fromAnswers, grantOf, rates, underGrant } from '../../policies/grants.js';
import { explanationsSuite } from '../../policies/explanations-suite.js';
import { releasesSuite } from '../../policies/releases-suite.js';
import { eventually } from '../../support/eventually.js';
import { useBroker } from './broker.js';
import { startProxy } from './proxy.js';

const broker = useBroker();

describe('releases, on Camunda', () => releasesSuite(broker.start));
describe('explanations, on Camunda', () => explanationsSuite(broker.start));

test('an explanation on Camunda shows the inputs and the processes, and says what is not known', async () => {
  const system = await broker.start();
  const { apply, settled, explain } = await underGrant(system, grantOf(fromAnswers), rates(60));
  const { id } = await settled((await apply({ income: 1 })).id);

  expect(await explain(id, 'inputs models { id } decisions { decisionId } gaps')).toMatchObject({
    inputs: { data: { income: 1 } },
    models: expect.arrayContaining([{ id: 'wrapper' }]),
    decisions: null,
    gaps: [expect.stringContaining('ran on Camunda'), expect.stringContaining('only processes')],
  });
});

test('a year cannot come to share files while they are on their way to Camunda', async () => {
  const proxy = await startProxy(broker);
  const system = await broker.start(proxy.settings);
  const { deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));
  // This shows each look at the claims by another transaction, even one that rolls back.
  await system.sql(`
    create sequence aq.looks;
    alter table aq.deployment_claims rename to claims;
    create view aq.deployment_claims as select * from aq.claims where nextval('aq.looks') > 0`);
  let sharing: Promise<unknown> | undefined;
  proxy.faults.deployResource = async (forward) => {
    sharing = system.ministry.request(
      'mutation { setPolicy(programYear: "later", processId: "grant") { version } }',
    );
    await Promise.race([
      sharing,
      eventually(
        async () => (await system.sql('select from aq.looks where last_value > 1')).length,
      ),
    ]);
    return forward();
  };

  const policy = { programYear: 'wrapper', processId: 'wrapper' };
  expect(await deploy([rates(6)], { policy })).toEqual([{ programYear: 'wrapper', version: 2 }]);
  expect(await sharing).toEqual({ setPolicy: { version: 1 } });
});

test('the claim of a node that died in a deployment runs out', async () => {
  const system = await broker.start();
  const { deploy } = await underGrant(system, grantOf(fromAnswers), rates(60));
  await system.sql(`insert into aq.deployment_claims (expires_on) values (now())`);

  expect(await deploy([rates(6)])).toHaveLength(1);
  expect(await system.sql('select from aq.deployment_claims')).toEqual([]);
});
