import { isDeepStrictEqual } from 'node:util';
import { type Application, isAccepted, isOpen, yearOf } from './application.js';
import { awardFor } from './policy.js';

/** What the design leaves to timing. A plan guesses these, and a run takes them from the service. */
export interface Timing {
  /** Applications that are released together may get their first results in any order. */
  firstResultAt: (application: Application) => number;
  /** An award that ends as it began may have passed through another amount, and lost its acceptance. */
  hasLapsed: (application: Application) => boolean;
}

export const shareLimit = (one: Application, other: Application) =>
  one.person !== undefined && one.person === other.person && yearOf(one) === yearOf(other);

/** The order in which applications draw on their yearly limits, and the awards that follow from it. */
export class AwardOrder {
  private order: Application[] = [];
  /** What each award was last worked out from. */
  private readonly basis = new Map<Application, { inputs: object; ahead: Application[] }>();

  constructor(private readonly inputsOf: (application: Application) => object) {}

  /** The applications with an award that share its limit, itself among them. */
  private yearWith(application: Application) {
    return this.order.filter(
      (other) => other === application || (other.award && shareLimit(application, other)),
    );
  }

  aheadOf(application: Application) {
    const year = this.yearWith(application);
    return year.slice(0, year.indexOf(application));
  }

  behind(application: Application) {
    const year = this.yearWith(application);
    return application.award ? year.slice(year.indexOf(application) + 1) : [];
  }

  /** Moves these to the end, in this order. */
  rearrange(applications: Application[]) {
    this.order = [...this.order.filter((each) => !applications.includes(each)), ...applications];
  }

  inOrder(applications: Application[]) {
    return this.order.filter((each) => applications.includes(each));
  }

  /** Works out their awards again. One that has changed must be accepted again. */
  assess(ready: Application[], timing: Timing) {
    const newcomers = ready.filter((each) => !this.order.includes(each));
    this.rearrange(newcomers.sort((a, b) => timing.firstResultAt(a) - timing.firstResultAt(b)));
    for (const edited of ready.filter(({ isEdited }) => isEdited)) this.placeEdited(edited);
    const unsteady = new Set<Application>();
    for (const application of this.inOrder(ready)) {
      const award = this.workOut(application);
      const hasChanged = !isDeepStrictEqual(award, application.award);
      const mayWaver = this.countChanges(application, unsteady) > 1;
      if (hasChanged || mayWaver) unsteady.add(application);
      if (isOpen(application) && (hasChanged || (mayWaver && timing.hasLapsed(application))))
        application.status = 'ASSESSMENT';
      Object.assign(application, { award, isEdited: false });
    }
  }

  private workOut(application: Application) {
    const ahead = this.aheadOf(application);
    const usedCents = ahead.reduce((sum, { award }) => sum + award!.totalCents, 0);
    return awardFor({ ...this.inputsOf(application), usedCents });
  }

  /** An edit that changes the result goes behind the last award that is accepted. */
  private placeEdited(application: Application) {
    const { award } = application;
    if (!award || isDeepStrictEqual(this.workOut(application), award)) return;
    const behind = this.behind(application);
    this.rearrange([application, ...behind.slice(behind.findLastIndex(isAccepted) + 1)]);
  }

  /** How many things that the award depends on have changed. Each may reach it at another moment. */
  private countChanges(application: Application, unsteady: Set<Application>) {
    const now = { inputs: this.inputsOf(application), ahead: this.aheadOf(application) };
    const before = this.basis.get(application) ?? now;
    this.basis.set(application, now);
    const moved = [...new Set([...before.ahead, ...now.ahead])].filter(
      (each) => unsteady.has(each) || before.ahead.includes(each) !== now.ahead.includes(each),
    );
    return moved.length + Number(!isDeepStrictEqual(before.inputs, now.inputs));
  }
}
