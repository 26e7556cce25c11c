import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readCases } from '../../src/cli/policy-cases.js';
import { findMisses } from '../../src/cli/policy-expectations.js';
import { assign, callActivity, straight } from '../support/models.js';
import { policy, startPolicies } from './policies.js';

test('a wrapper hands a model its own variables, and takes only the result back', async () => {
  const { adopt, outcomeOf } = await startPolicies();
  const model = straight('model', assign('a', { grant: '=income / 2', sawData: '=data != null' }));
  const wrapper = callActivity('assess', 'model', {
    passesAll: false,
    inputs: { income: '=data.incomeCents' },
    outputs: { result: '={ grant: grant, sawData: sawData }', assessmentId: '="0"' },
  });
  const apply = await adopt(policy(wrapper), model);

  const outcome = await outcomeOf(await apply({ incomeCents: 10 }));

  expect(outcome).toMatchObject({
    result: { grant: 5, sawData: false },
    policyProcessId: 'policy',
  });
});

// British Columbia's models and recorded cases (bcgov/SIMS), which are not ours to ship.
const folder = process.env.OUTSIDE_MODELS!;
const PROCESS = 'fulltime-assessment-2025-2026';

async function giveRecordedResults() {
  const { adopt, untilCount, read } = await startPolicies();
  const recorded = await readCases(join(folder, 'cases/2025-2026.jsonl'));
  const cases = recorded.filter(({ process }) => process === PROCESS);
  // The wrapper gives null for what the model did not set, so it cannot show that it is absent.
  const checksOf = ({ expect }: (typeof cases)[0]) => expect.filter(({ op }) => op !== 'absent');
  const given = new Set(cases.flatMap(({ variables }) => Object.keys(variables)));
  const wanted = new Set(
    cases.flatMap(checksOf).flatMap(({ path, valuePath = path }) => [path[0], valuePath[0]]),
  );
  const wrapper = callActivity('assess', PROCESS, {
    passesAll: false,
    inputs: Object.fromEntries([...given].map((name) => [name, `=data.${name}`])),
    outputs: { result: `={ ${[...wanted].map((name) => `${name}: ${name}`).join(', ')} }` },
  });
  const files = [`${PROCESS}.bpmn`, 'fulltime-assessment-decisions.dmn'].map((name) => ({
    name,
    xml: readFileSync(join(folder, 'definitions', name), 'utf8'),
  }));
  const apply = await adopt(policy(wrapper), ...files);

  const ids: string[] = [];
  for (const { variables } of cases) ids.push(await apply(variables));
  await untilCount('aq.student_assessments where result is null and problem_message is null', 0);

  expect(cases.length).toBeGreaterThan(200);
  for (const [index, policyCase] of cases.entries()) {
    const { award, problem } = await read(ids[index]);
    const misses = checksOf(policyCase).flatMap((check) => findMisses(check, award as never));
    expect({ id: policyCase.id, problem, misses }).toMatchObject({ problem: null, misses: [] });
  }
}

if (folder) {
  const name = "British Columbia's full-time model, as a policy, gives each recorded result";
  test(name, giveRecordedResults);
}
