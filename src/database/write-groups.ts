import type { Database } from './database.js';
import { isLockTimeout, isOutage } from './outage.js';
import type { Transaction } from './transaction.js';

/** Each member may take a few advisory locks, and PostgreSQL has room for some thousands in all. */
const GROUP_SIZE = 100;
const MAX_GROUPS = 3;
/** A group that has taken this long no longer keeps the next from starting beside it. */
const SLOW_GROUP_MS = 20;
const GROUP_LOCK_WAIT_MS = 25;

/** Gives one item's outcome, or throws its refusal. It is called once the transaction has committed. */
export type Outcomes<Item, Result> = (item: Item) => Result | Promise<Result>;

export interface GroupWrite<Item, Result> {
  /** Items that have a key in common are never in one transaction. */
  keysOf(item: Item): string[];
  write(tx: Transaction, items: Item[]): Outcomes<Item, Result> | Promise<Outcomes<Item, Result>>;
}

interface Member<Item, Result> {
  item: Item;
  keys: string[];
  own: Database;
  settle: (outcome: Promise<Result>) => void;
}

/**
 * Lets callers who arrive together share a transaction. Nobody waits for a group to fill: groups grow
 * only because callers arrive while others are being written.
 */
export class WriteGroups<Item, Result> {
  private readonly waiting: Member<Item, Result>[] = [];
  private readonly takenKeys = new Set<string>();
  private running = 0;
  /** Set while the newest group is under way and not yet slow. */
  private patience: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly kind: GroupWrite<Item, Result>,
  ) {}

  /** `own` is the caller's share of the database, for an item that cannot go with others. */
  write(item: Item, own: Database): Promise<Result> {
    const keys = this.kind.keysOf(item);
    if (keys.some((key) => this.takenKeys.has(key))) return this.writeAlone(item, own);
    for (const key of keys) this.takenKeys.add(key);
    return new Promise((settle) => {
      this.waiting.push({ item, keys, own, settle });
      if (this.waiting.length === 1) setImmediate(() => this.startGroup());
    });
  }

  private startGroup(): void {
    if (this.waiting.length === 0 || this.patience || this.running === MAX_GROUPS) return;
    const goOn = (): void => {
      clearTimeout(patience);
      if (this.patience === patience) this.patience = undefined;
      this.startGroup();
    };
    const patience = (this.patience = setTimeout(goOn, SLOW_GROUP_MS));
    this.running++;
    void this.writeGroup(this.waiting.splice(0, GROUP_SIZE)).then(() => {
      this.running--;
      goOn();
    });
  }

  private async writeGroup(members: Member<Item, Result>[]): Promise<void> {
    const items = members.map(({ item }) => item);
    const outcomeOf = await this.database
      .tryTransaction(GROUP_LOCK_WAIT_MS, (tx) => this.kind.write(tx, items))
      .then(
        (outcomes) => async (member: Member<Item, Result>) => outcomes(member.item),
        (error: Error) => (member: Member<Item, Result>) =>
          // After an outage the group may have committed, so it must not be written again. Any
          // other failure may be caused by one member, so each member is then written alone.
          isOutage(error) && !isLockTimeout(error)
            ? Promise.reject(error)
            : this.writeAlone(member.item, member.own),
      );
    for (const member of members) {
      for (const key of member.keys) this.takenKeys.delete(key);
      member.settle(outcomeOf(member));
    }
  }

  private async writeAlone(item: Item, own: Database): Promise<Result> {
    const outcomes = await own.transaction((tx) => this.kind.write(tx, [item]));
    return outcomes(item);
  }
}
