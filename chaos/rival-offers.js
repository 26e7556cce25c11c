import { setTimeout as delay } from 'node:timers/promises';
import { NotFound } from './api.js';
import { createOffering, openYear } from './offering.js';
import { signInsOf } from './people.js';
import { LIMITED_YEAR, NEXT_LIMITED_YEAR } from './student-years.js';

/** All three have some days in common, and one is filed under another year. */
const RIVALS = [
  [LIMITED_YEAR, 'Baking', [-30, 30]],
  [LIMITED_YEAR, 'Carpentry', [30, 90]],
  [NEXT_LIMITED_YEAR, 'Drafting', [0, 60]],
];
const LOOKS = 15;

const STATUS = `query ($id: ID!) { application(id: $id) { status } }`;
const ACCEPT = `mutation ($id: ID!) { acceptAssessment(applicationId: $id) { id } }`;
const CANCEL = `mutation ($id: ID!) { cancelApplication(id: $id) { id } }`;

/**
 * Returns a function with which one person applies for three offerings on the same days, and accepts
 * them all at once, through different nodes. They then give up the winner, and race the other two.
 */
export async function openRivalOffers(scene) {
  const { api, tokens, onAssessment } = scene;
  await openYear(api, tokens.ministry, NEXT_LIMITED_YEAR, LIMITED_YEAR);
  const offeringIds = await Promise.all(
    RIVALS.map((terms) => createOffering(api, tokens.ministry, ...terms)),
  );

  async function ask({ signIn, story }, query, ...codes) {
    try {
      return await api.ask(signIn.token, query, { id: story.id }, ...codes);
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      story.metNotFound = true;
    }
  }

  /** It looks at one at a time, so that waiting adds little to the load. */
  async function awaitAwards(offers) {
    const waiting = [...offers];
    for (let look = 0; look < LOOKS && waiting.length > 0; look++) {
      await delay(300);
      if ((await ask(waiting[0], STATUS))?.status === 'ASSESSMENT') waiting.shift();
    }
  }

  /** Returns the offer that was accepted, if any was. */
  async function race(offers) {
    await awaitAwards(offers);
    const accept = (offer) => ask(offer, ACCEPT, 'INVALID_STATE', 'CONFLICT');
    const answers = await Promise.all(offers.map(accept));
    return offers.find((_, index) => answers[index]);
  }

  return async (number, random) => {
    const signIns = await signInsOf(scene, number, random);
    const offers = await Promise.all(
      offeringIds.map(async (offeringId, index) => {
        const signIn = signIns[index % 2];
        const story = await signIn.apply(offeringId, { wantedCents: 200_000 }, `rival ${index}`);
        onAssessment();
        return { signIn, story };
      }),
    );
    await delay(random.below(500));
    await Promise.all(signIns.map((signIn) => signIn.giveSin()));
    const winner = await race(offers);
    if (winner) await ask(winner, CANCEL);
    await race(offers.filter((offer) => offer !== winner));
  };
}
