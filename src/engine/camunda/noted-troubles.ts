import type { Sql } from '../../database/connection.js';
import { storableMessage } from '../../errors/errors.js';
import { LIMITS } from '../../input/limits.js';

/** Something that blocks a root instance, which the service has seen and Camunda's searches may not show. */
export interface NotedTrouble {
  /** A job out of retries, a task that cannot be shown, or an answer that Camunda rejects. */
  kind: 'job' | 'task' | 'answer';
  /** The key of that job or task. */
  key: string;
  instanceKey: string;
  step: string;
  message: string;
}

export async function noteTrouble(sql: Sql, trouble: NotedTrouble): Promise<void> {
  const { kind, key, instanceKey, step, message } = trouble;
  await sql.query(
    `insert into aq.camunda_troubles (kind, key, instance_key, step, message)
     values ($1, $2, $3, $4, $5)
     on conflict (key) do update set kind = $1, message = $5, noted_at = now()`,
    [kind, key, instanceKey, step, storableMessage(message, LIMITS.textLength)],
  );
}

/** Reads the troubles of the given instances, or of all instances if `instanceKeys` is null. */
export function readTroubles(
  sql: Sql,
  instanceKeys: string[] | null = null,
): Promise<(NotedTrouble & { notedAt: Date })[]> {
  return sql.query(
    `select * from aq.camunda_troubles where $1::text[] is null or instance_key = any($1)
     order by noted_at`,
    [instanceKeys],
  );
}

/** Each key names a job, a task or a whole instance. */
export async function forgetTroubles(sql: Sql, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await sql.query('delete from aq.camunda_troubles where key = any($1) or instance_key = any($1)', [
    keys,
  ]);
}
