import type { Connection, Sql } from './connection.js';
import type { SqlValue } from './round-trip.js';
import { isOutage } from './outage.js';

/**
 * A transaction that begins with its first statement, so work that first calls another service
 * holds no connection meanwhile. Statements run in the order given, awaited or not.
 */
export class Transaction implements Sql {
  private connection: Promise<Connection> | undefined;
  private readonly statements: Promise<unknown>[] = [];
  private readonly endings: ((committed: boolean) => void)[] = [];
  private readonly topics = new Set<string>();
  private ended = false;

  constructor(
    private readonly connect: () => Promise<Connection>,
    private readonly announce: (topic: string) => void,
    /** The node that runs it, for the history. */
    readonly node: string,
    /** Whether this work has been rolled back before, so that what it had cached may be stale. */
    readonly isRerun: boolean,
  ) {}

  query<Row>(text: string, values?: SqlValue[]): Promise<Row[]> {
    return this.track(this.begin().then((connection) => connection.query<Row>(text, values)));
  }

  /** Sends a statement without waiting for it. If it fails, so does the commit. */
  send(text: string, values?: SqlValue[]): void {
    void this.query(text, values);
  }

  /** Wakes those who listen on the topic, once this has committed. */
  wake(topic: string): void {
    this.topics.add(topic);
  }

  /** `committed` is false also when the outcome is unknown. */
  onEnd(ending: (committed: boolean) => void): void {
    this.endings.push(ending);
  }

  async commit(): Promise<void> {
    this.ended = true;
    if (this.connection) {
      // After a failed statement PostgreSQL commits nothing, so this need not wait for them.
      void this.track(this.connection.then((connection) => connection.query('commit')));
      await Promise.all(this.statements);
      (await this.connection).release(false);
      // It is another's now, and no rollback of ours may reach it.
      this.connection = undefined;
    }
    for (const ending of this.endings.splice(0)) ending(true);
    for (const topic of this.topics) this.announce(topic);
  }

  /** Rolls back, and returns the first statement's failure, which explains those after it. */
  async rollBack(cause: unknown): Promise<unknown> {
    this.ended = true;
    for (const ending of this.endings.splice(0)) ending(false);
    const connection = await this.connection?.catch(() => undefined);
    const undone = connection?.query('rollback').then(
      () => true,
      () => false,
    );
    const outcomes = await Promise.allSettled(this.statements);
    const failure: unknown = outcomes.find((outcome) => outcome.status === 'rejected')?.reason;
    connection?.release(!(await undone) || isOutage(failure));
    return failure ?? cause;
  }

  private begin(): Promise<Connection> {
    if (this.ended) throw new Error('The transaction has ended.');
    return (this.connection ??= this.connect().then((connection) => {
      void this.track(connection.begin());
      return connection;
    }));
  }

  private track<T>(statement: Promise<T>): Promise<T> {
    this.statements.push(statement);
    // The commit or the rollback reports the failure.
    statement.catch(() => undefined);
    return statement;
  }
}
