import { afterEach } from '@jest/globals';

const cleanUps: (() => unknown)[] = [];

/** Runs after the present test; the last one given runs first. */
export function afterTest(cleanUp: () => unknown) {
  cleanUps.unshift(cleanUp);
}

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});
