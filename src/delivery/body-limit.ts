import { NotTaken } from './post-webhook.js';

/** Standard Webhooks advises bodies under 20 kB. This leaves room for what surrounds the changes. */
const USUAL_BYTES = 19_900;
/** A receiver may have been slow only for a while, so a lowered limit expires. */
const LOWERED_FOR_MS = 3_600_000;

/** Limits the bytes of changes in one request. A single change is always sent, whatever its size. */
export class BodyLimit {
  private lowered = { bytes: USUAL_BYTES, until: 0 };
  private timedOutId: string | undefined;

  get bytes(): number {
    return Date.now() < this.lowered.until ? this.lowered.bytes : USUAL_BYTES;
  }

  /**
   * Lowers the limit if the failure calls for it, and returns whether it did. The receiver may have
   * processed a request that timed out, so that request is first repeated unchanged, with the id
   * that marks it as a repeat.
   */
  lowerAfter(failure: unknown, { id, bytes }: { id: string; bytes: number }): boolean {
    if (!(failure instanceof NotTaken) || !failure.excess) return false;
    if (failure.excess === 'time' && this.timedOutId !== id) {
      this.timedOutId = id;
      return false;
    }
    this.lowered = { bytes: Math.min(bytes / 2, USUAL_BYTES), until: Date.now() + LOWERED_FOR_MS };
    return true;
  }
}
