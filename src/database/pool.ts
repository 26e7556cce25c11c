import pg from 'pg';
import type { Log } from '../logging/log.js';
import { Connection, type SessionOptions } from './connection.js';
import { CONNECT_TIMEOUT_MS } from './link.js';

export interface PoolOptions extends SessionOptions {
  size: number;
  log: Log;
}

export class Pool {
  private readonly clients: pg.Pool;
  private readonly connections = new WeakMap<pg.PoolClient, Connection>();

  constructor(private readonly options: PoolOptions) {
    this.clients = new pg.Pool({
      // Each new connection asks the link, since the writable host may have changed.
      Client: class extends pg.Client {
        constructor() {
          super(options.link.config);
        }
      },
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      max: options.size,
      idleTimeoutMillis: 300_000,
    });
    this.clients.on('error', (err) => options.log.debug({ err }, 'idle connection lost'));
    // A connection in use reports its loss through its statements.
    this.clients.on('connect', (client) => client.on('error', () => undefined));
  }

  async connect(): Promise<Connection> {
    if (this.clients.idleCount === 0) await this.options.link.reach();
    const client = await this.clients.connect();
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

  close(): Promise<void> {
    return this.clients.end();
  }
}
