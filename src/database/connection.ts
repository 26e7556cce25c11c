import type pg from 'pg';
import type { Link } from './link.js';
import { type Prepared, RoundTrip, type SqlValue } from './round-trip.js';

export interface Sql {
  /** Runs one statement. Rows come back with camelCase names, and bigints as numbers. */
  query<Row>(text: string, values?: SqlValue[]): Promise<Row[]>;
}

export interface SessionOptions {
  link: Link;
  /** How long a frozen node may sit on an open transaction before PostgreSQL ends it. */
  idleTransactionMs: number;
}

// Our statements reach rows by key, in tables that swing between empty and huge within seconds.
// A plan chosen for the empty table must stay good, so each is planned once, to use its indexes.
const PLANNER_SETTINGS = {
  plan_cache_mode: 'force_generic_plan',
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  jit: 'off',
};

// Were only the client to give up, each try would leave one more backend waiting on the server.
const TIME_LIMITS = { lock_timeout: '20s', statement_timeout: '25s' };

/** One server connection. Statements sent in the same tick share a round trip. */
export class Connection implements Sql {
  private next: RoundTrip | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private readonly prepared: Prepared | undefined;

  private constructor(
    private readonly client: pg.PoolClient,
    private readonly pooled: boolean,
    private readonly settings: string[][],
  ) {
    if (!pooled) this.prepared = new Map();
  }

  static async open(client: pg.PoolClient, options: SessionOptions): Promise<Connection> {
    const settings = {
      ...PLANNER_SETTINGS,
      ...TIME_LIMITS,
      application_name: options.link.applicationName,
      idle_in_transaction_session_timeout: String(Math.ceil(options.idleTransactionMs)),
    };
    const pooled = await isBehindPooler(client);
    const connection = new Connection(client, pooled, [
      Object.keys(settings),
      Object.values(settings),
    ]);
    if (!pooled) await connection.applySettings();
    return connection;
  }

  query<Row>(text: string, values: SqlValue[] = []): Promise<Row[]> {
    return (this.next ??= this.startRoundTrip()).add(text, values);
  }

  /** A statement that is its own transaction. */
  async queryAlone<Row>(text: string, values?: SqlValue[]): Promise<Row[]> {
    const settings = this.pooled ? this.applySettings() : undefined;
    const [rows] = await Promise.all([this.query<Row>(text, values), settings]);
    return rows;
  }

  begin(): Promise<unknown> {
    const begun = this.query('begin isolation level read committed');
    return this.pooled ? Promise.all([begun, this.applySettings()]) : begun;
  }

  release(broken: boolean): void {
    this.client.release(broken);
  }

  /** For the session or, behind a pooler, for the transaction. */
  private applySettings(): Promise<unknown> {
    return this.query(
      'select set_config(name, value, $3) from unnest($1::text[], $2::text[]) as setting (name, value)',
      [...this.settings, this.pooled],
    );
  }

  private startRoundTrip(): RoundTrip {
    const trip = new RoundTrip(this.prepared);
    const send = (): void => {
      this.next = undefined;
      this.client.query(trip);
    };
    // Scheduled from a promise's callback, the tick comes after every other callback that is due.
    void this.last.then(() => process.nextTick(send));
    this.last = trip.answered.catch(() => undefined);
    return trip;
  }
}

/**
 * A pooler invents the process id that it greets us with. Behind one, the session changes with
 * every transaction, so no setting, prepared statement or LISTEN can be left in it.
 */
export async function isBehindPooler(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]?.pid !== (client as pg.ClientBase & { processID: number }).processID;
}
