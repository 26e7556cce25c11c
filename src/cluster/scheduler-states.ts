import { Cron } from 'croner';
import type { Sql } from '../database/connection.js';

/** Of each cause, so that a burst of requests does not push out the last tick. */
export const KEPT_RUNS = 20;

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

/** `schedules` holds each scheduler's cron pattern, by name. */
export async function readSchedulers(
  sql: Sql,
  schedules: Record<string, string>,
): Promise<SchedulerState[]> {
  const [allRuns, [cluster]] = await Promise.all([
    sql.query<SchedulerRun & { scheduler: string }>(
      'select * from aq.scheduler_runs order by id desc',
    ),
    sql.query<{ since: Date | null }>('select min(started_at) as since from aq.nodes'),
  ]);
  return Object.entries(schedules).map(([name, schedule]) => {
    const cron = new Cron(schedule, { timezone: 'UTC' });
    const runs = allRuns.filter((run) => run.scheduler === name);
    const lastTick = runs.find(({ cause }) => cause === 'tick')?.startedAt ?? cluster?.since;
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
