import type { Sql } from '../database/connection.js';

const MAX_CAUSES = 100;

export interface ProblemCause {
  step: string;
  message: string;
  count: number;
  since: Date;
}

export function readProblemCauses(sql: Sql): Promise<ProblemCause[]> {
  return sql.query(
    `select problem_step as step, problem_message as message, count(*), min(problem_since) as since
     from aq.student_assessments where problem_since is not null
     group by 1, 2 order by count desc, since limit ${MAX_CAUSES}`,
  );
}
