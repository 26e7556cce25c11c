import { ACTIONS } from './actions.js';
import type { Application } from './application.js';
import { checkAccounts } from './check-accounts.js';
import * as checks from './checks.js';
import { factsOf } from './facts.js';
import type { Timing } from './award-order.js';
import { Model } from './model.js';
import { verdictsOn } from './plan.js';
import { applyStep, isOnPerson, sceneOf, type Step, verdictOn } from './step.js';
import { startWorld } from './world.js';

const MOST_REPLAYS = 30;

export interface Failure {
  /** Up to the step after which the check failed. */
  steps: Step[];
  error: Error & { rule?: string };
}

function timingIn(stored): Timing {
  const storedAs = ({ id }: Application) => stored.find((each) => each.id === id);
  const isCompleted = ({ status }) => status === 'COMPLETED';
  return {
    firstResultAt: (application) =>
      Date.parse(storedAs(application).assessments.find(isCompleted)?.statusUpdatedOn),
    hasLapsed: (application) => storedAs(application).status === 'ASSESSMENT',
  };
}

/** Takes the steps on a new system and in a new model, and returns their first disagreement. */
export async function findFailure(steps: Step[]): Promise<Failure | undefined> {
  const world = await startWorld();
  const model = new Model();
  const taken: Step[] = [];
  try {
    let stored = [];
    for (const step of steps) {
      const scene = sceneOf(model, step, world.offeringIds[step.term]);
      const verdict = verdictOn(scene);
      // Timing may have led the run away from its plan.
      if (!verdict) continue;
      taken.push(step);
      await checks.checkListing(world, scene, verdict);
      const before = verdict === 'done' ? undefined : await world.digests();
      const { answer, refusal } = await ACTIONS[step.action]
        .send(scene, world.mutateAs(step.actor))
        .then(
          (answer) => ({ answer, refusal: undefined }),
          (refusal) => ({ answer: undefined, refusal: refusal.code ?? refusal.message }),
        );
      checks.checkAnswer(scene, verdict, refusal);
      if (before) {
        checks.checkNothingWritten(before, await world.digests());
        continue;
      }
      const earlier = { stored, facts: model.applications.map(factsOf) };
      const state = await world.atRest();
      stored = state.applications;
      applyStep(scene, answer, timingIn(stored));
      checks.checkYearlyLimits(model, stored);
      checks.checkPeople(model, state);
      checks.checkApplications(model, stored);
      if (ACTIONS[step.action].setsFacts) checks.checkReach(model, earlier, stored);
      if (ACTIONS[step.action].assessesNothing?.(scene))
        checks.checkNothingAssessed(earlier, stored);
    }
    await checkAccounts(world, model, stored);
    return undefined;
  } catch (error) {
    return { steps: taken, error };
  } finally {
    await world.system.node.stop();
  }
}

/**
 * Leaves out steps for as long as the same rule is broken. Each try needs a new system, so the model
 * first rules out any in which the last step would no longer get the same verdict.
 */
export async function shrink(failure: Failure) {
  let replays = 0;
  async function tryWithout(isLeftOut: (step: Step, index: number) => boolean) {
    const last = failure.steps.at(-1)!;
    const rest = failure.steps.slice(0, -1).filter((step, index) => !isLeftOut(step, index));
    const verdicts = verdictsOn([...rest, last]);
    const fewer = [...rest.filter((_, index) => verdicts[index] === 'done'), last];
    const isPromising =
      fewer.length < failure.steps.length && verdicts.at(-1) === verdictsOn(failure.steps).at(-1);
    if (!isPromising || replays++ >= MOST_REPLAYS) return;
    const again = await findFailure(fewer);
    if (again && again.error.rule === failure.error.rule) failure = again;
  }

  const { student, term } = failure.steps.at(-1)!;
  await tryWithout((step) => step.student !== student);
  await tryWithout((step) => step.term !== term && !isOnPerson(step.action));
  for (const size of [8, 3, 1, 1]) {
    for (let end = failure.steps.length - 1; end > 0; end -= size) {
      await tryWithout((_, index) => index >= end - size && index < end);
    }
  }
  return failure;
}

/** One line for each step, with what the model expects of it. */
export function describeSteps(steps: Step[]) {
  const model = new Model();
  return steps.map((step, index) => {
    const scene = sceneOf(model, step);
    const verdict = verdictOn(scene);
    if (verdict === 'done') applyStep(scene);
    const { actor, action, student, term, choice } = step;
    const { status, award } = sceneOf(model, step).application ?? {};
    const state = status ? `, leaving ${status} with ${award?.totalCents ?? 'no'} cents` : '';
    return `${index + 1}. ${actor}: ${action} (${student}, ${term}, choice ${choice}) is ${verdict}${state}`;
  });
}
