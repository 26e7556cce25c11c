import pg from 'pg';
import { messageOf } from '../errors/errors.js';
import type { Host } from './database-url.js';
import { isUnreachable } from './outage.js';

/** SQL for whether the server takes writes. A standby does not, nor one that was made read-only. */
export const IS_WRITABLE = `current_setting('transaction_read_only') = 'off'`;

interface Writable {
  host: Host;
  way: pg.ClientConfig;
  client: pg.Client;
}

/** Connects to the first of the hosts that takes writes, or says what is wrong with each. */
export async function findWritable(
  hosts: Host[],
  createClient: (way: pg.ClientConfig) => pg.Client,
): Promise<Writable> {
  const failures = new Set<string>();
  for (const host of hosts) {
    const fail = (reason: string): unknown =>
      failures.add(hosts.length > 1 ? `${host.name}: ${reason}` : reason);
    for (const way of host.ways) {
      const client = createClient(way);
      try {
        await client.connect();
        const { rows } = await client.query<{ yes: boolean }>(`select ${IS_WRITABLE} as yes`);
        if (rows[0]?.yes) return { host, way, client };
        fail('the server is read-only');
        void client.end();
        break;
      } catch (thrown) {
        void client.end();
        const error: unknown = thrown instanceof AggregateError ? thrown.errors[0] : thrown;
        const lacksOptionalTls = host.ways.length > 1 && /not support SSL/.test(messageOf(error));
        if (!lacksOptionalTls) fail(messageOf(error));
        if (isUnreachable(error)) break;
      }
    }
  }
  throw new Error([...failures].join('; '));
}
