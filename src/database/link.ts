import { Socket } from 'node:net';
import pg from 'pg';
import type { Log } from '../log.js';

const PROBE_INTERVAL_MS = 1_000;
// Ticks rather than seconds, so that a pause of this process is not taken for the server's silence.
const SILENT_AFTER_TICKS = 3;

export const CONNECT_TIMEOUT_MS = 10_000;
/** The last resort for one dead connection among live ones. The server's own limits come sooner. */
const ANSWER_TIMEOUT_MS = 30_000;

/**
 * This node's way to PostgreSQL: every connection of every pool is opened through it. A statement
 * cannot tell a slow answer from none, so a probe does, and cuts them all when the server is silent.
 */
export class Link {
  /** For pg's clients and pools. */
  readonly config: pg.ClientConfig;
  private readonly sockets = new Set<Socket>();
  private readonly probes: pg.Pool;
  private timer: NodeJS.Timeout | undefined;
  /** How long the probe under way has gone unanswered. */
  private waited: { ticks: number } | undefined;
  private bytesRead = 0;
  private isSilent = false;
  private isClosed = false;

  constructor(
    url: string,
    /** Shown in pg_stat_activity, where it tells whose transaction is whose. */
    readonly applicationName: string,
    private readonly log: Log,
  ) {
    this.config = {
      connectionString: url,
      application_name: applicationName,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: ANSWER_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 5_000,
      stream: () => this.newSocket(this.isSilent),
    };
    this.probes = new pg.Pool({ ...this.config, max: 1, stream: () => this.newSocket(false) });
    this.probes.on('error', () => undefined);
  }

  async watch(): Promise<void> {
    await this.probe();
    this.timer = setInterval(() => this.tick(), PROBE_INTERVAL_MS).unref();
  }

  /** Fails whatever still waits for the database. PostgreSQL rolls it back. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearInterval(this.timer);
    void this.probes.end();
    this.sockets.forEach(cut);
  }

  private newSocket(isRefused: boolean): Socket {
    const socket = new Socket();
    this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    // pg connects it in this tick, which would revive a socket that was already destroyed.
    if (isRefused || this.isClosed) process.nextTick(cut, socket);
    return socket;
  }

  private tick(): void {
    const bytesRead = [...this.sockets].reduce((sum, socket) => sum + socket.bytesRead, 0);
    const hasHeard = bytesRead > this.bytesRead;
    this.bytesRead = bytesRead;
    if (this.waited) {
      // A pooler with no server connection to spare makes the probe wait while others are answered.
      if (hasHeard && this.waited.ticks > 0) this.waited.ticks = 0;
      if (++this.waited.ticks < SILENT_AFTER_TICKS) return;
      if (!this.isSilent) this.log.warn('the database has gone silent');
      this.isSilent = true;
      this.sockets.forEach(cut);
    }
    void this.probe();
  }

  private async probe(): Promise<void> {
    const waited = (this.waited = { ticks: 0 });
    // A refusal is an answer too: each caller then gets its own at once.
    await this.probes.query('select').catch(() => undefined);
    if (this.waited !== waited) return;
    this.waited = undefined;
    this.isSilent = false;
  }
}

function cut(socket: Socket): void {
  socket.destroy(Object.assign(new Error('The database does not answer'), { code: 'ETIMEDOUT' }));
}
