import { describe, expect, test } from '@jest/globals';
import { fromAnswers, grantOf, rates, underGrant } from '../../policies/grants.js';
import { releasesSuite } from '../../policies/releases-suite.js';
import { useBroker } from './broker.js';

const broker = useBroker();

describe('releases, on Camunda', () => releasesSuite(broker.start));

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
