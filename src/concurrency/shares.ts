import { Refusal } from '../errors/errors.js';

export interface ShareSizes {
  /** The most that one subject may hold. */
  each: number;
  /** The most that all may hold together. */
  total?: number;
  /** How long a subject waits before it is told to try again. Without it, there is no limit. */
  patienceMs?: number;
}

interface Waiter {
  amount: number;
  admit: () => void;
}

/**
 * Shares something scarce, such as bytes or connections, among subjects. A subject that has used
 * its share waits behind itself only, and when the total is used up the subjects take turns.
 */
export class Shares {
  private readonly held = new Map<string, number>();
  /** The subject whose turn is next comes first. */
  private readonly lines = new Map<string, Set<Waiter>>();
  private heldInAll = 0;
  private isAnyoneWaitingForTotal = false;

  constructor(private readonly sizes: ShareSizes) {}

  waitingFor(subject: string): number {
    return this.lines.get(subject)?.size ?? 0;
  }

  /** Takes the amount now, ahead of any line, if it fits within `stretch` times the sizes. */
  tryTake(subject: string, amount: number, stretch = 1): boolean {
    if (!this.fitsShare(subject, amount, stretch) || !this.fitsTotal(amount, stretch)) return false;
    this.add(subject, amount);
    return true;
  }

  /** Returns a promise only if the subject has to wait. The amount must fit in one share. */
  take(subject: string, amount: number): Promise<void> | undefined {
    const hasLine = this.isAnyoneWaitingForTotal || this.lines.has(subject);
    if (!hasLine && this.tryTake(subject, amount)) return undefined;
    return new Promise((resolve, reject) => {
      const { patienceMs } = this.sizes;
      const giveUp = (): void => {
        this.leaveLine(subject, waiter);
        reject(new Refusal('UNAVAILABLE', 'The service is busy. Try again.'));
      };
      const timer = patienceMs === undefined ? undefined : setTimeout(giveUp, patienceMs);
      const admit = (): void => {
        clearTimeout(timer);
        resolve();
      };
      const waiter = { amount, admit };
      this.lines.set(subject, (this.lines.get(subject) ?? new Set()).add(waiter));
      this.admitWaiters();
    });
  }

  giveBack(subject: string, amount: number): void {
    if (amount === 0) return;
    this.add(subject, -amount);
    this.admitWaiters();
  }

  /** Holds one unit for as long as the work lasts. */
  async withOne<T>(subject: string, work: () => T | Promise<T>): Promise<T> {
    await this.take(subject, 1);
    try {
      return await work();
    } finally {
      this.giveBack(subject, 1);
    }
  }

  private admitWaiters(): void {
    this.isAnyoneWaitingForTotal = false;
    for (const [subject, line] of this.lines) {
      const [waiter] = line;
      if (!waiter || !this.fitsShare(subject, waiter.amount)) continue;
      // Smaller amounts may not pass it, or it could wait for ever.
      this.isAnyoneWaitingForTotal = !this.fitsTotal(waiter.amount);
      if (this.isAnyoneWaitingForTotal) return;
      this.add(subject, waiter.amount);
      this.leaveLine(subject, waiter);
      // The subject goes to the back, where this loop meets it again.
      if (this.lines.delete(subject)) this.lines.set(subject, line);
      waiter.admit();
    }
  }

  private leaveLine(subject: string, waiter: Waiter): void {
    const line = this.lines.get(subject);
    line?.delete(waiter);
    if (line?.size === 0) this.lines.delete(subject);
  }

  private fitsShare(subject: string, amount: number, stretch = 1): boolean {
    return (this.held.get(subject) ?? 0) + amount <= this.sizes.each * stretch;
  }

  private fitsTotal(amount: number, stretch = 1): boolean {
    return this.heldInAll + amount <= (this.sizes.total ?? Infinity) * stretch;
  }

  private add(subject: string, amount: number): void {
    const held = (this.held.get(subject) ?? 0) + amount;
    if (held === 0) this.held.delete(subject);
    else this.held.set(subject, held);
    this.heldInAll += amount;
  }
}
