import { setTimeout as delay } from 'node:timers/promises';
import { type Sql } from './connection.js';
import { isContention, isLockHeld, isOutage } from './outage.js';
import { Pool, type PoolOptions } from './pool.js';
import type { SqlValue } from './round-trip.js';
import { Transaction, type TransactionOptions } from './transaction.js';
import { WaitingRoom } from './waiting-room.js';

const MAX_CONTENDED_RUNS = 10;
/** Any number of transactions may wait this long for a lock, so it must be too short to fill the pool. */
const FIRST_LOCK_WAIT_MS = 10;
const LATER_LOCK_WAIT_MS = 200;
/** How long in all a transaction waits for what another holds. */
export const LOCK_PATIENCE_MS = 20_000;
const SHARE_OF_POOL_FOR_WAITING = 0.2;

/** Thrown by work that lacks something slow to fetch: roll back, wait for it, and run again. */
export class RunAgain extends Error {
  constructor(readonly ready: () => Promise<unknown>) {
    super('The transaction must run again.');
  }
}

type Work<T> = (tx: Transaction) => Promise<T> | T;

interface DatabaseOptions extends PoolOptions, TransactionOptions {}

/** A pool for prepared statements that share round trips. */
export class Database implements Sql {
  private readonly pool: Pool;
  private readonly waitingRoom: WaitingRoom;

  constructor(private readonly options: DatabaseOptions) {
    this.pool = new Pool(options);
    this.waitingRoom = new WaitingRoom(Math.ceil(options.size * SHARE_OF_POOL_FOR_WAITING));
  }

  async query<Row>(text: string, values?: SqlValue[]): Promise<Row[]> {
    const connection = await this.pool.connect();
    try {
      const rows = await connection.queryAlone<Row>(text, values);
      connection.release(false);
      return rows;
    } catch (error) {
      connection.release(isOutage(error));
      throw error;
    }
  }

  /**
   * Runs `work` in a transaction. If it needs a lock that another transaction holds, it rolls back
   * and runs again later, so that meanwhile it keeps neither a connection nor locks of its own.
   */
  async transaction<T>(work: Work<T>): Promise<T> {
    const startedAt = performance.now();
    const tryAgain = (): Promise<T> => this.tryTransaction(LATER_LOCK_WAIT_MS, work);
    for (let tries = 0; ; tries++) {
      try {
        return await (tries === 0
          ? this.tryTransaction(FIRST_LOCK_WAIT_MS, work)
          : this.waitingRoom.inTurn(startedAt, tryAgain));
      } catch (error) {
        if (!isLockHeld(error) || performance.now() - startedAt > LOCK_PATIENCE_MS) throw error;
        // The pause lets those through who needed the locks that this transaction had taken.
        if (tries > 0) await delay(Math.random() * LATER_LOCK_WAIT_MS);
      }
    }
  }

  /**
   * Runs `work` in a transaction, and again after a deadlock or a version conflict. It fails, with
   * an error that `isLockHeld` knows, once it has waited `lockWaitMs` for any one lock.
   */
  async tryTransaction<T>(lockWaitMs: number, work: Work<T>): Promise<T> {
    for (let run = 0, contended = 0; ; run++) {
      const tx = new Transaction(() => this.pool.connect(), this.options, lockWaitMs, run > 0);
      try {
        const result = await work(tx);
        await tx.commit();
        return result;
      } catch (thrown) {
        const error = await tx.rollBack(thrown);
        if (error instanceof RunAgain) await error.ready();
        else if (!isContention(error) || ++contended === MAX_CONTENDED_RUNS) throw error;
        else if (contended > 1) await delay(Math.random() * 2 ** contended);
      }
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
