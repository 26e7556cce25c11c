import type { Sql } from '../database/connection.js';
import type { Cursor } from './cursor.js';
import type { Stream } from './streams.js';

/** A place in the feed where a failover or a restore may have cut events off. */
export interface Break extends Cursor {
  /** The era that began here. */
  era: string;
  at: Date;
  /** The id of the stream's last event before the break. */
  lastId: number | null;
}

/**
 * Returns the breaks, oldest first. A break's `id` is its era's number, which is below any event's
 * id. So its cursor lies after every event that survived and before every later one, even if two
 * breaks share a position.
 */
export function readBreaks(sql: Sql, stream: Stream): Promise<Break[]> {
  return sql.query(
    `select earlier.last_position + 1 as position, era.number as id, era.id as era, era.began_at as at, (
       select event.id
       from (
         select id, position from aq.feed
         where position <= earlier.last_position and stream = '${stream}' order by position desc offset 0
       ) as entry, lateral (
         select id from aq.${stream} where id > entry.id << 20 and id < (entry.id + 1) << 20
         order by id desc limit 1
       ) as event
       limit 1
     ) as last_id
     from aq.eras as era join aq.eras as earlier on earlier.number = era.number - 1
     where era.follows_break order by era.number`,
  );
}
