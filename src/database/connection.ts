import type pg from 'pg';
import type { Link } from './link.js';
import { withNumbers, type SqlValues } from './named-values.js';
import { isStalePlan, isUnanswered } from './outage.js';
import { type Prepared, RoundTrip } from './round-trip.js';
import { isBehindPooler, settingsSql } from './session-settings.js';

export interface Sql {
  /** Runs one statement. Rows come back with camelCase names, and bigints as numbers. */
  query<Row>(text: string, values?: SqlValues): Promise<Row[]>;
}

export interface SessionOptions {
  link: Link;
  /** How long a frozen node may sit on an open transaction before PostgreSQL ends it. */
  idleTransactionMs: number;
}

// Our statements reach rows by key, in tables that swing between empty and huge within seconds.
// A plan chosen for the empty table must stay good, so each is planned once, to use its indexes.
export const PLANNER_SETTINGS = {
  plan_cache_mode: 'force_generic_plan',
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  jit: 'off',
};

/** One server connection. Statements sent in the same tick share a round trip. */
export class Connection implements Sql {
  private next: RoundTrip | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private readonly prepared: Prepared | undefined;
  /** Set once a round trip has timed out. The server may still be working on it. */
  private unanswered: Error | undefined;

  private constructor(
    private readonly client: pg.PoolClient,
    private readonly link: Link,
    /** Behind a pooler, the statement that applies our settings in each transaction. */
    private readonly pooledSettings: string | undefined,
  ) {
    if (!pooledSettings) this.prepared = new Map();
  }

  static async open(client: pg.PoolClient, options: SessionOptions): Promise<Connection> {
    const { link, idleTransactionMs } = options;
    const settings = {
      ...PLANNER_SETTINGS,
      application_name: link.applicationName,
      idle_in_transaction_session_timeout: String(Math.ceil(idleTransactionMs)),
    };
    if (await isBehindPooler(client)) {
      return new Connection(client, link, settingsSql(settings, 'transaction'));
    }
    await client.query(settingsSql(settings, 'session'));
    return new Connection(client, link, undefined);
  }

  query<Row>(text: string, values: SqlValues = []): Promise<Row[]> {
    return (this.next ??= this.startRoundTrip()).add(...withNumbers(text, values));
  }

  /** A statement that is its own transaction. */
  async queryAlone<Row>(text: string, values?: SqlValues): Promise<Row[]> {
    // Behind a pooler, only a transaction gives the statement our settings and isolation level.
    if (this.pooledSettings) return this.queryAndCommit(text, values);
    return (await Promise.all([this.requireEra(), this.query<Row>(text, values)]))[1];
  }

  /** A statement that commits before any other of the same round trip begins. */
  async queryAndCommit<Row>(text: string, values?: SqlValues): Promise<Row[]> {
    try {
      const sent = [this.begin(), this.query<Row>(text, values), this.query('commit')] as const;
      return (await Promise.all(sent))[1];
    } catch (error) {
      await this.query('rollback').catch(() => undefined);
      throw error;
    }
  }

  begin(): Promise<unknown> {
    return Promise.all([
      this.query('begin isolation level read committed'),
      this.pooledSettings && this.query(this.pooledSettings),
      this.requireEra(),
    ]);
  }

  release(broken: boolean): void {
    this.link.noteWork();
    if (!this.unanswered) return this.client.release(broken);
    // A backend that waits for a synchronous replica does not notice that its client has gone. The
    // connection stays checked out until then, or each retry would leave one more backend waiting.
    void this.link.replicaAnswered().then(() => this.client.release(true));
  }

  private requireEra(): Promise<unknown> | undefined {
    const { era } = this.link;
    return era && this.query('select aq.require_era($1)', [era.id]);
  }

  private startRoundTrip(): RoundTrip {
    const trip = new RoundTrip(this.prepared);
    const send = (): void => {
      this.next = undefined;
      if (this.unanswered) trip.handleError(this.unanswered);
      else this.client.query(trip);
    };
    // A tick scheduled from a promise callback runs after all other pending promise callbacks, so
    // the statements that they add join this round trip.
    void this.last.then(() => process.nextTick(send));
    this.last = trip.answered.catch((error: Error) => {
      if (isUnanswered(error)) this.unanswered = error;
      if (isStalePlan(error)) this.prepared?.clear();
    });
    return trip;
  }
}
