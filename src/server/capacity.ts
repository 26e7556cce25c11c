import { Shares } from '../concurrency/shares.js';
import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { Turns } from './turns.js';

/** A large operation takes up to four times its own size while it is parsed or built. */
const HEAP_FOR_EACH_LARGE_OPERATION = 4 * LIMITS.responseBytes;
/**
 * How many large operations run at once. With one, a subject could block all others. More than
 * eight would only share the same thread.
 */
const LARGE_AT_ONCE = { least: 2, most: 8 };

/** The memory and thread time that a node has for its callers, and each subject's share of them. */
export class Capacity {
  readonly turns = new Turns();
  /** The memory of small operations, each of which reserves what it has needed so far. */
  readonly small: Shares;
  /** The memory of large operations, each of which reserves a whole share until it is answered. */
  readonly large: Shares;
  /** The memory of open sockets and subscriptions. */
  readonly lasting: Shares;

  constructor(heapBytes: number) {
    const { smallShareBytes, responseBytes, lastingShareBytes } = LIMITS;
    const fitting = Math.floor(heapBytes / HEAP_FOR_EACH_LARGE_OPERATION);
    const largeAtOnce = Math.min(Math.max(fitting, LARGE_AT_ONCE.least), LARGE_AT_ONCE.most);
    this.large = new Shares({ each: responseBytes, total: largeAtOnce * responseBytes });
    this.small = new Shares({ each: smallShareBytes, total: 2 * largeAtOnce * smallShareBytes });
    this.lasting = new Shares({
      each: Math.min(lastingShareBytes, heapBytes / 8),
      total: heapBytes / 3,
    });
  }

  /** Even a request that waits unread takes some memory, so a subject's queue has a limit. */
  checkQueue(subject: string): void {
    const waiting = this.small.waitingFor(subject) + this.large.waitingFor(subject);
    if (waiting < LIMITS.waitingRequests) return;
    const message = `More than ${LIMITS.waitingRequests} of your requests are waiting. Slow down.`;
    throw new Refusal('LIMIT_EXCEEDED', message);
  }
}
