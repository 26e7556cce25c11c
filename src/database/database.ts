import { setTimeout as delay } from 'node:timers/promises';
import { Shares } from '../concurrency/shares.js';
import type { Connection, Sql } from './connection.js';
import { CONNECT_TIMEOUT_MS } from './link.js';
import type { SqlValues } from './named-values.js';
import { isContention, isLockTimeout, isOutage, isStalePlan } from './outage.js';
import { Pool, type PoolOptions } from './pool.js';
import { Transaction, type TransactionOptions } from './transaction.js';

const MAX_CONTENDED_RUNS = 10;
/** Any number of transactions may wait this long for a lock, so it must be too short to fill the pool. */
const FIRST_LOCK_WAIT_MS = 10;
const LATER_LOCK_WAIT_MS = 200;
/** How long in all a transaction may wait for locks. */
export const LOCK_PATIENCE_MS = 20_000;
const SHARE_OF_POOL_FOR_WAITING = 0.2;
const SHARE_OF_POOL_FOR_ONE_SUBJECT = 0.7;

/**
 * Thrown by work that must wait for something slow. The transaction rolls back, awaits `ready` and
 * runs again.
 */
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
  /**
   * Limits how many transactions wait for locks at once. The newest goes first, since it is the
   * least likely to be stuck.
   */
  private readonly waitingRoom: Shares;
  private readonly shares: Shares;

  constructor(
    private readonly options: DatabaseOptions,
    private readonly view?: { of: Database; subject: string; traceparent?: string | undefined },
  ) {
    const { size } = options;
    this.pool = view?.of.pool ?? new Pool(options);
    this.waitingRoom =
      view?.of.waitingRoom ?? new Shares({ each: Math.ceil(size * SHARE_OF_POOL_FOR_WAITING) });
    const each = Math.max(1, Math.floor(size * SHARE_OF_POOL_FOR_ONE_SUBJECT));
    this.shares = view?.of.shares ?? new Shares({ each, patienceMs: CONNECT_TIMEOUT_MS });
  }

  /**
   * The same database for one caller, who can use only a share of its connections at a time. The work
   * that its transactions add is stored with `traceparent`, so that any node can continue the trace.
   */
  for(subject: string, traceparent?: string): Database {
    return new Database(this.options, { of: this, subject, traceparent });
  }

  query<Row>(text: string, values?: SqlValues): Promise<Row[]> {
    const run = (): Promise<Row[]> =>
      this.withConnection((connection) => connection.queryAlone<Row>(text, values));
    return this.view ? this.shares.withOne(this.view.subject, run) : run();
  }

  /**
   * Sends several statements in one round trip. Each commits before the next begins, so its locks
   * are released at once. `send` must issue all of them before its first `await`.
   */
  inOneRoundTrip<T>(send: (sql: Sql) => Promise<T>): Promise<T> {
    return this.withConnection((connection) =>
      send({ query: (text, values) => connection.queryAndCommit(text, values) }),
    );
  }

  /**
   * Runs `work` in a transaction. If it needs a lock that another transaction has, it rolls back
   * and runs again later, so that it keeps neither a connection nor locks of its own meanwhile.
   */
  async transaction<T>(work: Work<T>): Promise<T> {
    const startedAt = performance.now();
    const tryAgain = (): Promise<T> => this.tryTransaction(LATER_LOCK_WAIT_MS, work);
    for (let tries = 0; ; tries++) {
      try {
        return await (tries === 0
          ? this.tryTransaction(FIRST_LOCK_WAIT_MS, work)
          : this.waitingRoom.withOne('everyone', tryAgain, startedAt));
      } catch (error) {
        if (!isLockTimeout(error) || performance.now() - startedAt > LOCK_PATIENCE_MS) throw error;
        // The pause lets other transactions take the locks that this one has just released.
        if (tries > 0) await delay(Math.random() * LATER_LOCK_WAIT_MS);
      }
    }
  }

  /**
   * Runs `work` in a transaction, and again after a deadlock, a version conflict, a stale plan or a RunAgain.
   * Once it has waited `lockWaitMs` for any one lock, it fails with an error that `isLockTimeout` recognizes.
   */
  async tryTransaction<T>(lockWaitMs: number, work: Work<T>): Promise<T> {
    for (let run = 0, contended = 0; ; run++) {
      try {
        return await this.runOnce(lockWaitMs, work, run > 0);
      } catch (error) {
        if (isStalePlan(error)) continue;
        if (error instanceof RunAgain) await error.ready();
        else if (!isContention(error) || ++contended === MAX_CONTENDED_RUNS) throw error;
        else if (contended > 1) await delay(Math.random() * 2 ** contended);
      }
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async withConnection<T>(use: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = await this.pool.connect();
    try {
      const result = await use(connection);
      connection.release(false);
      return result;
    } catch (error) {
      connection.release(isOutage(error));
      if (isStalePlan(error)) return this.withConnection(use);
      throw error;
    }
  }

  private async runOnce<T>(lockWaitMs: number, work: Work<T>, isRerun: boolean): Promise<T> {
    const subject = this.view?.subject;
    let taken = 0;
    const connect = async (): Promise<Connection> => {
      if (subject !== undefined) {
        await this.shares.take(subject, 1);
        taken = 1;
      }
      return this.pool.connect();
    };
    const tx = new Transaction(connect, this.options, lockWaitMs, isRerun, this.view?.traceparent);
    try {
      const result = await work(tx);
      await tx.commit();
      return result;
    } catch (thrown) {
      throw await tx.rollBack(thrown);
    } finally {
      if (subject !== undefined) this.shares.giveBack(subject, taken);
    }
  }
}
