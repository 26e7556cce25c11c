import { setTimeout as delay } from 'node:timers/promises';

export const BATCH_SIZE = 100;

const ORDER = `mutation ($numbers: [String!]!, $key: String) {
  reassessApplications(numbers: $numbers, note: "Chaos", idempotencyKey: $key) { id } }`;
const PROGRESS = `query ($id: ID!) { batch(id: $id) { finishedOn } }`;
const ITEMS = `query ($id: ID!) {
  batch(id: $id) { items(first: ${BATCH_SIZE}) { nodes { number assessment { id } } } } }`;
const MAX_POLLS = 300;

/** Reassesses the applications in one batch, and adds to each story the assessment that it got. */
export async function reassessInBulk(api, token, stories, key) {
  const numbers = stories.map((story) => story.number);
  const { id } = await api.ask(token, ORDER, { numbers, key });
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    await delay(200);
    if ((await api.ask(token, PROGRESS, { id }))?.finishedOn !== null) break;
  }
  const { items } = (await api.ask(token, ITEMS, { id })) ?? {};
  if (!items) {
    // A failover has lost the order, so the client gives it again.
    return reassessInBulk(api, token, stories, key);
  }
  const made = new Map(items.nodes.map(({ number, assessment }) => [number, assessment?.id]));
  // The checker reports one that is missing as lost.
  for (const story of stories) story.assessments.push(made.get(story.number) ?? `of batch ${id}`);
}
