import {
  type Appeal,
  type Application,
  type Figures,
  hasLeftEarly,
  isAccepted,
  isAssessable,
  isHeld,
  isLive,
  isOpen,
  shareDays,
  yearOf,
} from './application.js';
import { type Term, TERMS, TUITION_CENTS } from './cast.js';
import { factsOf, joinFacts } from './facts.js';
import { AwardOrder, type Timing } from './award-order.js';
import { answersToName, People, type Person } from './people.js';

const USUAL_TIMING: Timing = { firstResultAt: () => 0, hasLapsed: () => false };

interface OfferingChange {
  id?: string;
  status: 'PENDING' | 'APPROVED' | 'WITHDRAWN';
  /** A change of the name alone has none. */
  tuitionCents?: number;
}

const newYear = () => ({ isOpen: true, requiresSin: true, allowsOverlap: false });

/** What the service should hold once it has come to rest. It has no queue and no assessments. */
export class Model {
  readonly applications: Application[] = [];
  readonly people = new People();
  readonly order = new AwardOrder((application) => this.inputsOf(application));
  readonly years: Record<string, ReturnType<typeof newYear>> = {
    first: newYear(),
    second: newYear(),
  };
  /** The newest of each term. */
  readonly changes: Record<string, OfferingChange> = {};
  readonly tuitionCents = Object.fromEntries(
    Object.keys(TERMS).map((term) => [term, TUITION_CENTS]),
  );

  applicationsOf(person: Person | undefined) {
    return this.applications.filter((each) => person && each.person === person);
  }

  liveIn(term: Term) {
    return this.applications.filter((each) => each.term === term && isLive(each));
  }

  /** The student's other accepted awards for the same days, unless something lets both stand. */
  overlapsOf(application: Application) {
    const allows = (one: Application) => this.years[yearOf(one)].allowsOverlap;
    return this.applicationsOf(application.person).filter(
      (other) =>
        other !== application &&
        isAccepted(other) &&
        shareDays(application, other) &&
        !(allows(application) && allows(other) && other.term !== application.term) &&
        !application.mayOverlap.includes(other) &&
        !other.mayOverlap.includes(application),
    );
  }

  /** A sign-in applies or gives a SIN. Its first SIN brings the facts that wait for it, or a hold. */
  arrive(subject: string, sin?: string) {
    const person = this.people.findOrAdd(subject);
    if (!sin || person.sin) return;
    const expected = this.people.expectedWith(sin);
    if (expected && answersToName(subject, expected)) return this.merge(expected, person);
    Object.assign(person, { sin, isHeld: this.people.ownersOf(sin).length > 0 });
  }

  /** The ministry has checked who they are, so their name does not matter. */
  correctSin(person: Person, sin: string) {
    const expected = this.people.expectedWith(sin);
    if (expected) return this.merge(expected, person);
    Object.assign(person, { sin, isHeld: this.people.ownersOf(sin).length > 0 });
  }

  /** Where both have a fact, that of the one who stays wins. Where both have awards, the accepted go first. */
  merge(staying: Person, leaving: Person) {
    for (const year of Object.keys(this.years)) {
      const [first, second] = [staying, leaving].map((person) =>
        this.order
          .inOrder(this.applicationsOf(person))
          .filter((each) => each.award && yearOf(each) === year),
      );
      if (first.length === 0 || second.length === 0) continue;
      const both = [...first, ...second];
      this.order.rearrange([
        ...both.filter(isAccepted),
        ...both.filter((each) => !isAccepted(each)),
      ]);
    }
    for (const application of this.applicationsOf(leaving)) application.person = staying;
    staying.subjects.push(...leaving.subjects);
    joinFacts(staying.facts, leaving.facts);
    for (const [year, facts] of Object.entries(leaving.factsByYear))
      joinFacts(staying.factsByYear[year], facts);
    this.people.remove(leaving);
  }

  submit(student: string, term: Term, answers: Figures) {
    const person = this.people.find(student);
    const cancelled = this.applicationsOf(person).findLast((each) => each.term === term);
    const application: Application = {
      ...{ student, person, term, answers, status: 'SUBMITTED', award: null, isEdited: false },
      ...{ facts: { ...cancelled?.facts }, appeals: [], standings: [], mayOverlap: [] },
    };
    this.applications.push(application);
    return application;
  }

  edit(application: Application, answers: Figures) {
    const isUnchanged = ([name]: [string, number]) => application.answers[name] === answers[name];
    for (const appeal of application.appeals.filter(({ status }) => status === 'APPROVED')) {
      appeal.answers = Object.fromEntries(Object.entries(appeal.answers).filter(isUnchanged));
      if (Object.keys(appeal.answers).length === 0) appeal.status = 'RETIRED';
    }
    Object.assign(application, { answers, isEdited: true });
    closeAppeals(application);
  }

  cancel(application: Application, endedBy = 'CANCELLATION') {
    Object.assign(application, { status: 'CANCELLED', award: null, endedBy });
    closeAppeals(application);
  }

  approve(application: Application, appeal: Appeal) {
    appeal.status = 'APPROVED';
    application.appeals = [...application.appeals.filter((each) => each !== appeal), appeal];
  }

  erase(person: Person) {
    for (const application of this.applicationsOf(person)) {
      Object.assign(application, { person: undefined, facts: {} });
      closeAppeals(application);
    }
    this.people.remove(person);
  }

  changeTuition(term: Term, tuitionCents: number) {
    this.tuitionCents[term] = tuitionCents;
    for (const application of this.liveIn(term).filter(isOpen)) this.cancel(application);
  }

  assess(timing = USUAL_TIMING) {
    const ready = this.applications.filter((each) => isAssessable(each) && !isHeld(each));
    this.order.assess(ready, timing);
  }

  private inputsOf(application: Application) {
    const approved = application.appeals.filter(({ status }) => status === 'APPROVED');
    return {
      answers: Object.assign({}, application.answers, ...approved.map(({ answers }) => answers)),
      facts: factsOf(application),
      tuitionCents: this.tuitionCents[application.term],
      leftEarly: hasLeftEarly(application),
    };
  }
}

function closeAppeals({ appeals }: Application) {
  for (const appeal of appeals) if (appeal.status === 'PENDING') appeal.status = 'CLOSED';
}
