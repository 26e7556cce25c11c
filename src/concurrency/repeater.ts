/**
 * Runs a function on request, never twice at once. A request during a run causes one more run, so
 * every request is followed by a run that began after it.
 */
export class Repeater {
  private running: Promise<void> | undefined;
  private wanted = false;
  private stopped = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Settles when no run is left to do. Never rejects. */
  readonly request = (): Promise<void> => {
    if (this.stopped) return Promise.resolve();
    this.wanted = true;
    return (this.running ??= this.run());
  };

  /** Settles when no run is left to do, without requesting one. */
  get idle(): Promise<void> {
    return this.running ?? Promise.resolve();
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  every(intervalMs: number): void {
    this.timer = setInterval(() => void this.request(), intervalMs);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.running;
  }

  private async run(): Promise<void> {
    // Requests made in one tick share a run.
    await Promise.resolve();
    while (this.wanted && !this.stopped) {
      this.wanted = false;
      await this.work().catch(this.onError);
    }
    this.running = undefined;
  }
}
