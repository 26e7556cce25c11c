import { ACTIONS } from './actions.js';
import { SIGN_INS, type Term } from './cast.js';
import type { Scene } from './step.js';

/** A step of an opening. The plan finds someone who may try it, and a choice that meets the conditions. */
export type Move = [action: string, student: string, term: Term, ...((scene: Scene) => boolean)[]];

export interface Theme {
  /** With few actions, a run gets deeper into what they do together. */
  actions: string[];
  /** Its first steps, which lead to states that chance would seldom reach. */
  opening: Move[];
  /** How many steps it has in all. */
  length: number;
}

const ownSin = ({ sin, student }: Scene) => sin === SIGN_INS[student].sin;
const withSin = (scene: Scene) => ownSin(scene) && scene.sinToSubmit !== undefined;
const withoutSin = ({ sinToSubmit }: Scene) => sinToSubmit === undefined;
const needsLittle = ({ figures }: Scene) => figures.income === 1_500_000;
const needsMuch = ({ figures }: Scene) => figures.income === 200_000;
const isDone = (scene: Scene) => Boolean(ACTIONS[scene.action].when(scene));
const setsIncome = ({ facts }: Scene) => Boolean(facts.income);
const forOneYear = ({ yearOfFacts }: Scene) => yearOfFacts !== undefined;
const leavesEarly = ({ standingKind }: Scene) => standingKind === 'WITHDREW';
const onlyItsOwn = ({ scope }: Scene) => scope === 'APPLICATION';

const APPLYING = ['submit', 'setSin', 'accept', 'cancel', 'merge', 'releaseStudent'];

const STUDY_PERIODS: Theme = {
  length: 90,
  actions: [...APPLYING, 'confirm', 'reportStanding', 'reverseStanding', 'setProgramYear'],
  opening: [
    ['submit', 'ana', 'autumn', withoutSin],
    ['accept', 'ana', 'autumn'],
    ['submit', 'ana', 'bridge', withSin],
    ['accept', 'ana', 'autumn'],
    ['confirm', 'ana', 'autumn'],
    ['accept', 'ana', 'bridge'],
    ['reportStanding', 'ana', 'autumn', leavesEarly],
    ['accept', 'ana', 'bridge'],
    ['submit', 'ana', 'winter', withoutSin],
    ['accept', 'ana', 'winter'],
    ['reverseStanding', 'ana', 'autumn'],
    ['allowOverlap', 'ana', 'bridge'],
  ],
};

const FACTS: Theme = {
  length: 90,
  actions: [...APPLYING, 'setFacts', 'setFactsBySin', 'setFactsBySubject', 'correctSin', 'erase'],
  opening: [
    ['setFactsBySin', 'ana-again', 'autumn', ownSin, isDone, setsIncome],
    ['submit', 'ana', 'autumn', withSin],
    ['merge', 'ana', 'autumn', isDone],
    ['setFacts', 'ana', 'autumn', setsIncome, onlyItsOwn],
    ['cancel', 'ana', 'autumn'],
    ['submit', 'ana', 'autumn', withoutSin],
    ['submit', 'ben', 'autumn', withoutSin, needsLittle],
    ['setFactsBySin', 'ben', 'autumn', ownSin, isDone, setsIncome, forOneYear],
    ['setSin', 'ben', 'autumn', ownSin],
  ],
};

const YEARLY_LIMITS: Theme = {
  length: 90,
  actions: [...APPLYING, 'edit', 'confirm', 'voidAward', 'allowOverlap', 'erase'],
  opening: [
    ['submit', 'ben', 'autumn', withSin, needsLittle],
    ['submit', 'ben', 'winter', withSin, needsMuch],
    ['accept', 'ben', 'winter'],
    ['edit', 'ben', 'autumn', needsMuch],
    ['submit', 'ana', 'autumn', withSin, needsMuch],
    ['submit', 'ana', 'winter', withSin, needsMuch],
    ['accept', 'ana', 'winter'],
    ['setFactsBySubject', 'ana-again', 'autumn', forOneYear, ({ facts }) => facts.rent === null],
    ['setSin', 'ana-again', 'autumn', ownSin],
    ['merge', 'ana-again', 'autumn', isDone],
    ['cancel', 'ana', 'winter'],
    ['erase', 'ana', 'autumn'],
    ['cancel', 'ana', 'autumn'],
    ['erase', 'ana-again', 'autumn'],
    ['submit', 'ana', 'autumn', withSin, needsMuch],
    ['submit', 'ana-again', 'winter', withoutSin, needsMuch],
    ['setSin', 'ana-again', 'winter', ownSin],
    ['accept', 'ana-again', 'winter'],
    ['releaseApplication', 'ana-again', 'winter'],
    ['accept', 'ana-again', 'winter'],
    ['merge', 'ana', 'autumn', isDone],
  ],
};

const EVERYTHING: Theme = { actions: Object.keys(ACTIONS), opening: [], length: 220 };

/** The runs take these in turn. */
export const THEMES = [EVERYTHING, EVERYTHING, STUDY_PERIODS, FACTS, YEARLY_LIMITS];
