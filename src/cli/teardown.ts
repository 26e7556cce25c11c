import type { Log } from '../log.js';

/** Stops what was started, last first. */
export class Teardown {
  private readonly steps: (() => Promise<unknown>)[] = [];
  private running: Promise<void> | undefined;

  constructor(private readonly log: Log) {}

  add(step: () => Promise<unknown>): void {
    this.steps.unshift(step);
  }

  run(): Promise<void> {
    return (this.running ??= this.runSteps());
  }

  private async runSteps(): Promise<void> {
    for (const step of this.steps) {
      await step().catch((err: unknown) => this.log.warn({ err }, 'a part did not stop cleanly'));
    }
  }
}
