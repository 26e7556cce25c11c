import type { Log } from '../logging/log.js';

/** Each step gets this long even once the deadline has passed, so that it can close its connections. */
const GRACE_AFTER_DEADLINE_MS = 1_000;

/** Stops what was started, last first. */
export class Teardown {
  private readonly steps: { stop: () => Promise<unknown>; patienceMs: number }[] = [];
  private running: Promise<void> | undefined;
  /** How long the stop under way gives work to finish. */
  drainMs = 0;

  constructor(private readonly log: Log) {}

  add(stop: () => Promise<unknown>, patienceMs = GRACE_AFTER_DEADLINE_MS): void {
    this.steps.unshift({ stop, patienceMs });
  }

  /** A step that has not ended `drainMs` after the stop began is left behind. */
  run(drainMs = 0): Promise<void> {
    return (this.running ??= this.runSteps(drainMs));
  }

  private async runSteps(drainMs: number): Promise<void> {
    this.drainMs = drainMs;
    const deadline = performance.now() + this.drainMs;
    for (const { stop, patienceMs } of this.steps) {
      let timer: NodeJS.Timeout | undefined;
      const overdue = new Promise((_, reject) => {
        const leftMs = Math.max(0, deadline - performance.now()) + patienceMs;
        timer = setTimeout(reject, leftMs, new Error('It outlasted DRAIN_SECONDS.'));
      });
      await Promise.race([stop(), overdue]).catch((err: unknown) =>
        this.log.warn({ err }, 'a part did not stop cleanly'),
      );
      clearTimeout(timer);
    }
  }
}
