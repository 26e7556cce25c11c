import { setTimeout as delay } from 'node:timers/promises';

const LOOK_EVERY_MS = 500;

const SUBMIT = `mutation ($input: ApplicationInput!, $key: String) {
  submitApplication(input: $input, idempotencyKey: $key) { id number assessments { id } } }`;
const SET_SIN = `mutation ($sin: String!) { setSin(sin: $sin) { id } }`;
const TO_REVIEW = `{ studentsToReview { nodes { subjects sinReview sameSin { subjects } } } }`;
const MERGE = `mutation ($subjects: [String!]!) { mergeStudents(subjects: $subjects, note: "Chaos") { id } }`;

/** A SIN of the person's own, with the right check digit. */
export function sinOf(number) {
  const digits = String(10_000_000 + number);
  const weighted = [...digits].map((digit, place) => digit * (1 + (place % 2)));
  const sum = weighted.reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return `${digits}${(10 - (sum % 10)) % 10}`;
}

/**
 * The two sign-ins under which a person applies. Half of the people have only one, which is then both.
 * A third of the sign-ins apply without the SIN, and give it only when they are refused an award.
 */
export async function signInsOf({ api, tokens, told }, number, random) {
  const sin = sinOf(number);

  async function signIn(name) {
    const token = await tokens.student(name);
    const givesSinLate = random.chance(1 / 3);
    return {
      token,
      giveSin: () => api.ask(token, SET_SIN, { sin }),
      async apply(offeringId, data, key) {
        const input = { offeringId, data, sin: givesSinLate ? undefined : sin };
        const { assessments, ...application } = await api.ask(token, SUBMIT, { input, key });
        // An edit or a hold may replace the first assessment.
        const first = [assessments[0].id];
        const story = { ...application, assessments: first, askedToCancel: first, cancelled: [] };
        told.push(story);
        return story;
      },
    };
  }

  const first = await signIn(number);
  return [first, random.chance(0.5) ? await signIn(`${number}-again`) : first];
}

/** The ministry merges each student who is held with the other who has their SIN, until `isOver()`. */
export async function mergeHeldStudents(api, ministry, isOver) {
  for (let isLastLook = false; !isLastLook; await delay(LOOK_EVERY_MS)) {
    isLastLook = isOver();
    const { nodes } = await api.ask(ministry, TO_REVIEW);
    const pairs = nodes
      .filter(({ sinReview }) => sinReview === 'HELD')
      .map((held) => [held, ...held.sameSin].flatMap(({ subjects }) => subjects));
    // A failover may have lost a sign-in or its SIN.
    const merge = (subjects) =>
      api.ask(ministry, MERGE, { subjects }, 'NOT_FOUND', 'INVALID_STATE');
    await Promise.all(pairs.map(merge));
  }
}
