import type { Sql } from '../database/connection.js';

/** SQL for the queues that some live node takes jobs from. */
export const SERVED_QUEUES = 'select unnest(job_types) from aq.nodes where expires_at > now()';
/** SQL for the number of live nodes. */
export const LIVE_NODE_COUNT = 'select count(*) from aq.nodes where expires_at > now()';

export interface NodeState {
  id: string;
  roles: string[];
  jobTypes: string[];
  startedAt: Date;
  heartbeatAt: Date;
  alive: boolean;
}

/** Oldest first. */
export function readNodes(sql: Sql): Promise<NodeState[]> {
  return sql.query('select *, expires_at > now() as alive from aq.nodes order by started_at');
}
