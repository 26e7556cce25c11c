import { randomUUID } from 'node:crypto';
import { Repeater } from '../concurrency/repeater.js';
import type { Sql } from '../database/connection.js';
import type { Database } from '../database/database.js';
import { storableMessage } from '../errors/errors.js';
import type { Cursor } from '../feed/cursor.js';
import type { Feed } from '../feed/feed.js';
import { backOffAfter } from '../jobs/job.js';
import type { Log } from '../logging/log.js';
import type { Tracer } from '../tracing/tracer.js';

const POLL_INTERVAL_MS = 250;
const MAX_ERROR_LENGTH = 500;

export type ChannelName = 'webhook' | 'mail';

export interface ChannelParts {
  database: Database;
  feed: Feed;
  leaseMs: number;
  backOffMs: number;
  log: Log;
  tracer?: Tracer | undefined;
}

export interface Progress extends Cursor {
  pinnedId: number | null;
}

/** A failure after which no node may send on the channel for `waitMs`. */
export class AskedToWait extends Error {
  constructor(
    message: string,
    readonly waitMs: number,
  ) {
    super(message);
  }
}

/** The work of one delivery channel. The ministry is shown its errors, so they must contain no secret. */
export interface Courier {
  name: ChannelName;
  /** The place in the feed where the channel begins when it is first switched on. */
  findStart(): Promise<Cursor>;
  /** Does one piece of work, and returns whether more is waiting. */
  deliver(channel: Channel, progress: Progress, signal: AbortSignal): Promise<boolean>;
}

/**
 * Runs a courier on one node at a time, under a lease, and stores its place in the feed. No transaction is
 * open while the courier sends. The channel backs off for as long as the courier fails.
 */
export class Channel {
  private readonly leaseOwner = randomUUID();
  private readonly stopping = new AbortController();
  private readonly renewer: Repeater;
  private readonly worker: Repeater;
  private isLeased = false;
  private failures = 0;
  private retryAt = 0;

  constructor(
    private readonly parts: ChannelParts,
    private readonly courier: Courier,
  ) {
    const onError = (err: unknown): void => parts.log.debug({ err }, `${courier.name} not run`);
    this.renewer = new Repeater(() => this.renewLease(), onError);
    this.worker = new Repeater(() => this.work(), onError);
  }

  get stopped(): AbortSignal {
    return this.stopping.signal;
  }

  /** Whether this node has the channel's lease, and is not backing off. */
  get maySend(): boolean {
    return this.isLeased && !this.stopped.aborted && Date.now() >= this.retryAt;
  }

  /** Waits longer after each failure, until something is delivered. Failures during one wait count as one. */
  backOff(): void {
    if (Date.now() < this.retryAt) return;
    this.retryAt = Date.now() + backOffAfter(this.failures++, this.parts.backOffMs);
  }

  async start(): Promise<void> {
    const { position, id } = await this.courier.findStart();
    await this.parts.database.query(
      'insert into aq.deliveries (channel, position, event_id) values ($1, $2, $3) on conflict do nothing',
      [this.courier.name, position, id],
    );
    await this.renewer.request();
    this.renewer.every(this.parts.leaseMs / 3);
    this.worker.every(POLL_INTERVAL_MS);
  }

  /** Abandons a delivery that is under way. The next node to lease the channel sends it again. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.renewer.stop(), this.worker.stop()]);
    await this.update(this.parts.database, 'held_until = now()').catch(() => undefined);
  }

  /** Throws if another node has taken over the channel. If `sql` is a transaction, that then fails too. */
  saveProgress(
    { position, id, pinnedId }: Progress,
    sql: Sql = this.parts.database,
  ): Promise<void> {
    return this.update(sql, 'position = $3, event_id = $4, pinned_id = $5', position, id, pinnedId);
  }

  noteDelivered(): Promise<void> {
    this.failures = 0;
    return this.update(this.parts.database, 'delivered_on = now(), failing_since = null');
  }

  noteError(error: unknown, isFailing: boolean): Promise<void> {
    const message = storableMessage(error, MAX_ERROR_LENGTH);
    this.parts.log.warn({ channel: this.courier.name, cause: message }, 'delivery failed');
    return this.update(
      this.parts.database,
      `last_error = $3, rests_until = now() + $4 * interval '1 ms'
       ${isFailing ? ', failing_since = coalesce(failing_since, now())' : ''}`,
      message,
      error instanceof AskedToWait ? error.waitMs : 0,
    );
  }

  private async update(
    sql: Sql,
    set: string,
    ...values: (string | number | null)[]
  ): Promise<void> {
    await sql.query(
      `with saved as (update aq.deliveries set ${set} where channel = $1 and holder = $2 returning 1)
       select aq.require(count(*) = 1, 'P0001', 'another node took over') from saved`,
      [this.courier.name, this.leaseOwner, ...values],
    );
  }

  private async renewLease(): Promise<void> {
    const leased = await this.parts.database.query(
      `update aq.deliveries set holder = $2, held_until = now() + $3 * interval '1 ms'
       where channel = $1 and (holder = $2 or held_until < now()) returning 1`,
      [this.courier.name, this.leaseOwner, this.parts.leaseMs],
    );
    this.isLeased = leased.length > 0;
  }

  private async work(): Promise<void> {
    if (!this.maySend) return;
    const [progress] = await this.parts.database.query<Progress>(
      `select position, event_id as id, pinned_id from aq.deliveries
       where channel = $1 and holder = $2 and rests_until <= now()`,
      [this.courier.name, this.leaseOwner],
    );
    if (!progress) return;
    try {
      if (await this.courier.deliver(this, progress, this.stopped)) void this.worker.request();
    } catch (error) {
      this.backOff();
      if (!this.stopped.aborted) await this.noteError(error, true);
    }
  }
}
