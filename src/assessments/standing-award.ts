/**
 * SQL for the assessment whose result is an application's award: its newest Completed one. It gives
 * one row or none. A cancelled application keeps the row, though it no longer has an award.
 */
export function standingAward(applicationId: string, columns: string): string {
  return `(select ${columns} from aq.student_assessments as award
           where award.application_id = ${applicationId} and award.result is not null
           order by award.sequence desc limit 1)`;
}
