import { ACTIONS } from './actions.js';
import { SIGN_INS, SINS, type Term, TERMS } from './cast.js';
import type { Scope } from './facts.js';
import type { Timing } from './award-order.js';
import type { Model } from './model.js';
import { FACTS, FIGURES } from './policy.js';

const STANDING_KINDS = ['WITHDREW', 'WITHDREW', 'COMPLETED_EARLY', 'DID_NOT_COMPLETE'];
const SCOPES: (Scope | undefined)[] = [undefined, undefined, 'APPLICATION', 'YEAR', 'STUDENT'];

/** It names its target by student and term, so it keeps its meaning when other steps are left out. */
export interface Step {
  action: string;
  actor: string;
  student: string;
  term: Term;
  /** Picks among the figures, the appeals, or whatever else the action chooses from. */
  choice: number;
}

export type Scene = ReturnType<typeof sceneOf>;

/** A step with what it aims at: the student's newest application for the term. */
export function sceneOf(model: Model, step: Step, offeringId?: string) {
  // Lists of different lengths use different digits, so that one choice does not decide another.
  const choose = <Item>(items: Item[]) =>
    items[Math.floor(step.choice / 7 ** items.length) % items.length];
  const { programYear } = TERMS[step.term];
  // Now and then a SIN is someone else's.
  const sin = step.choice % 5 === 0 ? SINS[step.choice % SINS.length] : SIGN_INS[step.student].sin!;
  const application = model.applications.findLast(
    ({ student, term }) => student === step.student && term === step.term,
  )!;
  return {
    ...step,
    model,
    choose,
    offeringId,
    figures: choose(FIGURES),
    facts: choose(FACTS),
    scope: choose(SCOPES),
    yearOfFacts: choose([programYear, undefined]),
    standingKind: choose(STANDING_KINDS),
    sin,
    sinToSubmit: choose([sin, sin, undefined]),
    programYear,
    year: model.years[programYear],
    change: model.changes[step.term],
    person: model.people.find(step.student)!,
    application,
    applicationId: application?.id,
    appeal: choose(application?.appeals ?? []),
    standing: application?.standings.at(-1) as (typeof application.standings)[number],
  };
}

/** In what concerns them a person is only a student, and then only under the sign-in that applied. */
function rolesIn(scene: Scene) {
  const { action, actor, student, person, application } = scene;
  const { on, who, concerns } = ACTIONS[action];
  const staffRoles = SIGN_INS[actor].roles.filter((role) => role !== 'student');
  if (isOnOffering(action) && !concerns) return staffRoles;
  if (on === 'student' && who.includes('student')) return ['student' as const];
  const concerned = concerns?.(scene) ?? [isOnPerson(action) ? person : application.person];
  if (!concerned.some((each) => each?.subjects.includes(actor))) return staffRoles;
  return actor === student ? ['student' as const] : [];
}

export const isOnOffering = (action: string) => ['term', 'change'].includes(ACTIONS[action].on);
export const isOnPerson = (action: string) => ['student', 'person'].includes(ACTIONS[action].on);

export type Verdict = 'done' | 'repeated' | 'not theirs to do' | 'not possible now';

/** What should come of a step. There is no verdict on one that cannot even be sent. */
export function verdictOn(scene: Scene): Verdict | undefined {
  const { on, who, when, isRepeat, isUnforeseeable } = ACTIONS[scene.action];
  if (!scene[on] || isUnforeseeable?.(scene)) return undefined;
  // Nobody can name another student to apply for, or to give a SIN for.
  if (on === 'student' && who.includes('student') && scene.actor !== scene.student)
    return undefined;
  if (!rolesIn(scene).some((role) => who.includes(role))) return 'not theirs to do';
  if (isRepeat?.(scene)) return 'repeated';
  return when(scene) ? 'done' : 'not possible now';
}

/** Takes an allowed step in the model. `answer` gives a new record its id. */
export function applyStep(scene: Scene, answer?: unknown, timing?: Timing) {
  const made = ACTIONS[scene.action].apply?.(scene);
  if (typeof made === 'object') Object.assign(made!, answer);
  scene.model.assess(timing);
}
