import type { Sql } from '../database/connection.js';

export interface FailingTimer {
  processId: string;
  elementId: string;
  message: string;
  since: Date;
}

export const FAILING_TIMERS = 'aq.timer_starts where problem_since is not null';

export function readFailingTimers(sql: Sql): Promise<FailingTimer[]> {
  return sql.query(
    `select process_id, element_id, problem_message as message, problem_since as since
     from ${FAILING_TIMERS} order by since, id`,
  );
}
