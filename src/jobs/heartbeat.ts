import { randomBytes } from 'node:crypto';
import { Repeater } from '../concurrency/repeater.js';
import type { Sql } from '../database/connection.js';
import type { Log } from '../logging/log.js';
import type { Lease } from './insert-jobs.js';

/** A node's id is new at every start, and fits PostgreSQL's application_name. */
export function newNodeId(name: string): string {
  return `${name.replace(/[^\w.-]/g, '-').slice(0, 40)}-${randomBytes(3).toString('hex')}`;
}

export function applicationNameOf(node: string): string {
  return `aq:${node}`;
}

interface HeartbeatOptions {
  control: Sql;
  lease: Lease;
  roles: readonly string[];
  servedQueues: () => string[];
  log: Log;
}

/** Keeps this node's row in the registry alive, and clears up after nodes that have gone silent. */
export class Heartbeat {
  private readonly repeater: Repeater;

  constructor(private readonly options: HeartbeatOptions) {
    this.repeater = new Repeater(
      () => this.beat(),
      (err) => options.log.warn({ err }, 'heartbeat failed'),
    );
  }

  async start(): Promise<void> {
    await this.beat();
    this.repeater.every(this.options.lease.durationMs / 3);
  }

  async stop(): Promise<void> {
    const { control, lease, log } = this.options;
    await this.repeater.stop();
    await control
      .query('delete from aq.nodes where id = $1', [lease.node])
      .catch((err: unknown) => log.warn({ err }, 'could not leave the registry'));
  }

  private async beat(): Promise<void> {
    const { control, lease, roles, servedQueues } = this.options;
    const silent = await control.query<{ id: string }>(
      `with beat as (
         insert into aq.nodes (id, roles, job_types, expires_at)
         values ($1, $2, $3, now() + $4 * interval '1 ms')
         on conflict (id) do update
         set job_types = excluded.job_types, heartbeat_at = now(), expires_at = excluded.expires_at
       )
       select id from aq.nodes where expires_at < now() and id <> $1`,
      [lease.node, roles, servedQueues(), lease.durationMs],
    );
    if (silent.length > 0) await this.evict(silent.map((node) => node.id));
  }

  /**
   * Ends the open transactions of silent nodes, to free their locks. PostgreSQL ends an idle transaction
   * by itself, but not one whose client froze while sending a statement or reading its rows.
   */
  private async evict(nodes: string[]): Promise<void> {
    await this.options.control.query(
      `with forgotten as (delete from aq.nodes where expires_at < now() - interval '1 hour')
       select pg_terminate_backend(pid) from pg_stat_activity
       where application_name = any($1) and usename = current_user
         and xact_start < now() - $2 * interval '1 ms'`,
      [nodes.map(applicationNameOf), this.options.lease.durationMs / 2],
    );
  }
}
