import { LIMITS } from '../input/limits.js';
import { VALUE_BYTES, type AnswerMeter } from '../resolvers/response-size.js';
import type { Capacity } from './capacity.js';

/** Bytes are taken in steps of this size. One step covers most operations. */
const STEP_BYTES = 32 * 1024;
/** Operations under way may grow past the share at which new ones have to wait. */
const ROOM_TO_GROW = 2;

/**
 * What one operation, or one event, holds of the node's capacity, from the first byte of its
 * request until its answer has been read. It starts small, and one that outgrows that waits for its
 * subject's large share. That share covers any operation, so whoever has it never waits for bytes.
 *
 * The methods that may have to wait return a promise only when they do.
 */
export class Allowance implements AnswerMeter {
  producedBytes = 0;
  requestBytes = 0;
  private expectedBytes = 0;
  private readonly held = { small: 0, large: 0 };
  private waiting: Promise<void> | undefined;
  private state: 'working' | 'answered' | 'released' = 'working';

  constructor(
    private readonly capacity: Capacity,
    private readonly subject: string,
  ) {}

  /** Makes room for this much more of the request, as text or parsed. */
  receive(bytes: number): Promise<void> | undefined {
    this.requestBytes += bytes;
    return this.makeRoom(0);
  }

  /** Makes room for an answer of the estimated cost, and waits for a turn to start on it. */
  async start(cost: number): Promise<void> {
    this.expectedBytes = cost * VALUE_BYTES;
    await this.makeRoom(this.expectedBytes);
    await this.capacity.turns.start(this.subject);
  }

  proceed(answerBytes: number, values: number): Promise<void> | undefined {
    // An error can end an operation while other fields are under way. Nobody wants those now.
    if (this.state !== 'working') return new Promise(() => undefined);
    return (
      this.makeRoom(answerBytes)?.then(() => this.proceed(answerBytes, values)) ??
      this.capacity.turns.continue(this.subject, values)
    );
  }

  /** From here on, only the answer is kept. Introspection is not metered, so the estimate counts. */
  answered(): void {
    if (this.state === 'released') return;
    this.state = 'answered';
    this.shrinkTo(this.requestBytes + Math.max(this.producedBytes, this.expectedBytes));
  }

  release(): void {
    this.state = 'released';
    this.shrinkTo(0);
  }

  private makeRoom(answerBytes: number): Promise<void> | undefined {
    if (this.state !== 'working' || this.held.large > 0) return undefined;
    if (this.waiting) return this.waiting.then(() => this.makeRoom(answerBytes));
    const needed = Math.ceil((this.requestBytes + answerBytes + 1) / STEP_BYTES) * STEP_BYTES;
    const more = needed - this.held.small;
    if (more <= 0) return undefined;
    if (needed <= LIMITS.smallOperationBytes) {
      if (this.held.small === 0) return this.take('small', needed);
      // Waiting for more while holding some could leave every operation waiting for the others.
      if (this.capacity.small.tryTake(this.subject, more, ROOM_TO_GROW)) {
        this.held.small = needed;
        return undefined;
      }
    }
    return this.take('large', LIMITS.responseBytes);
  }

  private take(kind: 'small' | 'large', bytes: number): Promise<void> | undefined {
    const hold = (): undefined => {
      this.waiting = undefined;
      if (this.state === 'working') this.held[kind] = bytes;
      else this.capacity[kind].giveBack(this.subject, bytes);
    };
    return (this.waiting = this.capacity[kind].take(this.subject, bytes)?.then(hold)) ?? hold();
  }

  private shrinkTo(bytes: number): void {
    for (const kind of ['small', 'large'] as const) {
      const spare = Math.max(0, this.held[kind] - bytes);
      this.held[kind] -= spare;
      this.capacity[kind].giveBack(this.subject, spare);
    }
  }
}
