import { setTimeout as delay } from 'node:timers/promises';

/** How many values a subject may produce in one turn of the event loop: a few milliseconds' work. */
const VALUES_IN_A_TURN = 2500;
/** What the start of an operation or of an event counts as. */
const VALUES_IN_A_START = 100;
const LONG_STEP_MS = 2;

interface Step {
  values: number;
  run: () => void;
}

interface Turn {
  values: number;
  /** These go first, and newest first, so that few parts of an answer are unfinished at once. */
  continuing: Step[];
  starting: Step[];
}

/** Shares the node's one thread. Each subject gets the same work done in a turn of the event loop. */
export class Turns {
  private readonly turns = new Map<string, Turn>();
  private readonly pauses = new Map<string, Promise<unknown>>();

  /** Comes before producing more values. Returns a promise only if the subject has to wait. */
  continue(subject: string, values: number): Promise<void> | undefined {
    return this.take(subject, values, 'continuing');
  }

  /** Comes before an operation or an event. Returns a promise only if the subject has to wait. */
  start(subject: string): Promise<void> | undefined {
    return this.take(subject, VALUES_IN_A_START, 'starting');
  }

  /**
   * Runs work that cannot be divided, such as parsing. If it takes long, the subject's next such
   * work waits as long again, which leaves the others time for whole requests in between.
   */
  async runWhole<T>(subject: string, work: () => T): Promise<T> {
    while (this.pauses.has(subject)) await this.pauses.get(subject);
    const startedAt = performance.now();
    try {
      return work();
    } finally {
      const tookMs = performance.now() - startedAt;
      if (tookMs > LONG_STEP_MS) {
        const pause = delay(tookMs).then(() => this.pauses.delete(subject));
        this.pauses.set(subject, pause);
      }
    }
  }

  private take(
    subject: string,
    values: number,
    line: 'continuing' | 'starting',
  ): Promise<void> | undefined {
    if (this.turns.size === 0) setImmediate(() => this.nextTurn());
    const turn = this.turns.get(subject) ?? { values: 0, continuing: [], starting: [] };
    this.turns.set(subject, turn);
    if (turn.values >= VALUES_IN_A_TURN) {
      return new Promise((run) => turn[line].push({ values, run }));
    }
    turn.values += values;
    return undefined;
  }

  private nextTurn(): void {
    for (const [subject, turn] of this.turns) {
      turn.values = 0;
      while (turn.values < VALUES_IN_A_TURN) {
        const step = turn.continuing.pop() ?? turn.starting.shift();
        if (!step) break;
        turn.values += step.values;
        step.run();
      }
      if (turn.values === 0) this.turns.delete(subject);
    }
    if (this.turns.size > 0) setImmediate(() => this.nextTurn());
  }
}
