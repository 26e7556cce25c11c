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
  rank: number;
  admit: () => void;
}

/**
 * Shares something scarce, such as bytes, connections or time, among subjects. A subject that has
 * used its share waits behind itself only, and when the total is used up the subjects take turns.
 */
export class Shares {
  private readonly held = new Map<string, number>();
  /** The subject whose turn is next comes first. Within a line, the next waiter comes last. */
  private readonly lines = new Map<string, Waiter[]>();
  private heldInAll = 0;
  private isAnyoneWaitingForTotal = false;
  private endOfTurn: NodeJS.Immediate | undefined;

  constructor(private readonly sizes: ShareSizes) {}

  waitingFor(subject: string): number {
    return this.lines.get(subject)?.length ?? 0;
  }

  /** Takes the amount now, ahead of any line, if it fits within `stretch` times the sizes. */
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
      const waiter = { amount, rank, admit };
      this.joinLine(subject, waiter);
      this.admitWaiters();
    });
  }

  /** Takes the amount until this turn of the event loop ends, when all that is held comes back. */
  takeForTurn(subject: string, amount: number, rank = 0): Promise<void> | undefined {
    this.endOfTurn ??= setImmediate(() => this.endTurn());
    return this.take(subject, amount, rank);
  }

  giveBack(subject: string, amount: number): void {
    if (amount === 0) return;
    this.add(subject, -amount);
    this.admitWaiters();
  }

  /** Holds one unit for as long as the work lasts. */
  async withOne<T>(subject: string, work: () => T | Promise<T>, rank = 0): Promise<T> {
    await this.take(subject, 1, rank);
    try {
      return await work();
    } finally {
      this.giveBack(subject, 1);
    }
  }

  private endTurn(): void {
    this.held.clear();
    this.heldInAll = 0;
    this.admitWaiters();
    this.endOfTurn = this.held.size > 0 ? setImmediate(() => this.endTurn()) : undefined;
  }

  private admitWaiters(): void {
    this.isAnyoneWaitingForTotal = false;
    for (const [subject, line] of this.lines) {
      const waiter = line.at(-1);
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

  private joinLine(subject: string, waiter: Waiter): void {
    const line = this.lines.get(subject) ?? [];
    const place = waiter.rank ? line.findLastIndex(({ rank }) => rank < waiter.rank) + 1 : 0;
    line.splice(place, 0, waiter);
    this.lines.set(subject, line);
  }

  private leaveLine(subject: string, waiter: Waiter): void {
    const line = this.lines.get(subject)!;
    line.splice(line.lastIndexOf(waiter), 1);
    if (line.length === 0) this.lines.delete(subject);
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
