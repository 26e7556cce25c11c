import { NotTaken } from './post-webhook.js';

/** Standard Webhooks advises bodies under 20 kB. This leaves room for what surrounds the changes. */
const USUAL_BYTES = 19_900;
/** A receiver may have been slow only for a while, so a smaller limit does not last. */
const LOWERED_FOR_MS = 3_600_000;

/** How many bytes of changes one request holds. One change is sent whatever its size. */
export class BodyLimit {
  private lowered = { bytes: USUAL_BYTES, until: 0 };
  private timedOutId: string | undefined;

  get bytes(): number {
    return Date.now() < this.lowered.until ? this.lowered.bytes : USUAL_BYTES;
  }

  /**
   * Lowers the limit if the failure calls for it, and returns whether it did. A request that timed out
   * may have been taken, so it is first repeated as it was, which lets the receiver know it by its id.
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
