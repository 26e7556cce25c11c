import { expect, jest } from '@jest/globals';
import { built } from './built.js';

const { RoundTrip } = await built('database/round-trip.js');

/** The round trips of the transaction that `act` causes, and whose first one holds `text`. */
export async function countRoundTrips(text: string, act: () => Promise<unknown>) {
  const submit = jest.spyOn(RoundTrip.prototype, 'submit');
  await act();
  const trips = submit.mock.calls.map(([wire], index) => ({
    wire,
    texts: submit.mock.contexts[index].statements.map((statement) => statement.text),
  }));
  submit.mockRestore();
  const first = trips.findIndex(({ texts }) => texts.join().includes(text));
  expect(trips[first].texts[0]).toMatch(/^begin/);
  const own = trips.slice(first).filter(({ wire }) => wire === trips[first].wire);
  return own.findIndex(({ texts }) => texts.includes('commit')) + 1;
}
