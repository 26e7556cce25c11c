import { Refusal } from '../errors/errors.js';

export interface ShareSizes {
  /** The most that one subject may have reserved. */
  each: number;
  /** The most that all subjects together may have reserved. */
  total?: number;
  /** How long a subject waits before it is told to try again. Without it, there is no limit. */
  patienceMs?: number;
}

interface Waiter {
  amount: number;
  rank: number;
  admit: () => void;
}

/**
 * Shares something scarce, such as bytes, connections or time, among subjects (usually callers). A subject
 * that has used its share waits without delaying the others. When the total is used up, they take turns.
 */
export class Shares {
  private readonly reserved = new Map<string, number>();
  /** The subject whose turn is next comes first. Within a queue, the next waiter comes last. */
  private readonly queues = new Map<string, Waiter[]>();
  private reservedInAll = 0;
  private isAnyoneWaitingForTotal = false;
  private endOfTurn: NodeJS.Immediate | undefined;

  constructor(private readonly sizes: ShareSizes) {}

  waitingFor(subject: string): number {
    return this.queues.get(subject)?.length ?? 0;
  }

  /** Takes the amount now, ahead of any queue, if it fits within `stretch` times the sizes. */
  tryTake(subject: string, amount: number, stretch = 1): boolean {
    if (!this.fitsShare(subject, amount, stretch) || !this.fitsTotal(amount, stretch)) return false;
    this.add(subject, amount);
    return true;
  }

  /**
   * Returns a promise only if the subject has to wait. The amount must fit in one share. Among a
   * subject's waiters, a higher rank goes first, and those with no rank go last, oldest first.
   */
  take(subject: string, amount: number, rank = 0): Promise<void> | undefined {
    const hasQueue = this.isAnyoneWaitingForTotal || this.queues.has(subject);
    if (!hasQueue && this.tryTake(subject, amount)) return undefined;
    return new Promise((resolve, reject) => {
      const { patienceMs } = this.sizes;
      const giveUp = (): void => {
        this.leaveQueue(subject, waiter);
        reject(new Refusal('UNAVAILABLE', 'The service is busy. Try again.'));
      };
      const timer = patienceMs === undefined ? undefined : setTimeout(giveUp, patienceMs);
      const admit = (): void => {
        clearTimeout(timer);
        resolve();
      };
      const waiter = { amount, rank, admit };
      this.joinQueue(subject, waiter);
      this.admitWaiters();
    });
  }

  /** Takes the amount until this turn of the event loop ends, when all that is reserved comes back. */
  takeForTurn(subject: string, amount: number, rank = 0): Promise<void> | undefined {
    this.endOfTurn ??= setImmediate(() => this.endTurn());
    return this.take(subject, amount, rank);
  }

  giveBack(subject: string, amount: number): void {
    if (amount === 0) return;
    this.add(subject, -amount);
    this.admitWaiters();
  }

  /** Reserves one unit for as long as the work lasts. */
  async withOne<T>(subject: string, work: () => T | Promise<T>, rank = 0): Promise<T> {
    await this.take(subject, 1, rank);
    try {
      return await work();
    } finally {
      this.giveBack(subject, 1);
    }
  }

  private endTurn(): void {
    this.reserved.clear();
    this.reservedInAll = 0;
    this.admitWaiters();
    this.endOfTurn = this.reserved.size > 0 ? setImmediate(() => this.endTurn()) : undefined;
  }

  private admitWaiters(): void {
    this.isAnyoneWaitingForTotal = false;
    for (const [subject, queue] of this.queues) {
      const waiter = queue.at(-1);
      if (!waiter || !this.fitsShare(subject, waiter.amount)) continue;
      // Smaller requests may not overtake this waiter, or it could wait for ever.
      this.isAnyoneWaitingForTotal = !this.fitsTotal(waiter.amount);
      if (this.isAnyoneWaitingForTotal) return;
      this.add(subject, waiter.amount);
      this.leaveQueue(subject, waiter);
      // The subject goes to the back, where this loop meets it again.
      if (this.queues.delete(subject)) this.queues.set(subject, queue);
      waiter.admit();
    }
  }

  private joinQueue(subject: string, waiter: Waiter): void {
    const queue = this.queues.get(subject) ?? [];
    const place = waiter.rank ? queue.findLastIndex(({ rank }) => rank < waiter.rank) + 1 : 0;
    queue.splice(place, 0, waiter);
    this.queues.set(subject, queue);
  }

  private leaveQueue(subject: string, waiter: Waiter): void {
    const queue = this.queues.get(subject)!;
    queue.splice(queue.lastIndexOf(waiter), 1);
    if (queue.length === 0) this.queues.delete(subject);
  }

  private fitsShare(subject: string, amount: number, stretch = 1): boolean {
    return (this.reserved.get(subject) ?? 0) + amount <= this.sizes.each * stretch;
  }

  private fitsTotal(amount: number, stretch = 1): boolean {
    return this.reservedInAll + amount <= (this.sizes.total ?? Infinity) * stretch;
  }

  private add(subject: string, amount: number): void {
    const reserved = (this.reserved.get(subject) ?? 0) + amount;
    if (reserved === 0) this.reserved.delete(subject);
    else this.reserved.set(subject, reserved);
    this.reservedInAll += amount;
  }
}
