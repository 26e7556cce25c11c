import { setTimeout as delay } from 'node:timers/promises';
import { NotFound } from './api.js';
import { createOffering, daysFromNow, openYear } from './offering.js';
import { seeded } from './random.js';

export const LIMITED_YEAR = 'yearly-limit';
const TERMS = ['Autumn', 'Winter', 'Spring', 'Summer'];
const STEPS_PER_TERM = 3;
const TRIES_TO_ACCEPT = 8;

const SUBMIT = `mutation ($input: ApplicationInput!, $key: String) {
  submitApplication(input: $input, idempotencyKey: $key) { id number assessments { id } } }`;
const EDIT = `mutation ($id: ID!, $data: JSONObject!, $key: String) {
  editApplication(id: $id, data: $data, idempotencyKey: $key) { id } }`;
const APPEAL = `mutation ($id: ID!, $data: JSONObject!, $key: String) {
  requestAppeal(applicationId: $id, data: $data, reason: "Chaos", idempotencyKey: $key) { id } }`;
const APPROVE = `mutation ($id: ID!) { approveAppeal(id: $id) { id } }`;
const ACCEPT = `mutation ($id: ID!) { acceptAssessment(applicationId: $id) { id } }`;
const CONFIRM = `mutation ($id: ID!) { confirmEnrolment(applicationId: $id) { id } }`;
const WITHDRAW = `mutation ($id: ID!, $day: Date, $key: String) {
  reportScholasticStanding(applicationId: $id, kind: WITHDREW, endDate: $day, idempotencyKey: $key) { id } }`;
const CANCEL = `mutation ($id: ID!) { cancelApplication(id: $id) { id } }`;

/**
 * Opens a program year with a yearly limit. Returns a function with which one student applies for
 * all its terms at once, and then changes and accepts them side by side. `onAssessment` is called
 * for each assessment that a client causes directly.
 */
export async function openLimitedYear({ api, tokens, seed, told, onAssessment }) {
  const { school, ministry } = tokens;
  await openYear(api, ministry, LIMITED_YEAR);
  const offeringIds = await Promise.all(
    TERMS.map((term) => createOffering(api, ministry, LIMITED_YEAR, term)),
  );
  // The terms race, so any step may find that its moment has passed.
  const attempt = (token, query, variables, ...codes) =>
    api.ask(token, query, variables, 'INVALID_STATE', ...codes);

  async function liveTerm(student, offeringId, name) {
    const random = seeded(seed, name);
    // Two or three such wishes use up the limit.
    const answers = () => ({ wantedCents: 1_000 * (20 + random.below(180)) });
    const input = { offeringId, data: answers() };
    const { id, number, assessments } = await api.ask(student, SUBMIT, { input, key: name });
    onAssessment();
    const first = [assessments[0].id];
    const story = { id, number, assessments: first, askedToCancel: first, cancelled: [] };
    told.push(story);

    async function accept() {
      for (let tries = 0; tries < TRIES_TO_ACCEPT; tries++) {
        if (await attempt(student, ACCEPT, { id })) return;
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
      return attempt(school, WITHDRAW, { id, day: daysFromNow(-1), key });
    }
    const changes = [edit, edit, appeal, appeal, withdraw];

    try {
      for (let step = 0; step < STEPS_PER_TERM; step++) {
        if (random.chance(0.7)) await accept();
        await delay(random.below(200));
        if (random.chance(0.1)) return await attempt(student, CANCEL, { id });
        if (await changes[random.below(changes.length)](`${name} ${step}`)) onAssessment();
      }
      await accept();
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      story.metNotFound = true;
    }
  }

  return (student, number) =>
    Promise.all(offeringIds.map((id, term) => liveTerm(student, id, `${TERMS[term]} ${number}`)));
}
