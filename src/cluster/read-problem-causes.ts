import { ownApplications } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Sql } from '../database/connection.js';

const MAX_CAUSES = 100;

export interface ProblemCause {
  step: string;
  message: string;
  count: number;
  since: Date;
}

/** Leaves out the reader's own applications, since a problem's message may quote facts about the reader. */
export function readProblemCauses(sql: Sql, reader: Actor): Promise<ProblemCause[]> {
  return sql.query(
    `select problem_step as step, problem_message as message, count(*), min(problem_since) as since
     from aq.student_assessments where problem_since is not null
       and application_id not in (${ownApplications('$1')})
     group by 1, 2 order by count desc, since limit ${MAX_CAUSES}`,
    [reader.subject],
  );
}
