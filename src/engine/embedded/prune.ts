import type { Sql } from '../../database/connection.js';
import { pruneMessages } from '../kept-messages.js';

const CHUNK = 5_000;

/**
 * Deletes old messages, and instances that ended more than `retentionMs` ago. It keeps the instance of a
 * replaced assessment until its replacement has finished, since the replacement may replay its messages.
 */
export async function pruneEngineState(sql: Sql, retentionMs: number): Promise<void> {
  await pruneMessages(sql);
  // Ids follow start times, so scanning by id needs no index on the end time, which would slow every step.
  for (let after = 0; ;) {
    const [chunk] = await sql.query<{ lastId: number | null; isOld: boolean }>(
      `with chunk as (
         select id, started_at from aq.workflow_instances where id > $1 order by id limit $2
       ), pruned as (
         delete from aq.workflow_instances
         where id = any(array(
           select id from aq.workflow_instances
           where id = any(array(select id from chunk))
             and status <> 'active' and updated_at < now() - $3 * interval '1 ms'
             and coalesce(business_id, 0) not in (select replaced_id from aq.replaced_runs)
           for update skip locked
         ))
       )
       select max(id) as last_id, max(started_at) < now() - $3 * interval '1 ms' as is_old from chunk`,
      [after, CHUNK, retentionMs],
    );
    if (!chunk?.lastId || !chunk.isOld) return;
    after = chunk.lastId;
  }
}
