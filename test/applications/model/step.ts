import { ACTIONS } from './actions.js';
import { SIGN_INS, type Term } from './cast.js';
import type { Model } from './model.js';
import { FIGURES } from './policy.js';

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
  const choose = <Item>(items: Item[]) => items[step.choice % items.length];
  const application = model.applications.findLast(
    ({ student, term }) => student === step.student && term === step.term,
  )!;
  return {
    ...step,
    model,
    choose,
    offeringId,
    figures: choose(FIGURES),
    application,
    applicationId: application?.id,
    appeal: choose(application?.appeals ?? []),
    standing: application?.standings.at(-1) as (typeof application.standings)[number],
  };
}

/** On their own application a person is only a student, and on any other they are not one. */
function rolesIn({ action, actor, student, application }: Scene) {
  const { on } = ACTIONS[action];
  const isOwn = actor === student && on !== 'term' && (on === 'student' || !application.isErased);
  return isOwn ? ['student' as const] : SIGN_INS[actor].roles.filter((role) => role !== 'student');
}

export type Verdict = 'done' | 'repeated' | 'not theirs to do' | 'not possible now';

/** What should come of a step. There is no verdict on one that cannot even be sent. */
export function verdictOn(scene: Scene): Verdict | undefined {
  const { on, who, when, isRepeat } = ACTIONS[scene.action];
  // Nobody can name another student to apply for.
  if (!scene[on] || (scene.action === 'submit' && scene.actor !== scene.student)) return undefined;
  if (!rolesIn(scene).some((role) => who.includes(role))) return 'not theirs to do';
  if (isRepeat?.(scene)) return 'repeated';
  return when(scene) ? 'done' : 'not possible now';
}

/** Takes an allowed step in the model. `answer` gives a new record its id. */
export function applyStep(scene: Scene, answer?: unknown) {
  const made = ACTIONS[scene.action].apply?.(scene);
  if (typeof made === 'object') Object.assign(made!, answer);
  scene.model.assess();
}
