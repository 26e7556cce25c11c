import { inspect, isDeepStrictEqual } from 'node:util';
import { ACTIONS } from './actions.js';
import { isAccepted, isAssessable, isErased, isHeld, isOpen, shownStatus } from './application.js';
import { STUDENTS } from './cast.js';
import { factsOf } from './facts.js';
import { shareLimit } from './award-order.js';
import type { Model } from './model.js';
import type { Person } from './people.js';
import { YEARLY_LIMIT_CENTS } from './policy.js';
import type { Scene, Verdict } from './step.js';
import type { World } from './world.js';

/** The service and the model disagree. `rule` names the check, and is the same for the same fault. */
export class Disagreement extends Error {
  constructor(
    readonly rule: string,
    expected: unknown,
    found: unknown,
  ) {
    const show = (value: unknown) => inspect(value, { depth: null, breakLength: 100 });
    super(`Broken: ${rule}.\nExpected: ${show(expected)}\nFound:    ${show(found)}`);
  }
}

export function check(rule: string, expected: unknown, found: unknown) {
  // Values from a response and from this file have different prototypes under jest.
  const plain = (value: unknown) => JSON.parse(JSON.stringify(value ?? null));
  if (isDeepStrictEqual(plain(expected), plain(found))) return;
  throw new Disagreement(rule, plain(expected), plain(found));
}

/** Asks, before the step is sent, whether the actor is offered it. */
export async function checkListing({ callers }: World, scene: Scene, verdict: Verdict) {
  const { on, listedAs } = ACTIONS[scene.action];
  if (!listedAs) return;
  const { application } = await callers[scene.actor].request(
    'query ($id: ID!) { application(id: $id) { actions appeals { id actions } } }',
    { id: scene.applicationId },
  );
  const holder =
    on === 'appeal' ? application?.appeals?.find(({ id }) => id === scene.appeal.id) : application;
  const isListed = holder?.actions.includes(listedAs) ?? false;
  check(`${listedAs} is listed exactly when it can be done`, verdict === 'done', isListed);
}

/** `code` is that of the refusal, if there was one. */
export function checkAnswer(scene: Scene, verdict: Verdict, code = 'success') {
  const { action } = scene;
  const { refusal = 'INVALID_STATE' } = ACTIONS[action];
  const allowed = {
    done: ['success'],
    repeated: ['success', 'INVALID_STATE'],
    'not theirs to do': ['FORBIDDEN', 'NOT_FOUND'],
    'not possible now': [typeof refusal === 'string' ? refusal : refusal(scene)],
  }[verdict];
  if (allowed.includes(code)) return;
  const rule =
    verdict === 'done' ? 'succeeds when it is allowed' : 'is refused when it is not allowed';
  throw new Disagreement(`${action} ${rule}`, allowed.join(' or '), code);
}

export function checkNothingWritten(before: object, after: object) {
  const written = Object.keys(after).filter((table) => before[table] !== after[table]);
  check('a refusal or a repeat writes to no table', [], written);
}

export function checkApplications(model: Model, stored) {
  check('every application is kept', model.applications.length, stored.length);
  const statusById = (appeals) => Object.fromEntries(appeals.map(({ id, status }) => [id, status]));
  for (const expected of model.applications) {
    const found = stored.find(({ id }) => id === expected.id);
    const of = (part: string) => `${part} of ${expected.student}'s ${expected.term} application`;
    const faults = found.assessments.filter(
      ({ problem }) => problem && problem.step !== 'same-sin',
    );
    check(of('no problem stops an assessment'), [], faults);
    check(
      of('the award'),
      expected.award,
      found.award && { totalCents: found.award.totalCents, isDeclined: !!found.declineReason },
    );
    check(of('the status'), shownStatus(expected), found.status);
    check(of('the erasure'), isErased(expected), found.erasedOn !== null);
    check(of('the student'), expected.person?.subjects.toSorted(), found.person?.subjects);
    check(of('the facts'), factsOf(expected), found.facts);
    // A confirmed award waits only if something has asked to assess it again.
    const isWaiting = found.assessments.some(({ problem }) => problem);
    if (isOpen(expected) || isWaiting) check(of('the hold'), isHeld(expected), isWaiting);
    check(of('the appeals'), statusById(expected.appeals), statusById(found.appeals));
    const standings = found.standings.toSorted((a, b) => a.id - b.id);
    check(
      of('the standings'),
      expected.standings.map(({ kind, isReversed }) => [kind, isReversed]),
      standings.map(({ kind, reversedOn }) => [kind, reversedOn !== null]),
    );
    // A withdrawal file does not answer with the ids of the standings that it makes.
    expected.standings.forEach((standing, index) => (standing.id = standings[index].id));
  }
}

export function checkPeople(model: Model, { students, toReview }) {
  const overlapsOf = (person: Person) =>
    model
      .applicationsOf(person)
      .filter(isAccepted)
      .flatMap((one) => model.overlapsOf(one).map((other) => [one.id, other.id]))
      .filter(([one, other]) => Number(one) < Number(other));
  const spell = (year: string | null, name: string, value: number) => `${year} ${name} ${value}`;
  for (const [index, subject] of STUDENTS.entries()) {
    const [expected, found] = [model.people.find(subject), students[index]];
    check(`the sign-ins of ${subject}`, expected?.subjects.toSorted(), found?.subjects);
    if (!expected) continue;
    check(`whether ${subject} has a SIN`, expected.sin !== undefined, found.hasSin);
    check(`the hold on ${subject}`, expected.isHeld ? 'HELD' : null, found.sinReview);
    check(
      `the facts of ${subject}`,
      [[null, expected.facts] as const, ...Object.entries(expected.factsByYear)]
        .flatMap(([year, facts]) => Object.entries(facts).map((fact) => spell(year, ...fact)))
        .sort(),
      found.factsByScope.map((fact) => spell(fact.programYear, fact.name, fact.value)).sort(),
    );
    check(
      `the overlaps of ${subject}`,
      overlapsOf(expected),
      found.overlaps.map(({ applications }) => applications.map(({ id }) => id)),
    );
  }
  const names = (people) => people.map(({ subjects }) => subjects.toSorted().join()).sort();
  const waiting = model.people.all.filter((each) => each.isHeld || overlapsOf(each).length > 0);
  check('the list of those who need a decision', names(waiting), names(toReview));
}

/** `earlier` is from before a step that set facts. What follows from a changed award has another trigger. */
export function checkReach(model: Model, earlier, stored) {
  const count = (applications, id?: string) =>
    applications
      .find((each) => each.id === id)
      .assessments.filter(({ trigger }) => trigger === 'MANUAL_REASSESSMENT').length;
  for (const [index, application] of model.applications.entries()) {
    const isReached =
      isAssessable(application) && !isDeepStrictEqual(earlier.facts[index], factsOf(application));
    const started = count(stored, application.id) - count(earlier.stored, application.id);
    check('facts reassess just the applications whose facts change', Number(isReached), started);
  }
}

export function checkNothingAssessed(earlier, stored) {
  const counts = (applications) => applications.map(({ assessments }) => assessments.length);
  check(
    'a step that changes no award starts no assessment',
    counts(earlier.stored),
    counts(stored),
  );
}

/** It adds up the service's own amounts, so it holds even if the model's awards were wrong too. */
export function checkYearlyLimits(model: Model, stored) {
  const centsOf = ({ id }) => stored.find((each) => each.id === id)?.award?.totalCents ?? 0;
  // Two students who are both held can be merged, and are then assessed only after the hold.
  for (const application of model.applications.filter((each) => each.person?.isHeld === false)) {
    const year = model.applications.filter((other) => shareLimit(application, other));
    const cents = year.reduce((sum, each) => sum + centsOf(each), 0);
    check('nobody gets more than the yearly limit', Math.min(cents, YEARLY_LIMIT_CENTS), cents);
  }
}
