import { expect, test } from '@jest/globals';
import { countRoundTrips } from '../support/round-trips.js';
import { API_ONLY } from '../support/stages.js';
import { OTHER_SIN, SIN } from '../support/steps.js';
import { startWithPeople, YEAR } from './people.js';

test('a submission takes two round trips, whether it is a first, a later one, or has facts waiting', async () => {
  const { signIn, apply, offering, setStudentFacts } = await startWithPeople(API_ONLY);
  await setStudentFacts({ sin: OTHER_SIN, name: 'Bo Li', programYear: YEAR }, { income: 1 });
  const [ana, bo] = [await signIn('ana'), await signIn('bo', 'Bo Li')];

  async function roundTripsOf(student, sin?: string) {
    const offeringId = await offering();
    return countRoundTrips('applications_id_seq', () => apply(student, { offeringId, sin }));
  }

  expect({
    first: await roundTripsOf(ana, SIN),
    later: await roundTripsOf(ana, SIN),
    laterWithoutSin: await roundTripsOf(ana),
    withFactsWaiting: await roundTripsOf(bo, OTHER_SIN),
  }).toEqual({ first: 2, later: 2, laterWithoutSin: 2, withFactsWaiting: 2 });
});
