import type { Sql } from '../database/connection.js';
import { BACKLOG } from './activity.js';

export interface Overview {
  paused: boolean;
  backlog: number;
  problemCount: number;
  oldestWaitingSince: Date | null;
}

export interface NodeState {
  id: string;
  roles: string[];
  jobTypes: string[];
  startedAt: Date;
  heartbeatAt: Date;
  alive: boolean;
}

export interface QueueDepth {
  name: string;
  waiting: number;
  running: number;
  delayed: number;
  parked: number;
  oldestWaitingSince: Date | null;
}

export async function readOverview(sql: Sql): Promise<Overview> {
  const [overview] = await sql.query<Overview>(
    `select paused, ${BACKLOG} as backlog,
            (select count(*) from aq.student_assessments where problem_since is not null)
              + (select count(distinct batch_id) from aq.deferred_batch_items where is_problem)
              as problem_count,
            (select min(created_on) from aq.student_assessments
             where student_assessment_status in ('Created', 'Queued')) as oldest_waiting_since
     from aq.cluster`,
  );
  if (!overview) throw new Error('The table aq.cluster has lost its row.');
  return overview;
}

export function readNodes(sql: Sql): Promise<NodeState[]> {
  return sql.query('select *, expires_at > now() as alive from aq.nodes order by started_at');
}

/** The queues that have jobs, and those in `always`. */
export function readQueueDepths(sql: Sql, always: string[]): Promise<QueueDepth[]> {
  return sql.query(
    `select queue as name,
            count(*) filter (where available_at <= now()) as waiting,
            count(*) filter (where available_at > now() and leased_by is not null) as running,
            count(*) filter (where available_at > now() and leased_by is null) as delayed,
            count(id) filter (where available_at is null) as parked,
            min(available_at) filter (where available_at <= now()) as oldest_waiting_since
     from (
       select queue, id, available_at, leased_by from aq.jobs
       union all select unnest($1::text[]), null, null, null
     ) as job
     group by queue order by queue`,
    [always],
  );
}
