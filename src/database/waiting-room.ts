/**
 * Lets a few transactions at a time wait for locks on a connection. The others wait here, holding
 * none. The one that began last goes first, since it is the least likely to be stuck for long.
 */
export class WaitingRoom {
  /** Oldest first. */
  private readonly waiting: { startedAt: number; admit: () => void }[] = [];

  constructor(private freePlaces: number) {}

  async inTurn<T>(startedAt: number, work: () => Promise<T>): Promise<T> {
    if (this.freePlaces > 0) this.freePlaces--;
    else await new Promise<void>((admit) => this.join(startedAt, admit));
    try {
      return await work();
    } finally {
      const next = this.waiting.pop();
      if (next) next.admit();
      else this.freePlaces++;
    }
  }

  private join(startedAt: number, admit: () => void): void {
    const place = this.waiting.findLastIndex((other) => other.startedAt <= startedAt) + 1;
    this.waiting.splice(place, 0, { startedAt, admit });
  }
}
