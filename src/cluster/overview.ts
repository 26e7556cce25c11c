import type { Sql } from '../database/connection.js';
import { DEFERRED_ITEMS } from '../jobs/batch-item-jobs.js';
import { BACKLOG } from './activity.js';
import { FAILING_TIMERS } from './read-failing-timers.js';

export interface Overview {
  paused: boolean;
  backlog: number;
  problemCount: number;
  oldestWaitingSince: Date | null;
}

export async function readOverview(sql: Sql): Promise<Overview> {
  const [overview] = await sql.query<Overview>(
    `select paused, ${BACKLOG} as backlog,
            (select count(*) from aq.student_assessments where problem_since is not null)
              + (select count(distinct batch_id) from ${DEFERRED_ITEMS} as deferred where is_problem)
              + (select count(*) from ${FAILING_TIMERS})
              as problem_count,
            (select min(created_on) from aq.student_assessments
             where student_assessment_status in ('Created', 'Queued')) as oldest_waiting_since
     from aq.cluster`,
  );
  if (!overview) throw new Error('The table aq.cluster has lost its row.');
  return overview;
}
