import { setTimeout as delay } from 'node:timers/promises';
import { afterTest } from './after-test.js';

const POLL_MS = 10;

/** Asks until the answer is truthy, and returns it. For state that sends no event; the test's timeout bounds it. */
export async function eventually<Value>(ask: () => Value | Promise<Value>) {
  let isOver = false;
  afterTest(() => (isOver = true));
  while (!isOver) {
    const answer = await ask();
    if (answer) return answer;
    await delay(POLL_MS);
  }
  throw new Error('The test ended first.');
}
