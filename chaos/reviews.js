import { setTimeout as delay } from 'node:timers/promises';
import { NotFound } from './api.js';
import { createOffering, openYear } from './offering.js';

export const REVIEW_YEAR = 'review';
// A little over the task's deadline, so that some answers race with it.
const LATEST_ANSWER_MS = 1_200;
const LOOKS = 40;

const SUBMIT = `mutation ($input: ApplicationInput!, $key: String) {
  submitApplication(input: $input, idempotencyKey: $key) { id number assessments { id } } }`;
const TASKS = `query ($id: ID!) { application(id: $id) { tasks { id } } }`;
const COMPLETE = `mutation ($id: ID!, $variables: JSONObject) {
  completeTask(id: $id, variables: $variables) { id } }`;
const CANCEL = `mutation ($id: ID!) { cancelApplication(id: $id) { id } }`;

/**
 * Opens a program year whose policy asks an officer. Returns a function with which one student
 * applies, and two different answers then race each other, the deadline and perhaps a cancellation.
 */
export async function openReviewYear({ api, tokens: { ministry }, told }) {
  await openYear(api, ministry, REVIEW_YEAR);
  const offeringId = await createOffering(api, ministry, REVIEW_YEAR, 'Reviewed');

  async function findTask(id) {
    for (let look = 0; look < LOOKS; look++) {
      await delay(100);
      const task = (await api.ask(ministry, TASKS, { id }))?.tasks[0];
      if (task) return task;
    }
  }

  return async (student, key, random) => {
    const input = { offeringId, data: {} };
    const { id, number, assessments } = await api.ask(student, SUBMIT, { input, key });
    const own = [assessments[0].id];
    const cancels = random.chance(0.2);
    const askedToCancel = cancels ? own : [];
    const story = { id, number, assessments: own, askedToCancel, cancelled: [], answers: [] };
    told.push(story);
    const task = await findTask(id);
    if (!task) return;

    async function answer(cents) {
      const variables = { id: task.id, variables: { cents } };
      // A failover may have lost the task.
      if (await api.ask(ministry, COMPLETE, variables, 'INVALID_STATE', 'NOT_FOUND'))
        story.answers.push({ taskId: task.id, cents });
    }
    async function cancel() {
      await api.ask(student, CANCEL, { id }, 'INVALID_STATE').catch((error) => {
        if (!(error instanceof NotFound)) throw error;
        story.metNotFound = true;
      });
    }
    await delay(random.below(LATEST_ANSWER_MS));
    await Promise.all([answer(100), answer(200), cancels && cancel()]);
  };
}
