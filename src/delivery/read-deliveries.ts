import type { Sql } from '../database/connection.js';
import type { Stream } from '../feed/streams.js';
import { UNSENT_MAIL } from '../jobs/mail-jobs.js';
import type { ChannelName } from './channel.js';

export interface DeliveryState {
  channel: ChannelName;
  running: boolean;
  lagSeconds: number;
  refusedCount: number;
  deliveredOn: Date | null;
  failingSince: Date | null;
  lastError: string | null;
}

/** SQL for the time of the first event of a stream that a channel has yet to deal with. */
function oldestLeft(stream: Stream, time: string): string {
  return `(
    select min((
      select ${time} from aq.${stream} as event
      where event.id > case when entry.position = deliveries.position then greatest(event_id, entry.id << 20)
                            else entry.id << 20 end
        and event.id < (entry.id + 1) << 20
      order by event.id limit 1
    ))
    from (
      (select id, position from aq.feed where position >= deliveries.position and stream = '${stream}'
       order by position limit 2)
      union all
      (select id, position from aq.feed where position is null and stream = '${stream}' order by id limit 1)
    ) as entry
  )`;
}

/** An e-mail that has been refused is counted in `refusedCount`, and does not add to the channel's lag. */
export function readDeliveries(sql: Sql): Promise<DeliveryState[]> {
  return sql.query(
    `select channel, held_until > now() as running, delivered_on, failing_since, last_error,
            coalesce(date_part('epoch', now() - case channel
              when 'webhook' then ${oldestLeft('award_changes', 'at')}
              else least(${oldestLeft('notifications', 'created_on')},
                         (select min(since) from ${UNSENT_MAIL} as mail where is_late and not was_refused))
            end), 0) as lag_seconds,
            (select count(*) from ${UNSENT_MAIL} as mail where channel = 'mail' and was_refused) as refused_count
     from aq.deliveries order by channel desc`,
  );
}
