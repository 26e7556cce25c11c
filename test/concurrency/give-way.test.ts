import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { giveWay, noteConnection } from '../../src/concurrency/give-way.js';

/** How many of the connections, one a turn, were taken before the computation went on. */
async function takenFirst(count: number, msEach: number) {
  let [taken, hasGoneOn] = [0, false];
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => taken * msEach);
  const connect = () => {
    if (hasGoneOn || taken === count) return;
    taken++;
    noteConnection();
    void nextTurn().then(connect);
  };
  void nextTurn().then(connect);
  await giveWay();
  hasGoneOn = true;
  clock.mockRestore();
  return taken;
}

test('a computation lets a crowd connect first, but not for ever', async () => {
  expect(await takenFirst(100, 0.1)).toBe(100);
  expect(await takenFirst(1000, 1)).toBe(20);
});
