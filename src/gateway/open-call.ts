import type { EventEmitter } from 'node:events';
import { LONGEST_TIMER_MS } from '../limits.js';

/** A gRPC call that has been admitted, and may want to wait. */
export class OpenCall {
  private release: (() => void) | undefined;

  constructor(
    private readonly call: EventEmitter & { cancelled: boolean },
    private readonly stopping: AbortSignal,
    private readonly tokenExpiresAt: number,
  ) {}

  /** Aborts after this time, or when the client leaves, its token expires or the node stops. */
  endAfter(waitMs: number): AbortSignal {
    const limitMs = Math.min(waitMs, this.tokenExpiresAt - Date.now(), LONGEST_TIMER_MS);
    if (limitMs <= 0 || this.call.cancelled || this.stopping.aborted) return AbortSignal.abort();
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, limitMs);
    this.call.once('cancelled', end);
    this.stopping.addEventListener('abort', end);
    this.release = () => {
      clearTimeout(timer);
      this.call.off('cancelled', end);
      this.stopping.removeEventListener('abort', end);
    };
    return ending.signal;
  }

  close(): void {
    this.release?.();
  }
}
