/**
 * SQL for the assessment whose result is an application's award: its newest Completed one. It gives
 * one row or none. A cancelled application keeps the row, though it no longer has an award.
 */
export function standingAward(applicationId: string, columns: string): string {
  return `(select ${columns} from aq.student_assessments as award
           where award.application_id = ${applicationId} and award.result is not null
           order by award.sequence desc limit 1)`;
}

/**
 * SQL for whether an application's award is accepted or confirmed. An acceptance lasts
 * while it is reassessed.
 */
export const IS_ACCEPTED = `(application_status in ('Enrolment', 'Completed')
                             or application_status = 'In progress' and was_accepted)`;

/** SQL for the results of the assessments in `$1`. They may be large, so read them in portions. */
export const RESULTS = 'select id, result from aq.student_assessments where id = any($1)';
