import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { responseTooLarge, VALUE_BYTES, type AnswerMeter } from '../resolvers/response-size.js';
import type { Capacity } from './capacity.js';

/** Bytes are taken in steps of this size. One step covers most operations. */
const STEP_BYTES = 32 * 1024;
/** Operations under way may grow past the share at which new ones have to wait. */
const ROOM_TO_GROW = 2;

/**
 * What one request, or one event, holds of the node's capacity, from its first byte until its
 * answer has been read. It starts small, and one that outgrows that waits for its subject's large
 * share. That share covers any operation, so whoever has it never waits for bytes.
 *
 * The methods that may have to wait return a promise only when they do.
 */
export class Allowance {
  requestBytes = 0;
  private expectedBytes = 0;
  /** The answer that is being built. */
  private meter: AnswerMeter | undefined;
  /** The operations of a batch share the limits of one. */
  private readonly left = { cost: LIMITS.queryCost as number, bytes: LIMITS.responseBytes };
  private readonly reserved = { small: 0, large: 0, lasting: 0 };
  private waiting: Promise<void> | undefined;
  private isWorking = true;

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
  async startAnswer(cost: number): Promise<AnswerMeter> {
    if (this.left.bytes < 0) throw responseTooLarge();
    if (cost > this.left.cost) throw tooCostly();
    this.left.cost -= cost;
    this.expectedBytes = cost * VALUE_BYTES;
    await this.makeRoom(this.expectedBytes);
    await this.capacity.turns.start(this.subject);
    const meter: AnswerMeter = {
      limit: this.left.bytes,
      producedBytes: 0,
      countedBytes: 0,
      branchBytes: 0,
      proceed: (answerBytes, values) => this.proceed(meter, answerBytes, values),
    };
    return (this.meter = meter);
  }

  /** Makes room for a finished answer that waits for the rest of its batch. */
  keepAnswer(bytes: number): Promise<void> | undefined {
    this.left.bytes -= Math.max(bytes, this.meter?.producedBytes ?? 0);
    this.meter = undefined;
    return this.receive(bytes);
  }

  /** Keeps the request and `bytes` more for a socket or a subscription. Waiting would not help. */
  keepOpen(bytes: number): void {
    if (!this.capacity.lasting.tryTake(this.subject, this.requestBytes + bytes)) {
      const message = 'This node has no room for more of your sockets or subscriptions.';
      throw new Refusal('LIMIT_EXCEEDED', message);
    }
    this.release();
    this.reserved.lasting = this.requestBytes + bytes;
  }

  /** From here on, only the answer is kept. Introspection is not metered, so the estimate counts. */
  answered(): void {
    this.shrinkTo(this.requestBytes + Math.max(this.meter?.producedBytes ?? 0, this.expectedBytes));
  }

  release(): void {
    this.shrinkTo(0);
  }

  private proceed(meter: AnswerMeter, bytes: number, values: number): Promise<void> | undefined {
    // An error can end an operation while other fields are under way. Nobody wants those now.
    if (!this.isWorking || meter !== this.meter) return new Promise(() => undefined);
    return (
      this.makeRoom(bytes)?.then(() => this.proceed(meter, bytes, values)) ??
      this.capacity.turns.continue(this.subject, values)
    );
  }

  private makeRoom(answerBytes: number): Promise<void> | undefined {
    if (!this.isWorking || this.reserved.large > 0) return undefined;
    if (this.waiting) return this.waiting.then(() => this.makeRoom(answerBytes));
    const needed = Math.ceil((this.requestBytes + answerBytes + 1) / STEP_BYTES) * STEP_BYTES;
    const more = needed - this.reserved.small;
    if (more <= 0) return undefined;
    if (needed <= LIMITS.smallOperationBytes) {
      if (this.reserved.small === 0) return this.take('small', needed);
      // Waiting for more while holding some could leave every operation waiting for the others.
      if (this.capacity.small.tryTake(this.subject, more, ROOM_TO_GROW)) {
        this.reserved.small = needed;
        return undefined;
      }
    }
    return this.take('large', LIMITS.responseBytes);
  }

  private take(kind: 'small' | 'large', bytes: number): Promise<void> | undefined {
    const reserve = (): undefined => {
      this.waiting = undefined;
      if (this.isWorking) this.reserved[kind] = bytes;
      else this.capacity[kind].giveBack(this.subject, bytes);
    };
    return (
      (this.waiting = this.capacity[kind].take(this.subject, bytes)?.then(reserve)) ?? reserve()
    );
  }

  private shrinkTo(bytes: number): void {
    this.isWorking = false;
    for (const kind of ['small', 'large', 'lasting'] as const) {
      const spare = Math.max(0, this.reserved[kind] - bytes);
      this.reserved[kind] -= spare;
      this.capacity[kind].giveBack(this.subject, spare);
    }
  }
}

function tooCostly(): Refusal {
  const message = `The request's operations have more than ${LIMITS.queryCost} points of cost together; send this one by itself.`;
  return new Refusal('LIMIT_EXCEEDED', message);
}
