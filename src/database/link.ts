import { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { messageOf } from '../errors/errors.js';
import type { Log } from '../logging/log.js';
import { hostsOf, type Host } from './database-url.js';
import { confirmEra, enterEra, findSequel, type Era } from './era.js';
import { findWritable } from './find-writable.js';

const PROBE_INTERVAL_MS = 1_000;
/** How soon a probe follows any statement, to keep the era's `seenLsn` close to the node's last commit. */
const PROBE_AFTER_WORK_MS = 50;
// Ticks rather than seconds, so that a pause of this process is not taken for the server's silence.
const SILENT_AFTER_TICKS = 3;

export const CONNECT_TIMEOUT_MS = 10_000;
/** Catches a single dead connection, which the probe cannot see. The server's own timeouts are shorter. */
const ANSWER_TIMEOUT_MS = 30_000;

/**
 * This node's link to PostgreSQL: every connection of every pool is opened through it. A probe on a
 * connection of its own finds the writable host and follows the database from one era to the next.
 * A statement cannot tell a slow server from a dead one, so when the probe goes unanswered, the
 * link closes every connection.
 */
export class Link {
  /** Undefined until the schema is migrated. */
  era: Era | undefined;
  /** Resolves with the last era if commits may have been lost. The link has then closed for good. */
  readonly broken: Promise<Era>;
  /** How often the server has been lost. `config` stays the same until this changes. */
  losses = 0;
  private onBroken!: (era: Era) => void;
  private hosts: Host[];
  private way: pg.ClientConfig | undefined;
  private prober: pg.Client | undefined;
  private readonly sockets = new Set<Socket>();
  private ticker: NodeJS.Timeout | undefined;
  private afterWork: NodeJS.Timeout | undefined;
  private probing: Promise<void> | undefined;
  private replicaCheck: Promise<pg.QueryResult> | undefined;
  /** How long the probe under way has gone unanswered. */
  private waitedTicks = 0;
  private bytesRead = 0;
  private lastFailure: string | undefined;
  private isSilent = false;
  private isClosed = false;

  constructor(
    url: string,
    /** Shown in pg_stat_activity, where it tells whose transaction is whose. */
    readonly applicationName: string,
    private readonly log: Log,
    private readonly answerTimeoutMs = ANSWER_TIMEOUT_MS,
  ) {
    this.hosts = hostsOf(url);
    this.broken = new Promise((resolve) => (this.onBroken = resolve));
  }

  /** The settings for a new pg client. They are valid once `reach` has succeeded. */
  get config(): pg.ClientConfig {
    return this.configOf(this.way, () => this.newSocket(this.isSilent));
  }

  /** Makes sure that `config` leads to the writable host, as far as this node knows. */
  async reach(): Promise<void> {
    if (this.isSilent || this.isClosed) throw noAnswer();
    if (!this.prober || this.lastFailure !== undefined) await this.probe();
  }

  /** Enters the database's era and watches it from now on. `before` is the last era of a link that broke. */
  async watch(before?: Era): Promise<void> {
    ({ era: this.era } = await enterEra(await this.connectProber(), before));
    if (this.era.seenLsn === null) {
      this.log.warn('the write-ahead log cannot be read, so each restart counts as a failover');
    }
    this.ticker = setInterval(() => this.tick(), PROBE_INTERVAL_MS).unref();
  }

  /** Called when a connection has been used, whatever came of it. */
  noteWork(): void {
    if (!this.era) return;
    this.afterWork ??= setTimeout(() => {
      this.afterWork = undefined;
      this.probe().catch(() => undefined);
    }, PROBE_AFTER_WORK_MS).unref();
  }

  /** Whether a write could be committed now. */
  async isWritable(): Promise<boolean> {
    if (this.isSilent) return false;
    await this.probe();
    return !(await this.awaitsReplica());
  }

  /** Resolves when no commit of this node is left waiting for a synchronous replica. */
  async replicaAnswered(): Promise<void> {
    while (await this.awaitsReplica().catch(() => false)) await delay(PROBE_INTERVAL_MS);
  }

  /** Fails whatever still waits for the database. PostgreSQL rolls it back. */
  close(): void {
    this.isClosed = true;
    clearInterval(this.ticker);
    clearTimeout(this.afterWork);
    void this.prober?.end();
    this.sockets.forEach(cut);
  }

  /** Concurrent callers share one statement, so that a flood of readiness checks cannot load the database. */
  private async awaitsReplica(): Promise<boolean> {
    const found = await (this.replicaCheck ??= this.prober
      ?.query(
        `select from pg_stat_activity where application_name = $1 and wait_event = 'SyncRep'
       and query_start < now() - $2 * interval '1 ms'`,
        [this.applicationName, this.answerTimeoutMs / 10],
      )
      .finally(() => (this.replicaCheck = undefined)));
    return Boolean(found?.rowCount);
  }

  private configOf(way: pg.ClientConfig | undefined, stream: () => Socket): pg.ClientConfig {
    return {
      ...way,
      // pg makes the TLS key non-enumerable in the object that it gets, so each client gets its own copy.
      ssl: typeof way?.ssl === 'object' ? { ...way.ssl } : way?.ssl,
      application_name: this.applicationName,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: this.answerTimeoutMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: 5_000,
      stream,
    };
  }

  private newSocket(isRefused: boolean): Socket {
    const socket = new Socket();
    this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    // pg connects the socket in this tick, which would revive it if it were destroyed now.
    if (isRefused || this.isClosed) process.nextTick(cut, socket);
    return socket;
  }

  private tick(): void {
    const bytesRead = [...this.sockets].reduce((sum, socket) => sum + socket.bytesRead, 0);
    const hasHeard = bytesRead > this.bytesRead;
    this.bytesRead = bytesRead;
    if (!this.probing) return void this.probe().catch(() => undefined);
    // Traffic on any connection shows that the server is alive: a full pooler may delay only the probe.
    if (hasHeard) this.waitedTicks = 0;
    if (++this.waitedTicks < SILENT_AFTER_TICKS) return;
    if (!this.isSilent) this.log.warn('the database has gone silent');
    this.isSilent = true;
    this.waitedTicks = 0;
    this.sockets.forEach(cut);
  }

  /** Callers share one probe. However it fails, the failure counts as an outage. */
  private probe(): Promise<void> {
    return (this.probing ??= this.examine()
      .then(
        () => {
          this.isSilent = false;
          this.lastFailure = undefined;
        },
        (cause: unknown) => {
          const reason = messageOf(cause);
          if (this.era && !this.isClosed && reason !== this.lastFailure) {
            this.log.warn({ reason }, 'the database cannot be used');
          }
          this.lastFailure = reason;
          throw Object.assign(new Error(reason, { cause }), { code: '08001' });
        },
      )
      .finally(() => {
        this.probing = undefined;
        this.waitedTicks = 0;
      }));
  }

  private async examine(): Promise<void> {
    if (this.isClosed) throw noAnswer();
    const prober = await this.connectProber();
    if (!this.era) return;
    try {
      this.era = (await confirmEra(prober, this.era)) ?? (await this.follow(prober, this.era));
    } catch (error) {
      this.lose(prober);
      throw error;
    }
  }

  /** Goes on into the next era, or breaks the link if the database may have lost commits. */
  private async follow(prober: pg.Client, era: Era): Promise<Era> {
    const sequel = await findSequel(prober, era);
    if (sequel) return sequel;
    this.close();
    this.onBroken(era);
    throw new Error('the database may have gone back in time');
  }

  /** The next probe looks for the writable host again. */
  private lose(prober: pg.Client): void {
    if (this.prober !== prober) return;
    this.prober = undefined;
    this.losses++;
    void prober.end();
  }

  private async connectProber(): Promise<pg.Client> {
    if (this.prober) return this.prober;
    const { host, way, client } = await findWritable(this.hosts, (each) => {
      const config = this.configOf(each, () => this.newSocket(false));
      const created = new pg.Client({ ...config, pipeline: true });
      return created.on('error', () => this.lose(created));
    });
    // The host that took writes last is asked first, so that a former primary cannot win nodes back.
    this.hosts = [host, ...this.hosts.filter((other) => other !== host)];
    this.way = way;
    return (this.prober = client);
  }
}

function noAnswer(): Error {
  return Object.assign(new Error('The database does not answer'), { code: 'ETIMEDOUT' });
}

function cut(socket: Socket): void {
  socket.destroy(noAnswer());
}
