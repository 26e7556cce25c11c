import { setTimeout as delay } from 'node:timers/promises';
import { NotFound } from './api.js';
import { BATCH_SIZE, reassessInBulk } from './bulk.js';
import { createOffering } from './offering.js';
import { mergeHeldStudents, sinOf } from './people.js';
import { seeded } from './random.js';
import { openReviewYear } from './reviews.js';
import { openRivalOffers } from './rival-offers.js';
import { openLimitedYear } from './student-years.js';

const MAX_UNDER_WAY = 100;
// One student in so many applies under a yearly limit: in turn for several terms, and for rival offerings.
const LIMITED_EVERY = 10;
// And one in so many waits for an officer.
const REVIEWED_EVERY = 7;
// Above this rate, about half of the assessments are ordered in batches, as a ministry's would be.
const BULK_ABOVE_PER_SECOND = 125;

const SUBMIT = `mutation ($input: ApplicationInput!, $key: String) {
  submitApplication(input: $input, idempotencyKey: $key) { id number currentAssessment { id } } }`;
const REASSESS = `mutation ($id: ID!, $key: String) {
  reassessApplication(applicationId: $id, note: "Chaos", idempotencyKey: $key) { id } }`;
const CANCEL_ASSESSMENT = `mutation ($id: ID!) { cancelAssessment(id: $id, note: "Chaos") { id } }`;
const CANCEL_APPLICATION = `mutation ($id: ID!) {
  cancelApplication(id: $id) { assessments { id status } } }`;

/**
 * Submits, reassesses and cancels at a steady rate until `isEnough(count)`. `told` gains, for each
 * application, its assessments in the order acknowledged and what was said of cancelling them.
 */
export async function runClients({ api, tokens, seed, perSecond, told, isEnough }) {
  const offeringId = await createOffering(api, tokens.ministry, 'example', 'Welding');
  let count = 0;
  const scene = { api, tokens, seed, told, onAssessment: () => count++ };
  const limitedLives = [await openLimitedYear(scene), await openRivalOffers(scene)];
  const liveReview = await openReviewYear({ api, tokens, told });

  const gathered = [];

  async function joinBatch(story) {
    if (perSecond <= BULK_ABOVE_PER_SECOND || gathered.push(story) < BATCH_SIZE) return;
    const stories = gathered.splice(0);
    for (const round of [1, 2]) {
      await reassessInBulk(api, tokens.ministry, stories, `${story.number}-${round}`);
      count += stories.length;
    }
  }

  async function live(number, random, reassessments) {
    if (number % LIMITED_EVERY === 0)
      return limitedLives[(number / LIMITED_EVERY) % 2](number, random);
    const student = await tokens.student(number);
    if (number % REVIEWED_EVERY === 0) return liveReview(student, `${number}`, random);
    const incomeCents = 100 * random.below(20_000);
    const input = { offeringId, data: { incomeCents }, sin: sinOf(number) };
    const submitted = await api.ask(student, SUBMIT, {
      input,
      key: `${number}`,
    });
    const { id, currentAssessment } = submitted;
    const story = {
      id,
      number: submitted.number,
      incomeCents,
      assessments: [currentAssessment.id],
      askedToCancel: [],
      cancelled: [],
    };
    told.push(story);
    await goOn(student, story, number, random, reassessments).catch((error) => {
      if (!(error instanceof NotFound)) throw error;
      story.metNotFound = true;
    });
  }

  async function goOn(student, story, number, random, reassessments) {
    const { id } = story;
    // Short pauses, so that each step lands at any point of the workflow before it.
    const pause = () => delay(random.below(2) * random.below(80));

    async function cancelOne() {
      const target = story.assessments[random.below(story.assessments.length)];
      story.askedToCancel.push(target);
      await pause();
      if (await api.ask(tokens.ministry, CANCEL_ASSESSMENT, { id: target }, 'INVALID_STATE'))
        story.cancelled.push(target);
    }

    for (let round = 1; round <= reassessments; round++) {
      await pause();
      const assessment = await api.ask(tokens.ministry, REASSESS, {
        id,
        key: `${number}-${round}`,
      });
      story.assessments.push(assessment.id);
      count++;
      if (random.chance(0.2)) await cancelOne();
    }
    if (!random.chance(0.15)) return joinBatch(story);
    story.askedToCancel.push(...story.assessments);
    await pause();
    const answer = await api.ask(student, CANCEL_APPLICATION, { id }, 'INVALID_STATE');
    const unfinished = answer?.assessments.filter(({ status }) => status !== 'COMPLETED') ?? [];
    story.cancelled.push(...unfinished.map((assessment) => assessment.id));
  }

  let isOver = false;
  const merging = mergeHeldStudents(api, tokens.ministry, () => isOver);
  const underWay = new Set();
  const startedAt = performance.now();
  for (let number = 0; !isEnough(count); number++) {
    const early = startedAt + (1000 * count) / perSecond - performance.now();
    if (early > 0) await delay(early);
    if (underWay.size >= MAX_UNDER_WAY) await Promise.race(underWay);
    const random = seeded(seed, `application ${number}`);
    const reassessments = random.chance(0.3) ? 1 + random.below(3) : 0;
    if (number % LIMITED_EVERY !== 0) count++;
    const life = live(number, random, reassessments).finally(() => underWay.delete(life));
    underWay.add(life);
  }
  await Promise.all(underWay);
  isOver = true;
  await merging;
}
