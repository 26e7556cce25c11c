import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_WAIT_MS = 20;

let connectionCount = 0;

export function noteConnection(): void {
  connectionCount++;
}

/**
 * Yields to the event loop, for several turns if clients are connecting. Node accepts only one connection in
 * each turn, so a computation that ran in every turn would keep a crowd of new clients waiting for minutes.
 */
export async function giveWay(): Promise<void> {
  const deadline = performance.now() + MAX_WAIT_MS;
  let countBefore: number;
  do {
    countBefore = connectionCount;
    await nextTurn();
  } while (connectionCount > countBefore && performance.now() < deadline);
}

/** A student's request takes a dozen turns of the event loop, and waits about this long for each. */
const TIME_SLICE_MS = 1;

/** Tells a long computation when to give way. */
export class TimeSlice {
  private endsAt = performance.now() + TIME_SLICE_MS;

  get isOver(): boolean {
    return performance.now() > this.endsAt;
  }

  /** Gives way, and begins the next slice. */
  async renew(): Promise<void> {
    await giveWay();
    this.endsAt = performance.now() + TIME_SLICE_MS;
  }
}
