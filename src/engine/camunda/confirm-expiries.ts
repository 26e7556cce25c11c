import type { Sql } from '../../database/connection.js';
import type { Searches } from './searches.js';

const BATCH_SIZE = 1_000;

/**
 * Asks Camunda's searches about the messages whose time to live has ended, and deletes those that
 * were delivered. The rest are listed as expired. The searches may lag for longer than `graceMs`,
 * so a message is checked again whenever the time since its expiry has doubled.
 */
export async function confirmExpiries(
  sql: Sql,
  searches: Searches,
  graceMs: number,
): Promise<void> {
  const due = await sql.query<{ id: number; key: string }>(
    `select id, camunda_key as key from aq.messages
     where delivered_to = '{}' and camunda_key is not null
       and expires_at < now() - $1 * interval '1 ms'
       and (checked_at is null or now() - checked_at > checked_at - expires_at)
     order by checked_at nulls first limit ${BATCH_SIZE}`,
    [graceMs],
  );
  if (due.length === 0) return;
  const delivered = await searches.findDeliveredMessages(due.map(({ key }) => key));
  const idsOf = (wasDelivered: boolean): number[] =>
    due.filter(({ key }) => delivered.has(key) === wasDelivered).map(({ id }) => id);
  await sql.query(
    `with forgotten as (delete from aq.messages where id = any($1))
     update aq.messages set checked_at = now() where id = any($2)`,
    [idsOf(true), idsOf(false)],
  );
}
