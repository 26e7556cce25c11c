import { Repeater } from '../concurrency/repeater.js';
import type { Sql } from '../database/connection.js';
import type { Log } from '../logging/log.js';

export const SAMPLE_SECONDS = 5;
const THIS_SAMPLE = `to_timestamp(floor(date_part('epoch', now()) / ${SAMPLE_SECONDS}) * ${SAMPLE_SECONDS})`;
const FLUSH_INTERVAL_MS = 1_000;

export interface ActivitySample {
  at: Date;
  backlog: number;
  completed: number;
  meanLatencyMs: number | null;
  maxLatencyMs: number | null;
}

/** Adds this node's completions to the cluster's charts. A crash loses a second of them. */
export class ActivityRecorder {
  private unsaved = { completed: 0, latencySumMs: 0, latencyMaxMs: 0 };
  private readonly flusher: Repeater;

  constructor(
    private readonly sql: Sql,
    log: Log,
  ) {
    this.flusher = new Repeater(
      () => this.flush(),
      (err) => log.debug({ err }, 'activity not recorded'),
    );
    this.flusher.every(FLUSH_INTERVAL_MS);
  }

  noteCompleted(latencyMs: number): void {
    this.unsaved.completed++;
    this.unsaved.latencySumMs += latencyMs;
    this.unsaved.latencyMaxMs = Math.max(this.unsaved.latencyMaxMs, latencyMs);
  }

  async stop(): Promise<void> {
    await this.flusher.request();
    await this.flusher.stop();
  }

  private async flush(): Promise<void> {
    const { completed, latencySumMs, latencyMaxMs } = this.unsaved;
    if (completed === 0) return;
    this.unsaved = { completed: 0, latencySumMs: 0, latencyMaxMs: 0 };
    await this.sql.query(
      `insert into aq.activity_samples as sample values (${THIS_SAMPLE}, 0, $1, $2, $3)
       on conflict (at) do update
       set completed = sample.completed + $1, latency_sum_ms = sample.latency_sum_ms + $2,
           latency_max_ms = greatest(sample.latency_max_ms, $3)`,
      [completed, latencySumMs, latencyMaxMs],
    );
  }
}

/** SQL for the unfinished assessments, with the batch items that are still to become one. */
export const BACKLOG = `(
  (select count(*) from aq.student_assessments
   where student_assessment_status in ('Created', 'Queued', 'In progress'))
  + (select coalesce(sum(item_count - done_count), 0) from aq.batches where finished_on is null)
)`;

export async function sampleBacklog(sql: Sql): Promise<void> {
  await sql.query(
    `with expired as (delete from aq.activity_samples where at < now() - interval '7 days')
     insert into aq.activity_samples values (${THIS_SAMPLE}, ${BACKLOG}, 0, 0, 0)
     on conflict (at) do update set backlog = excluded.backlog`,
  );
}

/** The last `count` whole periods of `seconds`, oldest first. */
export function readActivity(sql: Sql, seconds: number, count: number): Promise<ActivitySample[]> {
  return sql.query(
    `select period.at, sums.*
     from generate_series($2::int, 1, -1) as ago,
          to_timestamp((floor(date_part('epoch', now()) / $1) - ago) * $1) as period (at),
          lateral (
            select coalesce(max(backlog), 0) as backlog, coalesce(sum(completed), 0) as completed,
                   sum(latency_sum_ms) / nullif(sum(completed), 0) as mean_latency_ms,
                   nullif(max(latency_max_ms), 0) as max_latency_ms
            from aq.activity_samples
            where at >= period.at and at < period.at + $1 * interval '1 s'
          ) as sums
     order by period.at`,
    [seconds, count],
  );
}
