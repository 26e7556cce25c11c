import { Cron } from 'croner';
import type { Sql } from '../database/connection.js';
import { TOPICS } from '../database/topics.js';
import type { Transaction } from '../database/transaction.js';
import { readNodes } from '../jobs/read-nodes.js';

/** How many runs are kept for each cause, so that a burst of requests does not push out the last tick. */
const KEPT_RUNS = 20;

export interface SchedulerRun {
  cause: 'tick' | 'request';
  node: string;
  startedAt: Date;
  durationMs: number;
  handled: number;
  error: string | null;
}

export interface SchedulerState {
  name: string;
  schedule: string;
  nextTickAt: Date | null;
  overdueSeconds: number;
  runs: SchedulerRun[];
}

/** `schedules` gives each scheduler's cron pattern, by name. */
export async function readSchedulers(
  sql: Sql,
  schedules: Record<string, string>,
): Promise<SchedulerState[]> {
  const [allRuns, [oldestNode]] = await Promise.all([
    sql.query<SchedulerRun & { scheduler: string }>(
      'select * from aq.scheduler_runs order by id desc',
    ),
    readNodes(sql),
  ]);
  return Object.entries(schedules).map(([name, schedule]) => {
    const cron = new Cron(schedule, { timezone: 'UTC' });
    const runs = allRuns.filter((run) => run.scheduler === name);
    const lastTick = runs.find(({ cause }) => cause === 'tick')?.startedAt ?? oldestNode?.startedAt;
    const dueAt = cron.nextRun(lastTick)?.getTime() ?? Infinity;
    const overdueSeconds = Math.max(0, Date.now() - dueAt) / 1000;
    return {
      name,
      schedule,
      nextTickAt: cron.nextRun(),
      overdueSeconds,
      runs: runs.slice(0, KEPT_RUNS),
    };
  });
}

export async function recordSchedulerRun(
  sql: Sql,
  scheduler: string,
  { cause, node, startedAt, durationMs, handled, error }: SchedulerRun,
): Promise<void> {
  await sql.query(
    `with forgotten as (
       delete from aq.scheduler_runs where id = any(array(
         select id from aq.scheduler_runs where scheduler = $1 and cause = $2
         order by id desc offset ${KEPT_RUNS - 1} for update skip locked
       ))
     )
     insert into aq.scheduler_runs (scheduler, cause, node, started_at, duration_ms, handled, error)
     values ($1, $2, $3, $4, $5, $6, $7)`,
    [scheduler, cause, node, startedAt, durationMs, handled, error],
  );
}

/** The request is stored, because this node may run no scheduler and a wake-up may be lost. */
export function requestSchedulerRun(tx: Transaction, scheduler: string): void {
  // The update locks an existing request, so that no scheduler takes it before this has committed.
  tx.send(
    `insert into aq.scheduler_requests values ($1)
     on conflict (scheduler) do update set scheduler = excluded.scheduler`,
    [scheduler],
  );
  tx.wake(TOPICS.schedulerRequest);
}

/** Whether a run was requested since the last call on any node. */
export async function takeSchedulerRequest(sql: Sql, scheduler: string): Promise<boolean> {
  const taken = await sql.query(
    'delete from aq.scheduler_requests where scheduler = $1 returning scheduler',
    [scheduler],
  );
  return taken.length > 0;
}
