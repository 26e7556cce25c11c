import fc from 'fast-check';
import { ACTIONS } from './actions.js';
import { isErased, isHeld, standingOf } from './application.js';
import { SIGN_INS, STUDENTS, type Term, TERMS } from './cast.js';
import { Model } from './model.js';
import { declines } from './policy.js';
import {
  applyStep,
  isOnOffering,
  isOnPerson,
  type Scene,
  sceneOf,
  type Step,
  type Verdict,
  verdictOn,
} from './step.js';
import { type Move, type Theme, THEMES } from './themes.js';

const CANDIDATES_FOR_A_STEP = 600;

/** Terms that share a year come up half as often again, so that awards meet their yearly limit. */
const TERMS_TO_CHOOSE = (Object.keys(TERMS) as Term[]).flatMap((term) =>
  TERMS[term].programYear === 'first' ? [term, term, term] : [term, term],
);

/** What the steps of a run should come to, in turn. */
const RHYTHM: Verdict[][] = [
  ['done'],
  ['not possible now', 'repeated'],
  ['done'],
  ['not possible now'],
  ['done'],
  ['not theirs to do'],
];

/** Steps in the same situation are likely to find the same faults. */
function situationOf(scene: Scene, verdict: Verdict) {
  const { action, actor, student, model, application } = scene;
  const { on, variant } = ACTIONS[action];
  if (verdict === 'not theirs to do') return `${action} by ${actor} ${actor === student}`;
  const common = [action, verdict, variant?.(scene)];
  if (isOnOffering(action) || isOnPerson(action)) return common.join();
  const { status, award } = application;
  const isBehindAnother = award !== null && model.order.aheadOf(application).length > 0;
  const marks = [isHeld, isErased, standingOf].map((mark) => !mark(application));
  const appealStatus = on === 'appeal' && scene.appeal.status;
  return [...common, status, appealStatus, award?.isDeclined, isBehindAnother, ...marks].join();
}

/**
 * Makes the runs from the model alone. Blind chance would seldom get as far as a confirmed award, so
 * each step is the one among many random candidates whose situation has been tried least. One that
 * may change another award through the yearly limit is preferred.
 */
export function planRuns(seed: number, count: number): Step[][] {
  const tries = new Map<string, number>();
  const seeds = fc.sample(fc.integer(), { seed, numRuns: count, unbiased: true });
  return seeds.map((runSeed, index) => {
    // A run ends at its first fault. Every other one has no student who is staff and declines nobody,
    // so that a fault with either cannot hide all the others.
    const isSimple = index % 2 === 0;
    const isPlain = (subject: string) => SIGN_INS[subject].roles.length === 1;
    const students = isSimple ? STUDENTS.filter(isPlain) : STUDENTS;
    const theme = THEMES[index % THEMES.length];
    const anyStep = fc.record({
      action: fc.constantFrom(...theme.actions),
      actor: fc.constantFrom(...students, 'school', 'ministry'),
      student: fc.constantFrom(...students),
      term: fc.constantFrom(...TERMS_TO_CHOOSE),
      choice: fc.nat(),
    });
    const pool = fc.sample(anyStep, { seed: runSeed, numRuns: 4999, unbiased: true });
    const isTooRich = (step: Step) => declines(sceneOf(new Model(), step).figures);
    return planRun(theme, isSimple ? pool.filter((step) => !isTooRich(step)) : pool, tries);
  });
}

/** Takes a move of an opening in the model, and returns it as a step. The model may refuse it. */
function play(model: Model, [action, student, term, ...conditions]: Move, choices: number[]) {
  for (const choice of choices) {
    for (const actor of [student, 'school', 'ministry']) {
      const step = { action, actor, student, term, choice };
      const scene = sceneOf(model, step);
      const verdict = verdictOn(scene);
      if (!verdict || verdict === 'not theirs to do') continue;
      if (!conditions.every((isMet) => isMet(scene))) continue;
      if (verdict === 'done') applyStep(scene);
      return step;
    }
  }
  throw new Error(`An opening cannot go on with ${action} (${student}, ${term}).`);
}

function planRun({ opening, length }: Theme, pool: Step[], tries: Map<string, number>) {
  const model = new Model();
  const choices = pool.map(({ choice }) => choice);
  const steps: Step[] = opening.map((move) => play(model, move, choices));
  const done = new Map<string, number>();
  const timesDone = (action: string) => done.get(action) ?? 0;
  for (let turn = 0, next = 0; steps.length < length; turn++) {
    const wanted = RHYTHM[turn % RHYTHM.length];
    let best: { step: Step; situation: string; score: number } | undefined;
    for (let left = CANDIDATES_FOR_A_STEP; left > 0; left--) {
      const step = pool[next++ % pool.length];
      const scene = sceneOf(model, step);
      const verdict = verdictOn(scene);
      if (!verdict || !wanted.includes(verdict)) continue;
      const situation = situationOf(scene, verdict);
      const { weight = 1 } = ACTIONS[step.action];
      // Allowed actions take turns, or those with many situations would crowd out the rest.
      const turns = verdict === 'done' ? (1 + timesDone(step.action)) / weight : 0;
      const novelty = 4 / (1 + (tries.get(situation) ?? 0));
      const mayReachAnother =
        verdict === 'done' &&
        !isOnPerson(step.action) &&
        scene.application &&
        model.order.behind(scene.application).length > 0;
      const score = turns - novelty - (mayReachAnother ? 1.5 : 0);
      if (!best || score < best.score) best = { step, situation, score };
    }
    if (!best) continue;
    tries.set(best.situation, (tries.get(best.situation) ?? 0) + 1);
    steps.push(best.step);
    if (!wanted.includes('done')) continue;
    done.set(best.step.action, timesDone(best.step.action) + 1);
    applyStep(sceneOf(model, best.step));
  }
  return steps;
}

/** The verdict on each step, when they are taken in order in the model alone. */
export function verdictsOn(steps: Step[]) {
  const model = new Model();
  return steps.map((step) => {
    const scene = sceneOf(model, step);
    const verdict = verdictOn(scene);
    if (verdict === 'done') applyStep(scene);
    return verdict;
  });
}
