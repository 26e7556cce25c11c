import type { Transaction } from '../../database/transaction.js';
import { AssessmentStatus } from '../../entities/student-assessment.js';
import { TOPICS } from '../../topics.js';
import { UNFINISHED } from './moves.js';

interface Line {
  applicationId: number;
  /** Every assessment up to this one is known to be finished. */
  sequence: number;
}

/** The ordering guard: only an application's first unfinished assessment is ever marked ready. */
export function advanceLines(tx: Transaction, lines: Line[]): void {
  if (lines.length === 0) return;
  tx.send(
    `update aq.student_assessments set ready = true
     where student_assessment_status = $3 and id = any(array(
       select (select id from aq.student_assessments
               where application_id = line.application_id and sequence > line.sequence
                 and student_assessment_status = any($4)
               order by sequence limit 1)
       from unnest($1::bigint[], $2::int[]) as line (application_id, sequence)
     ))`,
    [
      lines.map((line) => line.applicationId),
      lines.map((line) => line.sequence),
      AssessmentStatus.CREATED,
      UNFINISHED,
    ],
  );
  tx.wake(TOPICS.work);
}
