import { LONGEST_TIMER_MS } from '../input/limits.js';
import type { Admitted } from './admission.js';

/** The client's end of a call, in either protocol. */
export interface Client {
  hasLeft(): boolean;
  onLeaving(listener: () => void): void;
}

/** An admitted call. If it has to wait, as a long poll does, `endAfter` tells it when to stop. */
export class OpenCall {
  private cleanUp: (() => void) | undefined;

  constructor(
    readonly client: Client,
    private readonly stopping: AbortSignal,
    private readonly admitted: Admitted,
  ) {}

  get actor(): string {
    return this.admitted.actor;
  }

  /** Aborts after this time, or when the client leaves, its token expires or the node stops. */
  endAfter(waitMs: number): AbortSignal {
    const limitMs = Math.min(waitMs, this.admitted.expiresAt - Date.now(), LONGEST_TIMER_MS);
    if (limitMs <= 0 || this.client.hasLeft() || this.stopping.aborted) return AbortSignal.abort();
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, limitMs);
    this.client.onLeaving(end);
    this.stopping.addEventListener('abort', end);
    this.cleanUp = () => {
      clearTimeout(timer);
      this.stopping.removeEventListener('abort', end);
    };
    return ending.signal;
  }

  async during<T>(answer: (call: OpenCall) => Promise<T> | T): Promise<T> {
    try {
      return await answer(this);
    } finally {
      this.cleanUp?.();
    }
  }
}
