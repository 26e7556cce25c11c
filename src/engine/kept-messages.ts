import type { Sql } from '../database/connection.js';
import { addressOf } from '../models/bpmn/message-address.js';
import type { Message } from './engine.js';

/** Stores a message that has been published, with the process ids that it reached. Returns its id. */
export async function keepMessage(
  sql: Sql,
  message: Message,
  { reached = [], camundaKey = null }: { reached?: string[]; camundaKey?: string | null },
): Promise<number> {
  const { name, correlationKey, variables, messageId = null, timeToLiveMs } = message;
  const [stored] = await sql.query<{ id: number }>(
    `insert into aq.messages
       (address, message_id, name, correlation_key, variables, delivered_to, camunda_key, actor,
        expires_at)
     values ($1, $2, $3, $4, $5, $6, $7, $8, now() + $9 * interval '1 ms') returning id`,
    [
      addressOf(message),
      messageId,
      name,
      // Only the address is matched, so a key may hold what a column cannot.
      correlationKey.includes('\0') ? null : correlationKey,
      JSON.stringify(variables),
      reached,
      camundaKey,
      message.actor ?? null,
      timeToLiveMs,
    ],
  );
  return stored?.id ?? 0;
}

export function forgetMessage(sql: Sql, id: number): Promise<unknown[]> {
  return sql.query('delete from aq.messages where id = $1 returning id', [id]);
}

/** A delivered message stays for an hour, so that its publisher can still learn that it arrived. */
export async function pruneMessages(sql: Sql): Promise<void> {
  await sql.query(
    `delete from aq.messages
     where delivered_to <> '{}' and expires_at < now() - interval '1 hour'
        or delivered_to = '{}' and expires_at < now() - interval '30 days'`,
  );
}
