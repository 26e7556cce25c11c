import type { EntityClass, EntityData, QBFilterQuery, RequiredEntityData } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Connection, Sql } from './connection.js';
import { type BuildStatement, statementOf } from './orm-statement.js';
import type { SqlValues } from './named-values.js';
import { isLockTimeout, isOutage } from './outage.js';

const LIMIT_LOCK_WAIT = `select set_config('lock_timeout', $1, true)`;
/** Each `traceparent` column takes this setting as its default. */
const NAME_TRACE = `select set_config('aq.traceparent', $1, true)`;

export interface TransactionOptions {
  /** Builds statements. It never runs them, since its connections are outside the transaction. */
  em: EntityManager;
  announce: (topic: string) => void;
  node: string;
}

/**
 * A transaction that begins with its first statement, so work that first calls another service uses
 * no connection meanwhile. Statements run in the order given, awaited or not.
 */
export class Transaction implements Sql {
  private connection: Promise<Connection> | undefined;
  private readonly statements: Promise<unknown>[] = [];
  private readonly endings: ((committed: boolean) => void)[] = [];
  private readonly topics = new Set<string>();
  private readonly deferred = new Set<() => Promise<void> | void>();
  private readonly notes = new Map<unknown, unknown>();
  private ended = false;

  constructor(
    private readonly connect: () => Promise<Connection>,
    private readonly options: TransactionOptions,
    private readonly lockWaitMs: number,
    /** Whether this work has been rolled back before, so that what it had cached may be stale. */
    readonly isRerun: boolean,
    private traceparent?: string,
  ) {}

  /** The node that runs it, for the history. */
  get node(): string {
    return this.options.node;
  }

  query<Row>(text: string, values?: SqlValues): Promise<Row[]> {
    return this.track(this.begin().then((connection) => connection.query<Row>(text, values)));
  }

  /**
   * Runs a query that takes locks only to learn whether they are free, and releases them in the same
   * round trip. Otherwise, on a busy machine, nodes that probe the same rows would block each other.
   */
  probe<Row>(text: string, values?: SqlValues): Promise<Row[]> {
    this.send('savepoint probe');
    const rows = this.query<Row>(text, values);
    this.send('rollback to savepoint probe');
    return rows;
  }

  /** Sends a statement without waiting for it. If it fails, so does the commit. */
  send(text: string, values?: SqlValues): void {
    void this.query(text, values);
  }

  /**
   * Runs a statement that MikroORM builds. As with `send`, the caller need not wait for it. The
   * statement is prepared, so its text must not vary with the data, as it would for an `in` list.
   */
  execute<Row>(build: BuildStatement): Promise<Row[]> {
    const { text, values } = statementOf(this.options.em, build);
    return this.query(text, values);
  }

  async insert<Entity extends { id: number }>(
    entity: EntityClass<Entity>,
    data: EntityData<NoInfer<Entity>>,
  ): Promise<number> {
    const [row] = await this.execute<{ id: number }>((em) =>
      em.qb(entity).insert(data as RequiredEntityData<Entity>),
    );
    if (!row) throw new Error(`Inserting a ${entity.name} returned no id.`);
    return row.id;
  }

  /** Updates the entities that match. If that fails, so does the commit. */
  update<Entity extends object>(
    entity: EntityClass<Entity>,
    where: QBFilterQuery<NoInfer<Entity>>,
    data: EntityData<NoInfer<Entity>>,
  ): void {
    void this.execute((em) => em.qb(entity).update(data).where(where));
  }

  /** From here on, a statement fails once it has waited this long for a lock. */
  limitLockWait(ms: number): void {
    this.send(LIMIT_LOCK_WAIT, [ms]);
  }

  /** The rows that are added from here on belong to this trace, or to none. */
  continueTrace(traceparent: string | undefined): void {
    if (traceparent === this.traceparent) return;
    this.traceparent = traceparent;
    this.send(NAME_TRACE, [traceparent ?? '']);
  }

  /** Calls `act` with a statement's rows. The commit waits for that, so the caller need not. */
  after<Rows>(statement: Promise<Rows>, act?: (rows: Rows) => void): void {
    void this.track(statement.then(act));
  }

  /** Returns this transaction's own instance of a class, for state that several steps of its work share. */
  own<Note>(Kind: new (tx: Transaction) => Note): Note {
    if (!this.notes.has(Kind)) this.notes.set(Kind, new Kind(this));
    return this.notes.get(Kind) as Note;
  }

  /** Delays a write until `flush` or the commit, so that later work can merge it with its own. */
  defer(write: () => Promise<void> | void): void {
    this.deferred.add(write);
  }

  /** Makes the deferred writes now. The latest goes first, so that it can absorb earlier ones. */
  async flush(): Promise<void> {
    for (let write; (write = [...this.deferred].at(-1));) {
      this.deferred.delete(write);
      await write();
    }
  }

  /** Wakes those who listen on the topic, once this has committed. */
  wake(topic: string): void {
    this.topics.add(topic);
  }

  /** Calls `ending` when the transaction ends. `committed` is also false when the outcome is unknown. */
  onEnd(ending: (committed: boolean) => void): void {
    this.endings.push(ending);
  }

  async commit(): Promise<void> {
    if (this.deferred.size > 0) await this.flush();
    this.ended = true;
    if (this.connection) {
      // After a failed statement PostgreSQL commits nothing, so this need not wait for them.
      void this.track(this.connection.then((connection) => connection.query('commit')));
      await Promise.all(this.statements);
      (await this.connection).release(false);
      // The connection is back in the pool, so a later rollback of ours must not reach it.
      this.connection = undefined;
    }
    for (const ending of this.endings.splice(0)) ending(true);
    for (const topic of this.topics) this.options.announce(topic);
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
    connection?.release(!(await undone) || (isOutage(failure) && !isLockTimeout(failure)));
    return failure ?? cause;
  }

  private begin(): Promise<Connection> {
    if (this.ended) throw new Error('The transaction has ended.');
    return (this.connection ??= this.connect().then((connection) => {
      void this.track(connection.begin());
      void this.track(connection.query(LIMIT_LOCK_WAIT, [this.lockWaitMs]));
      if (this.traceparent) void this.track(connection.query(NAME_TRACE, [this.traceparent]));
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
