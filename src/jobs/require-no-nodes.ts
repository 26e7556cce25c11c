import { setTimeout as delay } from 'node:timers/promises';
import type { Sql } from '../database/connection.js';
import { UsageError } from '../errors/errors.js';

const POLL_MS = 100;

// It runs before migrations, so it names only what the first version's table had.
const LIVE_NODES = `
  select id, expires_at::text as expiry from aq.nodes where expires_at > clock_timestamp() order by id`;

/**
 * Refuses a migration while nodes run that it would break. A node that was killed looks alive until
 * its lease ends, so this waits until every lease has either ended or one has been renewed.
 */
export async function requireNoNodes(sql: Sql, migration: string): Promise<void> {
  const read = (): Promise<{ id: string; expiry: string }[]> => sql.query(LIVE_NODES);
  const first = await read();
  for (let live = first; live.length > 0; live = await read()) {
    const hasRenewed = live.some(
      ({ id, expiry }) => !first.some((before) => before.id === id && before.expiry === expiry),
    );
    if (hasRenewed) {
      throw new UsageError(
        `Older nodes cannot run beside the migration ${migration}, so nothing was migrated. ` +
          `Stop these first: ${live.map(({ id }) => id).join(', ')}.`,
      );
    }
    await delay(POLL_MS);
  }
}
