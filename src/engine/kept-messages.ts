import type { Sql } from '../database/connection.js';
import { addressOf } from '../models/bpmn/message-address.js';
import type { Message } from './engine.js';

interface Fate {
  /** The ids of the processes that it reached. */
  reached?: string[];
  /** The business ids of the instances that it reached. */
  businessIds?: number[];
  camundaKey?: string | null;
}

/** Stores a message that has been published, and returns its id. */
export async function keepMessage(
  sql: Sql,
  message: Message,
  { reached = [], businessIds = [], camundaKey = null }: Fate,
): Promise<number> {
  const { name, correlationKey, variables, messageId = null, timeToLiveMs } = message;
  const [stored] = await sql.query<{ id: number }>(
    `insert into aq.messages
       (address, message_id, name, correlation_key, variables, delivered_to, camunda_key, actor,
        expires_at, business_ids)
     values ($1, $2, $3, $4, $5, $6, $7, $8, now() + $9 * interval '1 ms', $10) returning id`,
    [
      addressOf(message),
      messageId,
      name,
      // A text column cannot store NUL. The key can be left out, since messages are matched by address.
      correlationKey.includes('\0') ? null : correlationKey,
      JSON.stringify(variables),
      reached,
      camundaKey,
      message.actor ?? null,
      timeToLiveMs,
      businessIds,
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
