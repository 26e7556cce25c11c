import { Shares } from '../concurrency/shares.js';

/** How many values a subject may produce in one turn of the event loop: a few milliseconds' work. */
const VALUES_IN_A_TURN = 2500;
/** Starting an operation or an event counts as this many values. */
const VALUES_IN_A_START = 100;
const LONG_STEP_MS = 2;

/** Shares the node's one thread. Each subject gets the same work done in a turn of the event loop. */
export class Turns {
  private readonly values = new Shares({ each: VALUES_IN_A_TURN });
  private readonly wholeSteps = new Shares({ each: 1 });
  private steps = 0;

  /** Call this before an operation or an event. It returns a promise only if the subject has to wait. */
  start(subject: string): Promise<void> | undefined {
    return this.values.takeForTurn(subject, VALUES_IN_A_START);
  }

  /**
   * Call this before producing more values. The newest step goes first, so that few are unfinished at once.
   */
  continue(subject: string, values: number): Promise<void> | undefined {
    return this.values.takeForTurn(subject, Math.min(values, VALUES_IN_A_TURN), ++this.steps);
  }

  /**
   * Runs work that cannot be divided, such as parsing. If it takes long, the subject's next such
   * work waits as long again, which leaves the others time for whole requests in between.
   */
  async runWhole<T>(subject: string, work: () => T): Promise<T> {
    await this.wholeSteps.take(subject, 1);
    const startedAt = performance.now();
    try {
      return work();
    } finally {
      const tookMs = performance.now() - startedAt;
      if (tookMs > LONG_STEP_MS) setTimeout(() => this.wholeSteps.giveBack(subject, 1), tookMs);
      else this.wholeSteps.giveBack(subject, 1);
    }
  }
}
