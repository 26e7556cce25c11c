import { Refusal } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import { responseTooLarge, VALUE_BYTES, type AnswerMeter } from '../resolvers/response-size.js';
import type { Capacity } from './capacity.js';

/** Memory is reserved in steps of this size. One step covers most operations. */
const STEP_BYTES = 32 * 1024;
/** Running operations may grow to this multiple of the share at which new ones have to wait. */
const ROOM_TO_GROW = 2;

/**
 * The memory that one request or subscription event has reserved, from its first byte until the client has
 * read the response. It starts in the subject's small share. If it outgrows that, it waits for the subject's
 * large share, which covers any operation, so it never waits for memory again.
 *
 * The methods that may have to wait return a promise only when they do.
 */
export class Allowance {
  requestBytes = 0;
  private expectedBytes = 0;
  /** Measures the result of the operation that is running. */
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

  /** Reserves memory for this much more of the request, as text or parsed. */
  receive(bytes: number): Promise<void> | undefined {
    this.requestBytes += bytes;
    return this.makeRoom(0);
  }

  /** Reserves memory for a result of the estimated cost, and waits for a turn on the thread. */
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

  /** Reserves memory for a finished result that waits for the rest of its batch. */
  keepAnswer(bytes: number): Promise<void> | undefined {
    this.left.bytes -= Math.max(bytes, this.meter?.producedBytes ?? 0);
    this.meter = undefined;
    return this.receive(bytes);
  }

  /**
   * Reserves the request's size plus `bytes` for an open socket or subscription. It refuses instead
   * of waiting, since the others that use this share may stay open for hours.
   */
  keepOpen(bytes: number): void {
    if (!this.capacity.lasting.tryTake(this.subject, this.requestBytes + bytes)) {
      const message = 'This node has no room for more of your sockets or subscriptions.';
      throw new Refusal('LIMIT_EXCEEDED', message);
    }
    this.release();
    this.reserved.lasting = this.requestBytes + bytes;
  }

  /**
   * Gives back all memory but that of the request and its result. The meter does not see
   * introspection, so the estimate is kept if it is larger.
   */
  answered(): void {
    this.shrinkTo(this.requestBytes + Math.max(this.meter?.producedBytes ?? 0, this.expectedBytes));
  }

  release(): void {
    this.shrinkTo(0);
  }

  private proceed(meter: AnswerMeter, bytes: number, values: number): Promise<void> | undefined {
    // An error can end an operation while other fields are running. Those fields are left waiting for ever.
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
      // This must not wait: operations that each have some memory and wait for more could deadlock.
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
