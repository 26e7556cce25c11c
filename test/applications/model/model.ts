import { isDeepStrictEqual } from 'node:util';
import { SIGN_INS, type Term, TERMS, TUITION_CENTS } from './cast.js';
import { type Award, awardFor } from './policy.js';

type Figures = Record<string, number>;

/** The service chooses these, so a record has them only once it has been sent. */
interface Stored {
  id?: string;
  number?: string;
}

export interface Appeal extends Stored {
  status: 'PENDING' | 'APPROVED' | 'DECLINED' | 'REVERSED' | 'RETIRED' | 'CLOSED';
  /** Those of its answers that no edit has retired. */
  answers: Figures;
}

export interface Standing extends Stored {
  kind: string;
  isReversed: boolean;
}

export interface Application extends Stored {
  /** Who submitted it. It stays after an erasure, so that later steps can still aim at it. */
  student: string;
  term: Term;
  status: 'SUBMITTED' | 'ASSESSMENT' | 'ENROLMENT' | 'COMPLETED' | 'CANCELLED';
  answers: Figures;
  facts: Figures;
  /** An approval moves an appeal to the end, so the last one wins. */
  appeals: Appeal[];
  standings: Standing[];
  award: Award | null;
  isHeld: boolean;
  isErased: boolean;
}

export const isLive = ({ status }: Application) => status !== 'CANCELLED';
export const isOpen = (application: Application) =>
  isLive(application) && application.status !== 'COMPLETED';
export const isAssessable = (application: Application) =>
  isLive(application) && !application.isErased;
export const standingOf = ({ standings }: Application) =>
  standings.find(({ isReversed }) => !isReversed);
const yearOf = ({ term }: Application) => TERMS[term].programYear;

/** What the service should hold once it has come to rest. It has no queue and no assessments. */
export class Model {
  readonly applications: Application[] = [];
  readonly tuitionCents = Object.fromEntries(
    Object.keys(TERMS).map((term) => [term, TUITION_CENTS]),
  );
  /** The applications in the order in which each first got a result. */
  private readonly line = new Set<Application>();

  /** Whose limits an application shares. An erased one is nobody's. */
  personOf(application: Application) {
    return application.isErased ? undefined : application.student;
  }

  /** The same text for applications that share a yearly limit, and none for an erased one. */
  limitOf(application: Application) {
    const person = this.personOf(application);
    return person && `${person} in the ${yearOf(application)} year`;
  }

  /** The facts that a policy is given. */
  factsOf(application: Application) {
    return application.facts;
  }

  submittedBy(student: string) {
    return this.applications.filter((each) => each.student === student && !each.isErased);
  }

  liveIn(term: Term) {
    return this.applications.filter((each) => each.term === term && isLive(each));
  }

  submit(student: string, term: Term, answers: Figures) {
    const application: Application = {
      ...{ student, term, answers, status: 'SUBMITTED', award: null },
      ...{ facts: {}, appeals: [], standings: [], isHeld: false, isErased: false },
    };
    application.isHeld = this.applications.some(
      (other) =>
        isAssessable(other) &&
        !other.isHeld &&
        other.student !== student &&
        SIGN_INS[other.student].sin === SIGN_INS[student].sin &&
        yearOf(other) === yearOf(application),
    );
    this.applications.push(application);
    return application;
  }

  edit(application: Application, answers: Figures) {
    const isUnchanged = ([name]: [string, number]) => application.answers[name] === answers[name];
    for (const appeal of application.appeals.filter(({ status }) => status === 'APPROVED')) {
      appeal.answers = Object.fromEntries(Object.entries(appeal.answers).filter(isUnchanged));
      if (Object.keys(appeal.answers).length === 0) appeal.status = 'RETIRED';
    }
    application.answers = answers;
    closeAppeals(application);
  }

  cancel(application: Application) {
    Object.assign(application, { status: 'CANCELLED', award: null });
    closeAppeals(application);
  }

  approve(application: Application, appeal: Appeal) {
    appeal.status = 'APPROVED';
    application.appeals = [...application.appeals.filter((each) => each !== appeal), appeal];
  }

  erase(student: string) {
    for (const application of this.submittedBy(student)) {
      application.isErased = true;
      closeAppeals(application);
    }
  }

  changeTuition(term: Term, tuitionCents: number) {
    this.tuitionCents[term] = tuitionCents;
    for (const application of this.liveIn(term).filter(isOpen)) this.cancel(application);
  }

  /** What the applications ahead of this one have taken from its yearly limit. */
  usedAheadOf(application: Application) {
    const line = [...this.line];
    return line
      .slice(0, line.indexOf(application))
      .filter((other) => this.limitOf(other) === this.limitOf(application))
      .reduce((sum, { award }) => sum + (award?.totalCents ?? 0), 0);
  }

  /** Whether a change of this award may change another. */
  isAheadOfAnother(application: Application) {
    const limit = this.limitOf(application);
    if (!limit || !application.award) return false;
    const sharing = [...this.line].filter((other) => other.award && this.limitOf(other) === limit);
    return sharing.at(-1) !== application;
  }

  /** Works out every award again. One that has changed must be accepted again. */
  assess() {
    const isReady = (application: Application) => isAssessable(application) && !application.isHeld;
    for (const application of this.applications.filter(isReady)) this.line.add(application);
    for (const application of [...this.line].filter(isReady)) {
      const approved = application.appeals.filter(({ status }) => status === 'APPROVED');
      const standing = standingOf(application);
      const award = awardFor({
        answers: Object.assign({}, application.answers, ...approved.map(({ answers }) => answers)),
        facts: this.factsOf(application),
        tuitionCents: this.tuitionCents[application.term],
        leftEarly: standing !== undefined && standing.kind !== 'DID_NOT_COMPLETE',
        usedCents: this.usedAheadOf(application),
      });
      if (isOpen(application) && !isDeepStrictEqual(award, application.award)) {
        application.status = 'ASSESSMENT';
      }
      application.award = award;
    }
  }
}

function closeAppeals({ appeals }: Application) {
  for (const appeal of appeals) if (appeal.status === 'PENDING') appeal.status = 'CLOSED';
}
