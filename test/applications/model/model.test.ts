import { expect, test } from '@jest/globals';
import type { GraphQLEnumType } from 'graphql';
import { schema } from '../../resolvers/documents.js';
import { ACTIONS } from './actions.js';
import { Model } from './model.js';
import { planRuns, verdictsOn } from './plan.js';
import { describeSteps, findFailure, shrink } from './run.js';
import { applyStep, sceneOf, verdictOn } from './step.js';

const DEFAULT_RUNS = 5;
const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.MODEL_RUNS ?? DEFAULT_RUNS);

const runs = planRuns(SEED, Math.max(RUNS, DEFAULT_RUNS));

test.each([
  ['ApplicationAction', false],
  ['AppealAction', true],
])('the table of actions has an entry for each %s', (name, isOnAppeal) => {
  const inSchema = (schema.getType(name) as GraphQLEnumType).getValues().map(({ name }) => name);
  const inTable = Object.values(ACTIONS)
    .filter(({ on }) => (on === 'appeal') === isOnAppeal)
    .flatMap(({ listedAs }) => listedAs ?? []);

  expect(new Set(inTable)).toEqual(new Set(inSchema));
});

test('the runs have each action both taken and refused', () => {
  const planned = runs.flatMap((steps) =>
    verdictsOn(steps).map((verdict, index) => `${steps[index].action} ${verdict === 'done'}`),
  );
  const wanted = Object.keys(ACTIONS).flatMap((action) => [`${action} true`, `${action} false`]);

  expect(wanted.filter((each) => !planned.includes(each))).toEqual([]);
});

test("the runs often change one term's award by a step in another", () => {
  let count = 0;
  for (const steps of runs) {
    const model = new Model();
    for (const step of steps) {
      const others = model.applications.filter(({ term, award }) => award && term !== step.term);
      const amounts = () => others.map(({ award }) => award?.totalCents).join();
      const before = amounts();
      const scene = sceneOf(model, step);
      if (verdictOn(scene) === 'done') applyStep(scene);
      if (amounts() !== before) count++;
    }
  }

  expect(count).toBeGreaterThan(5);
});

test.each(runs.slice(0, RUNS).map((steps, index) => ({ run: index + 1, steps })))(
  `the service agrees with the model in run $run of seed ${SEED}`,
  async ({ run, steps }) => {
    const failure = await findFailure(steps);
    if (!failure) return;
    const shortest = await shrink(failure);
    throw new Error(
      [
        `Repeat it with SEED=${SEED} MODEL_RUNS=${run}. It failed at step ${failure.steps.length}, and these steps suffice:`,
        ...describeSteps(shortest.steps),
        shortest.error.rule ? shortest.error.message : shortest.error.stack,
      ].join('\n'),
    );
  },
);
