import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import type { Log } from '../log.js';
import { Connection, type SessionOptions, type Sql } from './connection.js';
import type { SqlValue } from './round-trip.js';
import { isContention, isOutage } from './outage.js';
import { Transaction } from './transaction.js';

const MAX_CONTENDED_RUNS = 10;

/** Thrown by work that lacks something slow to fetch: roll back, wait for it, and run again. */
export class RunAgain extends Error {
  constructor(readonly ready: () => Promise<unknown>) {
    super('The transaction must run again.');
  }
}

interface DatabaseOptions extends SessionOptions {
  size: number;
  node: string;
  announce: (topic: string) => void;
  log: Log;
}

/** A pool for prepared statements that share round trips. */
export class Database implements Sql {
  private readonly pool: pg.Pool;
  private readonly connections = new WeakMap<pg.PoolClient, Connection>();

  constructor(private readonly options: DatabaseOptions) {
    this.pool = new pg.Pool({
      ...options.link.config,
      max: options.size,
      idleTimeoutMillis: 300_000,
    });
    this.pool.on('error', (err) => options.log.debug({ err }, 'idle connection lost'));
    // A connection in use reports its loss through its statements.
    this.pool.on('connect', (client) => client.on('error', () => undefined));
  }

  async query<Row>(text: string, values?: SqlValue[]): Promise<Row[]> {
    const connection = await this.connect();
    try {
      const rows = await connection.queryAlone<Row>(text, values);
      connection.release(false);
      return rows;
    } catch (error) {
      connection.release(isOutage(error));
      throw error;
    }
  }

  /** Runs `work` in a transaction, and again after a deadlock or a version conflict. */
  async transaction<T>(work: (tx: Transaction) => Promise<T> | T): Promise<T> {
    const { announce, node } = this.options;
    for (let run = 0, contended = 0; ; run++) {
      const tx = new Transaction(() => this.connect(), announce, node, run > 0);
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
    return this.pool.end();
  }

  private async connect(): Promise<Connection> {
    const client = await this.pool.connect();
    let connection = this.connections.get(client);
    if (!connection) {
      connection = await Connection.open(client, this.options).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
      this.connections.set(client, connection);
    }
    return connection;
  }
}
