import type { Sql } from '../../database/connection.js';
import { pruneMessages } from '../kept-messages.js';

const CHUNK = 5_000;

/** Deletes old messages, and instances that ended longer ago than the retention and that no run still draws on. */
export async function pruneEngineState(sql: Sql, retentionMs: number): Promise<void> {
  await pruneMessages(sql);
  // Ids follow start times, which spares every step the upkeep of an index on the end time.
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
