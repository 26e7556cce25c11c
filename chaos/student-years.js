import { setTimeout as delay } from 'node:timers/promises';
import { NotFound } from './api.js';
import { createOffering, daysFromNow, openYear } from './offering.js';
import { signInsOf } from './people.js';
import { seeded } from './random.js';

export const LIMITED_YEAR = 'yearly-limit';
export const NEXT_LIMITED_YEAR = 'yearly-limit-next';
/** They follow each other, so that all can be accepted, and have begun, so that a student can withdraw. */
const TERMS = ['Autumn', 'Winter', 'Spring', 'Summer'].map((name, index) => ({
  name,
  days: [40 * index - 140, 40 * index - 101],
}));
const STEPS_PER_TERM = 3;
const TRIES_TO_ACCEPT = 8;

const EDIT = `mutation ($id: ID!, $data: JSONObject!, $key: String) {
  editApplication(id: $id, data: $data, idempotencyKey: $key) { id } }`;
const APPEAL = `mutation ($id: ID!, $data: JSONObject!, $key: String) {
  requestAppeal(applicationId: $id, data: $data, reason: "Chaos", idempotencyKey: $key) { id } }`;
const APPROVE = `mutation ($id: ID!) { approveAppeal(id: $id) { id } }`;
const ACCEPT = `mutation ($id: ID!) { acceptAssessment(applicationId: $id) { id } }`;
const CONFIRM = `mutation ($id: ID!) { confirmEnrolment(applicationId: $id) { id } }`;
const WITHDRAW = `mutation ($id: ID!, $day: Date, $key: String) {
  reportScholasticStanding(applicationId: $id, kind: WITHDREW, endDate: $day, idempotencyKey: $key) { id } }`;
const REVERSE = `mutation ($id: ID!) { reverseScholasticStanding(id: $id, note: "Chaos") { id } }`;
const VOID = `mutation ($id: ID!) { voidAward(applicationId: $id, reason: "Chaos") { id } }`;
const DECLINE = `mutation ($id: ID!) { declineEnrolment(applicationId: $id, reason: "Chaos") { id } }`;
const CANCEL = `mutation ($id: ID!) { cancelApplication(id: $id) { id } }`;

/**
 * Opens a program year with a yearly limit. Returns a function with which one person applies for
 * all its terms at once, and then changes and accepts them side by side. `onAssessment` is called
 * for each assessment that a client causes directly.
 */
export async function openLimitedYear(scene) {
  const { api, tokens, seed, onAssessment } = scene;
  const { school, ministry } = tokens;
  await openYear(api, ministry, LIMITED_YEAR);
  const offeringIds = await Promise.all(
    TERMS.map(({ name, days }) => createOffering(api, ministry, LIMITED_YEAR, name, days)),
  );
  // The terms race, so any step may find that its moment has passed.
  const attempt = (token, query, variables, ...codes) =>
    api.ask(token, query, variables, 'INVALID_STATE', ...codes);

  async function liveTerm(signIn, term, name) {
    const student = signIn.token;
    const random = seeded(seed, name);
    // Two or three such wishes use up the limit.
    const answers = () => ({ wantedCents: 1_000 * (20 + random.below(180)) });
    const story = await signIn.apply(offeringIds[term], answers(), name);
    const { id } = story;
    onAssessment();

    async function accept() {
      for (let tries = 0; tries < TRIES_TO_ACCEPT; tries++) {
        if (await attempt(student, ACCEPT, { id })) return;
        if (tries === 1) await signIn.giveSin();
        await delay(100 + random.below(200));
      }
    }
    const edit = (key) => attempt(student, EDIT, { id, data: answers(), key });
    async function appeal(key) {
      const requested = await attempt(student, APPEAL, { id, data: answers(), key });
      // A failover may have lost the appeal.
      return requested && attempt(ministry, APPROVE, requested, 'NOT_FOUND');
    }
    async function withdraw(key) {
      await attempt(school, CONFIRM, { id });
      const standing = await attempt(school, WITHDRAW, {
        id,
        day: daysFromNow(TERMS[term].days[0] + 10),
        key,
      });
      // A failover may have lost the standing.
      if (standing && random.chance(0.3)) await attempt(ministry, REVERSE, standing, 'NOT_FOUND');
      return standing;
    }
    const changes = [edit, edit, appeal, appeal, withdraw];

    async function voidAward() {
      await attempt(school, CONFIRM, { id });
      await attempt(ministry, VOID, { id });
    }
    const endings = [
      () => attempt(student, CANCEL, { id }),
      () => attempt(school, DECLINE, { id }),
      voidAward,
    ];

    try {
      for (let step = 0; step < STEPS_PER_TERM; step++) {
        if (random.chance(0.7)) await accept();
        await delay(random.below(200));
        if (random.chance(0.15)) return await endings[random.below(endings.length)]();
        if (await changes[random.below(changes.length)](`${name} ${step}`)) onAssessment();
      }
      await accept();
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      story.metNotFound = true;
    }
  }

  return async (number, random) => {
    const signIns = await signInsOf(scene, number, random);
    await Promise.all(
      TERMS.map(({ name }, term) => liveTerm(signIns[term % 2], term, `${name} ${number}`)),
    );
  };
}
