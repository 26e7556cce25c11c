import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_WAIT_MS = 20;

let connectionCount = 0;

export function noteConnection(): void {
  connectionCount++;
}

/**
 * Long computations call this between their slices. Node accepts only one connection in each turn of
 * the event loop, so while a crowd is connecting, a slice in every turn would keep it waiting for minutes.
 */
export async function giveWay(): Promise<void> {
  const deadline = performance.now() + MAX_WAIT_MS;
  let countBefore: number;
  do {
    countBefore = connectionCount;
    await nextTurn();
  } while (connectionCount > countBefore && performance.now() < deadline);
}
