import { expect, jest, test } from '@jest/globals';
import { afterTest } from '../support/after-test.js';
import { built } from '../support/built.js';
import { API_ONLY } from '../support/stages.js';
import { OTHER_SIN, SIN } from '../support/steps.js';
import { startWithPeople, YEAR } from './people.js';

const { RoundTrip } = await built('database/round-trip.js');

test('a submission takes two round trips, whether it is a first, a later one, or has facts waiting', async () => {
  const { signIn, apply, offering, setStudentFacts } = await startWithPeople(API_ONLY);
  await setStudentFacts({ sin: OTHER_SIN, name: 'Bo Li', programYear: YEAR }, { income: 1 });
  const [ana, bo] = [await signIn('ana'), await signIn('bo', 'Bo Li')];
  const submit = jest.spyOn(RoundTrip.prototype, 'submit');
  afterTest(() => submit.mockRestore());

  /** From the one that draws the application's id to the commit, on that connection. */
  async function roundTripsOf(student, sin?: string) {
    const offeringId = await offering();
    submit.mockClear();
    await apply(student, { offeringId, sin });
    const trips = submit.mock.calls.map(([wire], index) => ({
      wire,
      texts: submit.mock.contexts[index].statements.map(({ text }) => text),
    }));
    const first = trips.findIndex(({ texts }) => texts.join().includes('applications_id_seq'));
    expect(trips[first].texts[0]).toMatch(/^begin/);
    const own = trips.slice(first).filter(({ wire }) => wire === trips[first].wire);
    return own.findIndex(({ texts }) => texts.includes('commit')) + 1;
  }

  expect({
    first: await roundTripsOf(ana, SIN),
    later: await roundTripsOf(ana, SIN),
    laterWithoutSin: await roundTripsOf(ana),
    withFactsWaiting: await roundTripsOf(bo, OTHER_SIN),
  }).toEqual({ first: 2, later: 2, laterWithoutSin: 2, withFactsWaiting: 2 });
});
