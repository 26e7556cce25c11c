import { inspect, isDeepStrictEqual } from 'node:util';
import { readChanges } from '../../delivery/award-changes-suite.js';
import { ACTIONS } from './actions.js';
import { isLive, type Model } from './model.js';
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

function check(rule: string, expected: unknown, found: unknown) {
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
export function checkAnswer({ action }: Scene, verdict: Verdict, code = 'success') {
  const allowed = {
    done: ['success'],
    repeated: ['success', 'INVALID_STATE'],
    'not theirs to do': ['FORBIDDEN', 'NOT_FOUND'],
    'not possible now': [ACTIONS[action].refusal ?? 'INVALID_STATE'],
  }[verdict];
  if (allowed.includes(code)) return;
  const rule =
    verdict === 'done' ? 'succeeds when it is allowed' : 'is refused when it is not allowed';
  throw new Disagreement(`${action} ${rule}`, allowed.join(' or '), code);
}

export function checkNothingWritten(verdict: Verdict, before: object, after: object) {
  // A repeat commits, and so keeps the empty row that it may have made in order to lock a year.
  const isLock = (table: string) => verdict === 'repeated' && table === 'student_years';
  const written = Object.keys(after).filter(
    (table) => before[table] !== after[table] && !isLock(table),
  );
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
    check(of('the status'), expected.status, found.status);
    check(of('the erasure'), expected.isErased, found.erasedOn !== null);
    if (isLive(expected)) check(of('the hold'), expected.isHeld, found.sameSinAs !== null);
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

/** It adds up the service's own amounts, so it holds even if the model's awards were wrong too. */
export function checkYearlyLimits(model: Model, stored) {
  const totals = new Map<string, number>();
  for (const application of model.applications) {
    const limit = model.limitOf(application);
    const cents = stored.find(({ id }) => id === application.id)?.award?.totalCents ?? 0;
    if (limit) totals.set(limit, (totals.get(limit) ?? 0) + cents);
  }
  const over = [...totals].filter(([, cents]) => cents > YEARLY_LIMIT_CENTS);
  check('nobody gets more than the yearly limit', [], over);
}

export async function checkRecordOfAwards({ system }: World, stored) {
  const replayed = new Map();
  const changes = await readChanges(system, 'kinds: [CHANGED]', 200);
  for (const { applicationId, before, after } of changes) {
    check('each change of an award starts from the last', replayed.get(applicationId), before);
    replayed.set(applicationId, after);
  }
  for (const { id, award } of stored) {
    check('the record of awards replays to the present awards', award, replayed.get(id));
  }
}
