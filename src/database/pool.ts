import pg from 'pg';
import type { Log } from '../log.js';
import { Connection, type SessionOptions } from './connection.js';

export interface PoolOptions extends SessionOptions {
  size: number;
  log: Log;
}

/** The connections of one Database. */
export class Pool {
  private readonly clients: pg.Pool;
  private readonly connections = new WeakMap<pg.PoolClient, Connection>();

  constructor(private readonly options: PoolOptions) {
    this.clients = new pg.Pool({
      ...options.link.config,
      max: options.size,
      idleTimeoutMillis: 300_000,
    });
    this.clients.on('error', (err) => options.log.debug({ err }, 'idle connection lost'));
    // A connection in use reports its loss through its statements.
    this.clients.on('connect', (client) => client.on('error', () => undefined));
  }

  async connect(): Promise<Connection> {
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
